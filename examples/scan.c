/* Finds the ids in a line of a log, and shows each as a ULID. */
#include <stdio.h>
#include <uuidkit.h>

int main(void)
{
    const char line[] = "GET /orders/017F22E2-79B0-7CC3-98C4-DC0C0C07398F 200";
    uuidkit_scanner scanner = {.text = line, .length = sizeof line - 1};
    const uuidkit_spelling ulid = {.form = UUIDKIT_FORM_ULID};

    uuidkit_match match;
    while (uuidkit_scan(&match, 1, &scanner) > 0) {
        char text[UUIDKIT_TEXT_SIZE];
        uuidkit_encode(text, &ulid, &match.id);
        printf("byte %zu: %s\n", match.offset, text);
    }
}

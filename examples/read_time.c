/* Says when an id was made, or why the text is no id. */
#include <stdio.h>
#include <string.h>
#include <uuidkit.h>

int main(int argc, char **argv)
{
    const char *text = argc > 1 ? argv[1] : "017f22e2-79b0-7cc3-98c4-dc0c0c07398f";

    uuidkit_id id;
    if (uuidkit_parse(&id, text, strlen(text)) != UUIDKIT_OK) {
        uuidkit_diagnosis why;
        uuidkit_diagnose(&why, text, strlen(text));
        fprintf(stderr, "at byte %zu: %s\n", why.offset, why.message);
        return 1;
    }

    uuidkit_instant made;
    uuidkit_status status = uuidkit_time(&made, &id);
    if (status != UUIDKIT_OK) {
        fprintf(stderr, "%s\n", uuidkit_status_message(status));
        return 1;
    }
    char time[UUIDKIT_TIME_SIZE];
    uuidkit_format_time(time, made, 0, 3);
    printf("%s made at %s\n", uuidkit_kind_name(uuidkit_kind_of(&id)), time);
}

/* Makes a time-ordered id and prints it. */
#include <stdio.h>
#include <uuidkit.h>

int main(void)
{
    uuidkit_id id;
    uuidkit_status status = uuidkit_v7(&id);
    if (status != UUIDKIT_OK) {
        fprintf(stderr, "%s\n", uuidkit_status_message(status));
        return 1;
    }
    char text[37];
    uuidkit_format(text, &id);
    puts(text);
}

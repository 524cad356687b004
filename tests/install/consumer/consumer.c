/* Both C and C++. */
#include <stdio.h>
#include <uuidkit.h>

int main(void)
{
    uuidkit_id id;
    if (uuidkit_v7(&id) != UUIDKIT_OK || uuidkit_version(&id) != 7)
        return 1;

    char text[37];
    uuidkit_v5(&id, &uuidkit_namespace_dns, "www.example.com", 15);
    uuidkit_format(text, &id);
    puts(text);
}

/* Both C and C++. It calls into each part that might need another system library. */
#include <stdio.h>
#include <uuidkit.h>

int main(void)
{
    uuidkit_id id;
    double odds;
    if (uuidkit_v7(&id) != UUIDKIT_OK || uuidkit_version(&id) != 7 ||
        uuidkit_odds(&odds, &uuidkit_layout_v7, 1e6, 1e3) != UUIDKIT_OK)
        return 1;

    char text[37];
    uuidkit_v5(&id, &uuidkit_namespace_dns, "www.example.com", 15);
    uuidkit_format(text, &id);
    puts(text);
}

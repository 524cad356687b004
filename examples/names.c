/* Gives each host name its v5 id. A batch hashes the names side by side. */
#include <stdio.h>
#include <uuidkit.h>

int main(void)
{
    enum { COUNT = 2 };
    const uuidkit_name hosts[COUNT] = {{"www.example.com", 15}, {"www.example.org", 15}};

    uuidkit_id ids[COUNT];
    uuidkit_v5_many(ids, &uuidkit_namespace_dns, hosts, COUNT);

    char lines[COUNT * 37];
    uuidkit_format_many(lines, ids, COUNT, '\n');
    fwrite(lines, 1, sizeof lines, stdout);
}

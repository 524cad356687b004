/* The set must compare whole ids. Through the command a wrong comparison stays hidden, because only
 * ids with like hashes are ever compared; here every id has the same hash. */
#include "ids/id_set.h"

#include <stdio.h>

uint64_t uuidkit_hash(const uuidkit_id *id, uint64_t seed)
{
    (void)id;
    return seed;
}

uuidkit_status uuidkit_v4(uuidkit_id *out)
{
    *out = (uuidkit_id){{0}};
    return UUIDKIT_OK;
}

int main(void)
{
    enum { COUNT = 129 }; /* Nil, and an id for each bit */
    uuidkit_id ids[COUNT] = {0};
    for (size_t bit = 0; bit < COUNT - 1; bit++)
        ids[bit].bytes[bit / 8] = (uint8_t)(1U << bit % 8);

    struct id_set *set = id_set_new();
    struct id_entry *added[COUNT], *found[COUNT];
    bool right = set && id_set_add(added, set, ids, COUNT) && id_set_add(found, set, ids, COUNT) &&
                 id_set_size(set) == COUNT;
    for (size_t i = 0; right && i < COUNT; i++)
        right = found[i] == added[i] && found[i] == id_set_entry(set, i);
    id_set_free(set);
    if (!right)
        (void)fputs("ids that differ in one bit were not kept apart\n", stderr);
    return !right;
}

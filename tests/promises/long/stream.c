/* Writes the random bytes of ids to standard output until it closes: the 14 whole ones of a v4 and
 * the last 6 of a v7, from single calls and from batches of many sizes. */
#include <stdio.h>

#include "support.h"

enum { LARGEST = 4096 };

int main(void)
{
    static uuidkit_id ids[LARGEST];
    static uint8_t bytes[sizeof ids];
    for (uint64_t seed = 0;;) {
        uint64_t choice = next_random(&seed);
        size_t count = 1 + (choice >> 8) % LARGEST;
        bool single = choice % 4 == 0, v7 = choice % 64 < 8;
        const uuidkit_layout layout = {.kind = v7 ? UUIDKIT_KIND_V7 : UUIDKIT_KIND_V4};

        if (!single && uuidkit_new_many(ids, &layout, count) != UUIDKIT_OK)
            return 1;
        uint8_t *end = bytes;
        for (uuidkit_id *id = ids; id < ids + count; id++) {
            if (single && uuidkit_new(id, &layout) != UUIDKIT_OK)
                return 1;
            if (!v7) {
                end = mempcpy(end, id->bytes, 6);
                *end++ = id->bytes[7];
                *end++ = id->bytes[9];
            }
            end = mempcpy(end, id->bytes + 10, 6);
        }
        if (fwrite(bytes, (size_t)(end - bytes), 1, stdout) != 1)
            return 0;
    }
}

/* The inner loop of a batch of timed ids, written plainly for the compiler to vectorise. */
#include "kernel/lanes.h"

static void count_up(uuidkit_id *restrict out, size_t count, const struct run *restrict run,
                     uint8_t *restrict random)
{
    uint64_t high = big64(run->high), low = run->low;
    for (size_t i = 0; i < count; i++, low += run->step) {
        uint64_t bits;
        memcpy(&bits, random + 8 * i, 8);
        bits = big64(low | (bits & run->keep));
        memcpy(out[i].bytes, &high, 8);
        memcpy(out[i].bytes + 8, &bits, 8);
    }
    memset(random, 0, 8 * count);
}

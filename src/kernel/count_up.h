/* The inner loop of a batch of timed ids. The counter needs no test, since the caller ends a run
 * where it would carry, so a vector of ids takes a few instructions. */
#include "kernel/lanes.h"

typedef uint64_t halves __attribute__((vector_size(sizeof(lanes))));
enum { HALVES = LANES / 2 };

#define REVERSED_HALF(lane, unused) ((lane)*4 ^ 7), ((lane)*4 ^ 6), ((lane)*4 ^ 5), ((lane)*4 ^ 4)
/* The words of ids that begin with the first operand's halves and end with the second's. */
#define JOINED(lane, from)                                                                         \
    ((lane) % 4 < 2 ? (lane) % 2 : LANES + (from) + (lane) / 4 * 2 + (lane) % 2)

static void count_up(uuidkit_id *restrict out, size_t count, const struct run *restrict run,
                     uint8_t *restrict random)
{
    const uint64_t high = big64(run->high);
    size_t i = 0;
#if defined(TIER_X86) || defined(TIER_NEON)
    halves highs = (halves){0} + high, lows = {0};
    UNROLLED for (size_t half = 0; half < HALVES; half++) lows[half] = run->low + half * run->step;
    for (; i + HALVES <= count; i += HALVES, lows += HALVES * run->step) {
        halves bits = lows | ((halves)load_lanes(random + 8 * i) & run->keep);
        lane_bytes big = SHUFFLE(lane_bytes, bits, bits, EACH_LANE(REVERSED_HALF, 0));
        store_lanes(&out[i], SHUFFLE(lanes, highs, big, EACH_LANE(JOINED, 0)));
        store_lanes(&out[i + HALVES / 2], SHUFFLE(lanes, highs, big, EACH_LANE(JOINED, HALVES)));
    }
#endif
    for (; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, random + 8 * i, 8);
        bits = big64((run->low + i * run->step) | (bits & run->keep));
        memcpy(out[i].bytes, &high, 8);
        memcpy(out[i].bytes + 8, &bits, 8);
    }
    memset(random, 0, 8 * count);
}

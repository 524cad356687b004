/* The system layer: time and entropy come from JavaScript, and nothing forks. */
#include "host.h"
#include "system/clock.h"
#include "system/entropy.h"
#include "system/epoch.h"

bool IMPORT(get_random_values)(void *buffer, size_t size);

/* Date.now() has no digits below the millisecond. Zeros there would put every process in one tick,
 * and make collisions between them thousands of times likelier. So each millisecond is read at a
 * random offset, short of its end to leave room for carries. */
enum { OFFSET_SPAN_NS = 937500 };

static double date_now;

/* Renewed with each key, so that the offsets do not link a process's ids. */
static uint64_t offset_seed;

static struct reading {
    double milliseconds;
    uuidkit_instant time;
} readings[] = {[FINE_CLOCK] = {.milliseconds = __builtin_nan("")},
                [COARSE_CLOCK] = {.milliseconds = __builtin_nan("")}};

void set_clock(double milliseconds)
{
    date_now = milliseconds;
}

NOINLINE static void renew_reading(enum clock_kind kind)
{
    uint64_t offset = 0;
    if (kind == FINE_CLOCK) {
        /* If this fails, so does the key that the same id needs. */
        if (offset_seed == 0)
            (void)get_random_values(&offset_seed, sizeof offset_seed);
        uuidkit_id millisecond = {{0}};
        memcpy(&millisecond, &date_now, sizeof date_now);
        offset = uuidkit_hash(&millisecond, offset_seed) % OFFSET_SPAN_NS;
    }
    readings[kind] =
        (struct reading){date_now, instant_of(__builtin_floor(date_now), (double)offset)};
}

bool uk_system_clock(uuidkit_instant *out, enum clock_kind kind)
{
    if (UNLIKELY(readings[kind].milliseconds != date_now))
        renew_reading(kind);
    *out = readings[kind].time;
    return true;
}

size_t uk_system_entropy(void *buffer, size_t size)
{
    /* One call serves both, since a call costs as much as fifty ids. */
    struct {
        uint64_t offset_seed;
        uint8_t bytes[32];
    } drawn;
    if (!get_random_values(&drawn, sizeof drawn))
        return 0;
    size = smaller(size, sizeof drawn.bytes);
    offset_seed = drawn.offset_seed;
    memcpy(buffer, drawn.bytes, size);
    wipe(&drawn, sizeof drawn);
    return size;
}

uint64_t uk_processor_random(void)
{
    return 0;
}

static _Atomic uint64_t epoch = 1;

uint64_t uk_epoch(void)
{
    return epoch;
}

const _Atomic uint64_t *uk_epoch_marker(void)
{
    return &epoch;
}

void uk_end_epoch(void)
{
    epoch++;
}

bool uk_renew_fork_guard(void)
{
    return true;
}

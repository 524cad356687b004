/* The wall clock, as a thread last read it.
 *
 * The clock costs three times as much as the cycle counter, and more than all the rest of an id. So
 * a thread reads the counter, and asks the clock only if that has moved by CACHE_CYCLES since it
 * last did. No time is ever worked out from the counter: if it jumps either way, the clock is read.
 */
#ifndef UUIDKIT_GENERATOR_CLOCK_CACHE_H
#define UUIDKIT_GENERATOR_CLOCK_CACHE_H

#include "core/calendar.h"
#include "system/clock.h"
#include "system/processor.h"

/* The cache is used only while the counter is seen to pass 1 GHz, so this is at most 2 µs. */
enum { CACHE_CYCLES = 2048 };

/* All zeros is an empty cache. */
struct clock_cache {
    uuidkit_instant time;
    uint64_t cycles;   /* just before `time` was read */
    uint64_t lifetime; /* CACHE_CYCLES or 0 */
};

/* A counter that has not moved at all says nothing: an emulator's may move in steps of any size. */
INLINE bool clock_cache_holds(const struct clock_cache *cache, uint64_t cycles)
{
    return cycles - cache->cycles - 1 < cache->lifetime;
}

INLINE void store_in_clock_cache(struct clock_cache *cache, uuidkit_instant time, uint64_t cycles)
{
    uint64_t nanoseconds =
        ((uint64_t)time.seconds - (uint64_t)cache->time.seconds) * NANOSECONDS_PER_SECOND +
        time.nanoseconds - cache->time.nanoseconds;
    bool is_fast = nanoseconds < cycles - cache->cycles && cycles > cache->cycles;
    /* Or an id could show the millisecond before one that its caller has just seen. */
    bool ends_a_millisecond = time.nanoseconds % 1000000 >= 1000000 - 2 * CACHE_CYCLES;
    *cache = (struct clock_cache){time, cycles, is_fast && !ends_a_millisecond ? CACHE_CYCLES : 0};
}

/* Brings `cache->time` up to date. Returns false if the clock fails. */
INLINE bool update_clock_cache(struct clock_cache *cache)
{
    uint64_t cycles = cycle_counter();
    if (LIKELY(clock_cache_holds(cache, cycles)))
        return true;
    uuidkit_instant now;
    if (UNLIKELY(!uk_system_clock(&now, FINE_CLOCK)))
        return false;
    store_in_clock_cache(cache, now, cycles);
    return true;
}

#endif

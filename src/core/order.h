/* The ordering step, shared by every timed layout: a pure function of the last id's place, the
 * clock and a random number.
 *
 * A place is one word: the tick's low 50 bits and the counter. Places compare modulo 2^64, and the
 * tick's high bits come from the clock. */
#ifndef UUIDKIT_CORE_ORDER_H
#define UUIDKIT_CORE_ORDER_H

#include "core/layout.h"

enum {
    NO_PLACE = 0, /* nothing has been made yet */
    COUNTER_SPAN = 1 << COUNTER_BITS,
    /* The most that one clock reading may date, so that a batch keeps true time. */
    MAX_RESERVATION = 1024
};

struct reservation {
    int64_t tick; /* of the first id */
    uint32_t counter;
    uint64_t last;    /* the place of the last id, for the next step */
    bool rolled_back; /* the clock was too far behind, and has been followed */
};

INLINE uint64_t place_of(int64_t tick, uint32_t counter)
{
    return (uint64_t)tick << COUNTER_BITS | counter;
}

/* NO_PLACE is also a real place. Skipping a counter value keeps the two apart. */
INLINE uint64_t mark_used(uint64_t place)
{
    return place + (place == NO_PLACE);
}

/* Reserves `count` places after `last`, unless that is more than `limit` ticks ahead of `tick`.
 * The top 13 bits of `random` start the counter in its lower half. A full counter carries into the
 * tick: waiting for the clock would hang when it is frozen. */
INLINE struct reservation order_step(uint64_t last, int64_t tick, uint64_t random, size_t count,
                                     int64_t limit)
{
    int64_t start = (int64_t)(random >> (64 - (COUNTER_BITS - 1)));
    int64_t lead = last == NO_PLACE ? 0 : (int64_t)(last + 1 - place_of(tick, 0));
    bool rolled_back = lead >> COUNTER_BITS > limit;
    int64_t first = rolled_back || lead < start ? start : lead;
    return (struct reservation){
        .tick = tick + (first >> COUNTER_BITS),
        .counter = (uint32_t)first % COUNTER_SPAN,
        .last = mark_used(place_of(tick, 0) + (uint64_t)first + count - 1),
        .rolled_back = rolled_back,
    };
}

#endif

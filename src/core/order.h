/* The ordering step, shared by every timed layout: a pure function of the last id's position, the
 * clock and a random number.
 *
 * A position is one word: the tick's low 50 bits and the counter. Positions compare modulo 2^64,
 * and the tick's high bits come from the clock. */
#ifndef UUIDKIT_CORE_ORDER_H
#define UUIDKIT_CORE_ORDER_H

#include "core/layout.h"

enum {
    NO_POSITION = 0, /* nothing has been made yet */
    COUNTER_SPAN = 1 << COUNTER_BITS,
    /* The most that one look at the clock may date, so that a batch keeps true time. */
    MAX_RESERVATION = 1024
};

struct reservation {
    int64_t tick; /* of the first id */
    uint32_t counter;
    uint64_t last;    /* the position of the last id, for the next step */
    bool rolled_back; /* the clock was too far behind, and has been followed */
};

INLINE uint64_t position_of(int64_t tick, uint32_t counter)
{
    return (uint64_t)tick << COUNTER_BITS | counter;
}

/* NO_POSITION is also a real position. Skipping a counter value keeps the two apart. */
INLINE uint64_t mark_used(uint64_t position)
{
    return position + (position == NO_POSITION);
}

/* Reserves `count` positions after `last`, and no earlier than `tick`, whose counter the top 13
 * bits of `random` start in its lower half. A full counter carries into the tick: waiting for the
 * clock would hang when it is frozen. */
INLINE struct reservation reserve_after(uint64_t last, int64_t tick, uint64_t random, size_t count)
{
    uint64_t fresh = position_of(tick, (uint32_t)(random >> (64 - (COUNTER_BITS - 1))));
    uint64_t first = (int64_t)(last - fresh) < 0 ? fresh : last + 1;
    return (struct reservation){
        .tick = tick + (int64_t)((first - position_of(tick, 0)) >> COUNTER_BITS),
        .counter = (uint32_t)first % COUNTER_SPAN,
        .last = first + count - 1,
    };
}

/* The whole step: as reserve_after, but it starts afresh if there is no last position, or if that
 * is more than `limit` ticks ahead. */
INLINE struct reservation order_step(uint64_t last, int64_t tick, uint64_t random, size_t count,
                                     int64_t limit)
{
    int64_t lead = (int64_t)(last + 1 - position_of(tick, 0)) >> COUNTER_BITS;
    bool rolled_back = last != NO_POSITION && lead > limit;
    if (last == NO_POSITION || rolled_back)
        last = position_of(tick, 0) - 1;
    struct reservation reserved = reserve_after(last, tick, random, count);
    reserved.last = mark_used(reserved.last);
    reserved.rolled_back = rolled_back;
    return reserved;
}

#endif

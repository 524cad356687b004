/* The order that all threads of the process share: one word for each shape. */
#ifndef UUIDKIT_GENERATOR_SHARED_ORDER_H
#define UUIDKIT_GENERATOR_SHARED_ORDER_H

#include <stdatomic.h>

#include "core/order.h"
#include "system/processor.h"

enum { DEFAULT_ROLLBACK_MS = 10000 };

HIDDEN extern struct shared_order {
    _Alignas(128) _Atomic uint64_t last; /* a place, on a cache line of its own */
    _Atomic int64_t landmark; /* a whole tick within seconds of `last`, which has only low bits */
} uk_shared_orders[SHAPE_COUNT];

/* Reserves `count` places. It reads the clock again to confirm a rollback, and so can fail. */
uuidkit_status uk_reserve_shared(struct reservation *out, enum shape shape, int64_t tick,
                                 uint64_t random, size_t count);

/* The landmark moves when a tick's upper bits do, which is every 0.8 to 8.2 s. */
INLINE bool passes_landmark(uint64_t from, uint64_t to)
{
    return (from ^ to) >> (COUNTER_BITS + 23) != 0;
}

/* Moving the word between cores costs more than several ids. So a thread in a tight loop that finds
 * another's place there stands back for a moment, and each gets a run of ids. */
INLINE bool should_give_way(uint64_t last, int64_t tick, uint64_t mine)
{
    return UNLIKELY(last != mine) && place_of(tick + 1, 0) - mine < 3 * COUNTER_SPAN;
}

/* Reserves one place, or returns false for a case that needs uk_reserve_shared. `mine` is the
 * caller's previous place. */
INLINE bool reserve_shared_quickly(struct reservation *out, enum shape shape, int64_t tick,
                                   uint64_t random, uint64_t mine)
{
    _Atomic uint64_t *word = &uk_shared_orders[shape].last;
    uint64_t last = *word;
    if (UNLIKELY(should_give_way(last, tick, mine))) {
        back_off();
        return false;
    }
    do {
        /* Between two landmarks there is no room for a rollback. The last of all places is left
         * out because NO_PLACE follows it. */
        if (UNLIKELY(passes_landmark(last, place_of(tick, 0)) || last + 1 <= NO_PLACE + 1))
            return false;
        *out = reserve_after(last, tick, random, 1);
    } while (UNLIKELY(!atomic_compare_exchange_weak(word, &last, out->last)));
    return true;
}

#endif

/* The order that all threads of the process share: one word for each shape. */
#ifndef UUIDKIT_GENERATOR_SHARED_ORDER_H
#define UUIDKIT_GENERATOR_SHARED_ORDER_H

#include <stdatomic.h>

#include "core/order.h"
#include "system/processor.h"

enum { DEFAULT_ROLLBACK_MS = 10000 };

HIDDEN extern struct shared_order {
    _Alignas(128) _Atomic uint64_t last; /* a position, on a cache line of its own */
    _Atomic int64_t full_tick;           /* within seconds of `last`, which has only low bits */
} uk_shared_orders[SHAPE_COUNT];

/* Reserves `count` positions. It reads the clock again to confirm a rollback, and so can fail. */
HIDDEN uuidkit_status uk_reserve_shared(struct reservation *out, enum shape shape, int64_t tick,
                                        uint64_t random, size_t count);

/* The same for a v1 or v6 with a node, but never at or before a position that any such generator
 * has had, however far the clock goes back. */
HIDDEN uuidkit_status uk_reserve_for_node(struct reservation *out, enum shape shape, int64_t tick,
                                          uint64_t random, size_t count);

/* The full tick is stored again when a tick's upper bits change, which is every 0.8 to 8.2 s. */
INLINE bool outruns_full_tick(uint64_t from, uint64_t to)
{
    return (from ^ to) >> (COUNTER_BITS + 23) != 0;
}

/* Moving the word between cores costs more than several ids. So a thread in a tight loop that finds
 * another's position there stands back for a moment, and each gets a run of ids. */
INLINE bool should_give_way(uint64_t last, int64_t tick, uint64_t mine)
{
    return UNLIKELY(last != mine) && position_of(tick + 1, 0) - mine < 3 * COUNTER_SPAN;
}

/* Reserves one position, or returns false for a case that needs uk_reserve_shared. `mine` is the
 * caller's previous position. */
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
        /* Under one full tick there is no room for a rollback. The last of all positions is left
         * out because NO_POSITION follows it. */
        if (UNLIKELY(outruns_full_tick(last, position_of(tick, 0)) || last + 1 <= NO_POSITION + 1))
            return false;
        *out = reserve_after(last, tick, random, 1);
    } while (UNLIKELY(!atomic_compare_exchange_weak(word, &last, out->last)));
    return true;
}

#endif

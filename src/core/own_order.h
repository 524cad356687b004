/* The order of a generator that does not take part in the process's. */
#ifndef UUIDKIT_CORE_OWN_ORDER_H
#define UUIDKIT_CORE_OWN_ORDER_H

#include "core/order.h"

struct own_order {
    uint64_t last; /* a position */
    int64_t
        latest_tick; /* the furthest that the clock has been, in full: a step of any size is seen */
    int64_t limit;   /* in ticks */
};

/* As order_step, for the order's own last position and limit. */
struct reservation uk_reserve_own(struct own_order *order, int64_t tick, uint64_t random,
                                  size_t count);

/* Moves the order on to a tick and counter, unless it is past them already. `clock_tick` is the
 * time that they stand for. */
void uk_advance_own(struct own_order *order, int64_t clock_tick, int64_t tick, uint32_t counter);

#endif

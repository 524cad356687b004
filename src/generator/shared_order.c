#include "generator/shared_order.h"

#include "system/clock.h"

struct shared_order uk_shared_orders[SHAPE_COUNT];

static _Atomic uint64_t rollbacks;

uint64_t uuidkit_rollbacks(void)
{
    return rollbacks;
}

uuidkit_status uk_reserve_shared(struct reservation *out, enum shape shape, int64_t tick,
                                 uint64_t random, size_t count)
{
    /* Carries push the last position a little past the furthest time. They are no rollback. */
    enum { CARRY_TICKS = 512 };
    const int64_t limit = ticks_per_minute(shape) * DEFAULT_ROLLBACK_MS / 60000 + CARRY_TICKS;
    struct shared_order *order = &uk_shared_orders[shape];
    uint64_t last = order->last;
    do {
        *out = order_step(last, tick, random, count, limit);
        if (UNLIKELY(out->rolled_back)) {
            /* This thread may only have been paused. Trust a time read after `last` was. */
            uuidkit_instant now;
            if (!uk_system_clock(&now, FINE_CLOCK))
                return UUIDKIT_ERROR_CLOCK;
            if (!has_tick(now))
                return UUIDKIT_ERROR_RANGE;
            tick = tick_at(shape, now);
            *out = order_step(last, tick, random, count, limit);
        }
    } while (UNLIKELY(!atomic_compare_exchange_weak(&order->last, &last, out->last)));

    if (UNLIKELY(out->rolled_back || last == NO_POSITION || outruns_full_tick(last, out->last))) {
        /* Positions alone cannot tell which way a step of years went. */
        int64_t full_tick = atomic_exchange(&order->full_tick, tick);
        int64_t last_tick =
            full_tick + ((int64_t)(last + 1 - position_of(full_tick, 0)) >> COUNTER_BITS);
        out->rolled_back = last != NO_POSITION && last_tick - tick > limit;
        rollbacks += out->rolled_back;
    }
    return UUIDKIT_OK;
}

/* The highest position that a generator with a node has taken, for v1 and for v6. Its full tick is
 * counted from 1582, so that 0 is below every other, and is raised before the position is. */
static struct shared_order node_orders[SHAPE_V6 + 1];

static void raise_to(_Atomic int64_t *word, int64_t value)
{
    int64_t seen = *word;
    while (seen < value && !atomic_compare_exchange_weak(word, &seen, value))
        continue;
}

uuidkit_status uk_reserve_for_node(struct reservation *out, enum shape shape, int64_t tick,
                                   uint64_t random, size_t count)
{
    struct shared_order *order = &node_orders[shape];
    uint64_t last = order->last;
    do {
        /* These are read first, so the shared order is past them unless it has started again. */
        int64_t full_tick = order->full_tick - GREGORIAN_TICKS_AT_1970;
        struct reservation held = order_step(last, full_tick, 0, count, 1);
        uuidkit_status status = uk_reserve_shared(out, shape, tick, random, count);
        if (status != UUIDKIT_OK)
            return status;
        if (held.tick > out->tick || (held.tick == out->tick && held.counter > out->counter))
            *out = held;
        out->rolled_back = false;
        raise_to(&order->full_tick, out->tick + GREGORIAN_TICKS_AT_1970);
    } while (!atomic_compare_exchange_strong(&order->last, &last, out->last));
    return UUIDKIT_OK;
}

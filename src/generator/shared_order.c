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
    /* Carries push the last place a little past the furthest reading. They are no rollback. */
    enum { CARRY_TICKS = 512 };
    const int64_t limit = ticks_per_minute(shape) * DEFAULT_ROLLBACK_MS / 60000 + CARRY_TICKS;
    struct shared_order *order = &uk_shared_orders[shape];
    uint64_t last = order->last;
    do {
        *out = order_step(last, tick, random, count, limit);
        if (UNLIKELY(out->rolled_back)) {
            /* This thread may only have been paused. Trust a reading taken after `last` was. */
            uuidkit_instant now;
            if (!uk_system_clock(&now, FINE_CLOCK))
                return UUIDKIT_ERROR_CLOCK;
            if (!has_tick(now))
                return UUIDKIT_ERROR_RANGE;
            tick = tick_at(shape, now);
            *out = order_step(last, tick, random, count, limit);
        }
    } while (UNLIKELY(!atomic_compare_exchange_weak(&order->last, &last, out->last)));

    if (UNLIKELY(out->rolled_back || last == NO_PLACE || passes_landmark(last, out->last))) {
        /* Places alone cannot tell which way a step of years went. */
        int64_t landmark = atomic_exchange(&order->landmark, tick);
        int64_t last_tick =
            landmark + ((int64_t)(last + 1 - place_of(landmark, 0)) >> COUNTER_BITS);
        out->rolled_back = last != NO_PLACE && last_tick - tick > limit;
        rollbacks += out->rolled_back;
    }
    return UUIDKIT_OK;
}

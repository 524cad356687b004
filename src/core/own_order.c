#include "core/own_order.h"

struct reservation uk_reserve_own(struct own_order *order, int64_t tick, uint64_t random,
                                  size_t count)
{
    /* Positions further apart than this could compare the wrong way round. */
    const int64_t far_ahead = INT64_C(1) << 48;
    int64_t behind = order->last == NO_POSITION ? 0 : order->latest_tick - tick;
    bool rolled_back = behind > order->limit;
    if (rolled_back || behind < -far_ahead)
        order->last = NO_POSITION;
    else if (behind > 0)
        tick = order->latest_tick;
    struct reservation reserved = order_step(order->last, tick, random, count, INT64_MAX);
    reserved.rolled_back = rolled_back;
    order->latest_tick = tick;
    order->last = reserved.last;
    return reserved;
}

void uk_advance_own(struct own_order *order, int64_t clock_tick, int64_t tick, uint32_t counter)
{
    int64_t ahead = tick - order->latest_tick;
    int64_t carried = (int64_t)(order->last - position_of(order->latest_tick, 0));
    if (order->last == NO_POSITION || ahead > carried / COUNTER_SPAN ||
        (ahead == carried / COUNTER_SPAN && counter > carried % COUNTER_SPAN)) {
        order->latest_tick = clock_tick;
        order->last = mark_used(position_of(tick, counter));
    }
}

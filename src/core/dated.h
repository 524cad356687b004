/* Ids that follow from a given time. */
#ifndef UUIDKIT_CORE_DATED_H
#define UUIDKIT_CORE_DATED_H

#include "core/layout.h"

/* As uk_bitmask_at, for a loop that has the shape as a constant. */
INLINE uuidkit_status bitmask_at(struct timed_layout layout, struct bitmask *out,
                                 uuidkit_instant time, struct minute_memo *memo)
{
    if (!has_tick(time))
        return time.nanoseconds < NANOSECONDS_PER_SECOND ? UUIDKIT_ERROR_RANGE
                                                         : UUIDKIT_ERROR_ARGUMENT;
    int64_t tick = tick_at(layout.shape, time) & -ticks_per_unit(layout.shape);
    if (!holds_tick(layout, tick))
        return UUIDKIT_ERROR_RANGE;
    store_bitmask(out, shapes[layout.shape].free, tick_bits(layout, tick, memo));
    return UUIDKIT_OK;
}

/* Writes each time, and the fixed bits, over the id with its index. One bad time fails them all. */
uuidkit_status uk_write_times(uuidkit_id *ids, struct timed_layout layout,
                              const uuidkit_instant *times, size_t count);

#endif

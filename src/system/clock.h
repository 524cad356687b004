/* The wall clock. It is read through libc, so that tools which fake the time work. */
#ifndef UUIDKIT_SYSTEM_CLOCK_H
#define UUIDKIT_SYSTEM_CLOCK_H

#include <time.h>

#include "kernel/compiler.h"
#include "uuidkit.h"

/* The coarse clock is several times cheaper, and moves in steps of at most 10 ms. */
enum clock_kind { FINE_CLOCK, COARSE_CLOCK };

INLINE bool read_system_clock(uuidkit_instant *out, enum clock_kind kind)
{
    struct timespec now;
    if (clock_gettime(kind == COARSE_CLOCK ? CLOCK_REALTIME_COARSE : CLOCK_REALTIME, &now) != 0)
        return false;
    *out = (uuidkit_instant){now.tv_sec, (uint32_t)now.tv_nsec};
    return true;
}

#endif

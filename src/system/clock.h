/* The wall clock. It is read through libc, so that tools which fake the time work. */
#ifndef UUIDKIT_SYSTEM_CLOCK_H
#define UUIDKIT_SYSTEM_CLOCK_H

#include "kernel/compiler.h"
#include "uuidkit.h"

/* The coarse clock is several times cheaper, and moves in steps of at most 10 ms. */
enum clock_kind { FINE_CLOCK, COARSE_CLOCK };

#ifdef _WIN32
/* Out of line, to keep the names of windows.h out of the other layers. */
uuidkit_instant uk_windows_time(void);

/* Windows's coarse clock takes steps of 15.6 ms, which is too long. */
INLINE bool read_system_clock(uuidkit_instant *out, enum clock_kind kind)
{
    (void)kind;
    *out = uk_windows_time();
    return true;
}
#else
#include <time.h>

#ifdef __linux__
#define COARSE_CLOCK_ID CLOCK_REALTIME_COARSE
#else
#define COARSE_CLOCK_ID CLOCK_REALTIME /* no other system bounds the steps of a cheaper one */
#endif

INLINE bool read_system_clock(uuidkit_instant *out, enum clock_kind kind)
{
    struct timespec now;
    if (clock_gettime(kind == COARSE_CLOCK ? COARSE_CLOCK_ID : CLOCK_REALTIME, &now) != 0)
        return false;
    *out = (uuidkit_instant){now.tv_sec, (uint32_t)now.tv_nsec};
    return true;
}
#endif

#endif

/* The wall clock. It is read through libc, so that tools which fake the time work. */
#ifndef UUIDKIT_SYSTEM_CLOCK_H
#define UUIDKIT_SYSTEM_CLOCK_H

#include "kernel/compiler.h"
#include "uuidkit.h"

/* The coarse clock is several times cheaper, and moves in steps of at most 10 ms. On a loaded
 * virtual machine it can miss several. */
enum clock_kind { FINE_CLOCK, COARSE_CLOCK };

HIDDEN bool uk_system_clock(uuidkit_instant *out, enum clock_kind kind);

#if defined(__linux__) && defined(__LP64__)
#include <time.h>
#endif

/* The same for the coarse clock, without the call, which is a tenth of a v4's time. */
INLINE bool read_coarse_clock(uuidkit_instant *out)
{
#if defined(CLOCK_REALTIME_COARSE) && defined(__linux__) && defined(__LP64__)
    struct timespec now;
    if (clock_gettime(CLOCK_REALTIME_COARSE, &now) != 0)
        return false;
    *out = (uuidkit_instant){now.tv_sec, (uint32_t)now.tv_nsec};
    return true;
#else
    return uk_system_clock(out, COARSE_CLOCK);
#endif
}

#endif

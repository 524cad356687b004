#include "system/features.h"

#include "system/clock.h"

#ifdef _WIN32
#include <windows.h>

/* Windows's coarse clock takes steps of 15.6 ms, which is too long. */
bool uk_system_clock(uuidkit_instant *out, enum clock_kind kind)
{
    const uint64_t ticks_per_second = 10000000;
    const int64_t seconds_from_1601_to_1970 = 11644473600;
    (void)kind;
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    uint64_t ticks = (uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
    *out = (uuidkit_instant){(int64_t)(ticks / ticks_per_second) - seconds_from_1601_to_1970,
                             (uint32_t)(ticks % ticks_per_second) * 100};
    return true;
}
#else
#include <time.h>

#ifdef __linux__
#define COARSE_CLOCK_ID CLOCK_REALTIME_COARSE
#else
#define COARSE_CLOCK_ID CLOCK_REALTIME /* no other system bounds the steps of a cheaper one */
#endif

bool uk_system_clock(uuidkit_instant *out, enum clock_kind kind)
{
    struct timespec now;
    if (clock_gettime(kind == COARSE_CLOCK ? COARSE_CLOCK_ID : CLOCK_REALTIME, &now) != 0)
        return false;
    *out = (uuidkit_instant){now.tv_sec, (uint32_t)now.tv_nsec};
    return true;
}
#endif

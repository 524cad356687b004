#include "system/clock.h"

#ifdef _WIN32
#include <windows.h>

uuidkit_instant uk_windows_time(void)
{
    const uint64_t ticks_per_second = 10000000;
    const int64_t seconds_from_1601_to_1970 = 11644473600;
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    uint64_t ticks = (uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
    return (uuidkit_instant){(int64_t)(ticks / ticks_per_second) - seconds_from_1601_to_1970,
                             (uint32_t)(ticks % ticks_per_second) * 100};
}
#endif

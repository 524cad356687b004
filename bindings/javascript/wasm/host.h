/* What crosses between WebAssembly and JavaScript. */
#ifndef UUIDKIT_JAVASCRIPT_HOST_H
#define UUIDKIT_JAVASCRIPT_HOST_H

#include "uuidkit.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("env"), import_name(#name))) name

/* Converts whole milliseconds, and the nanoseconds after them. A time that no id can hold, NaN
 * included, becomes another such time. */
static inline uuidkit_instant instant_of(double milliseconds, double nanoseconds)
{
    if (!(milliseconds > -0x1p53 && milliseconds < 0x1p53))
        return (uuidkit_instant){INT64_C(1) << 44, 0};
    int64_t seconds = (int64_t)__builtin_floor(milliseconds / 1000);
    uint64_t rest =
        (uint64_t)((int64_t)milliseconds - seconds * 1000) * 1000000 + (uint64_t)nanoseconds;
    return (uuidkit_instant){seconds + (int64_t)(rest / 1000000000), (uint32_t)(rest % 1000000000)};
}

static inline double milliseconds_of(uuidkit_instant time)
{
    uint32_t milliseconds = time.nanoseconds / 1000000;
    return (double)time.seconds * 1000 + milliseconds;
}

/* Gives the system layer the value of Date.now(), before each call that may read the clock. */
void set_clock(double milliseconds);

#endif

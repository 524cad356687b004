/* What the readers of each notation for times have in common. */
#ifndef CLI_WRITTEN_TIME_H
#define CLI_WRITTEN_TIME_H

#include <stdio.h>

#include "uuidkit.h"

/* Room for a time or a format, and its NUL. */
enum { TIME_TEXT_SIZE = 128 };

enum { SECONDS_PER_DAY = 86400, BILLION = 1000000000 };

#define DIGITS "0123456789"

/* Without an offset it is what some zone's clocks showed, counted as if they showed UTC. */
typedef struct {
    uuidkit_instant time;
    bool has_offset;
} written_time;

typedef enum {
    TIME_FITS,
    TIME_OTHER_NOTATION,
    TIME_REFUSED /* it is in this notation, and the diagnosis says what is wrong */
} time_fit;

static inline time_fit refuse_time(uuidkit_diagnosis *why, const char *cause)
{
    why->offset = 0;
    (void)snprintf(why->message, sizeof why->message, "%s", cause);
    return TIME_REFUSED;
}

/* Returns the billionths that `count` digits after a decimal point make. */
static inline uint32_t billionths(const char *digits, size_t count)
{
    uint32_t value = 0;
    for (size_t i = 0; i < 9; i++)
        value = value * 10 + (i < count ? (uint32_t)(digits[i] - '0') : 0);
    return value;
}

#endif

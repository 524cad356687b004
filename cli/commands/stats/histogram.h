/* Counts of times, in one pass and constant memory. Only periods that hold a time are kept, so a
 * stray id from 1970 does not squash the rest into one bar. */
#ifndef CLI_HISTOGRAM_H
#define CLI_HISTOGRAM_H

#include "uuidkit.h"

enum { HISTOGRAM_ROWS = 32 };

/* Periods follow the wall clock of --tz, so that a day starts at its midnight. */
typedef struct {
    int64_t start, end; /* wall-clock seconds since 1970 */
    uint64_t count;
} histogram_row;

/* All zeros is an empty one. */
typedef struct {
    histogram_row rows[HISTOGRAM_ROWS + 1]; /* in order; the spare one forces a longer period */
    size_t count;
    size_t period;
} histogram;

void histogram_add(histogram *times, int64_t unix_seconds);

/* Lengthens the period until the rows have few gaps between them. Call it before reading them. */
void histogram_finish(histogram *times);

/* Returns the period in words, such as "5 minutes". */
const char *histogram_period(const histogram *times);

uuidkit_instant histogram_start(const histogram *times, size_t row);

/* Whether empty periods lie before this row. */
bool histogram_gap(const histogram *times, size_t row);

#endif

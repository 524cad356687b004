#include "commands/stats/histogram.h"

#include <string.h>
#include <time.h>

#include "ids/zone.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, MAX_GAPS = 3 };

/* Each period is made of whole periods of the one before, so rows merge exactly. The last one holds
 * every time that an id can have in a few rows. */
static const struct {
    const char *name;
    int seconds, days, months;
} periods[] = {
    {"1 second", .seconds = 1},
    {"5 seconds", .seconds = 5},
    {"15 seconds", .seconds = 15},
    {"1 minute", .seconds = MINUTE},
    {"5 minutes", .seconds = 5 * MINUTE},
    {"15 minutes", .seconds = 15 * MINUTE},
    {"1 hour", .seconds = HOUR},
    {"6 hours", .seconds = 6 * HOUR},
    {"1 day", .seconds = DAY},
    {"a sixth of a month", .days = 5},
    {"1 month", .months = 1},
    {"3 months", .months = 3},
    {"1 year", .months = 12},
    {"10 years", .months = 120},
    {"100 years", .months = 1200},
    {"1000 years", .months = 12000},
};
enum { LAST_PERIOD = sizeof periods / sizeof *periods - 1 };

static int64_t round_down(int64_t value, int64_t step)
{
    return value - (value % step + step) % step;
}

static int64_t midnight(int months_since_year_0, int day)
{
    return timegm(&(struct tm){.tm_year = -1900, .tm_mon = months_since_year_0, .tm_mday = day});
}

static histogram_row row_around(int64_t wall_clock, size_t period)
{
    if (periods[period].seconds > 0) {
        int64_t start = round_down(wall_clock, periods[period].seconds);
        return (histogram_row){.start = start, .end = start + periods[period].seconds};
    }
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)wall_clock}, &date);
    int month = (date.tm_year + 1900) * 12 + date.tm_mon;
    int days = periods[period].days, months = periods[period].months;
    if (months > 0) {
        month = (int)round_down(month, months);
        return (histogram_row){.start = midnight(month, 1), .end = midnight(month + months, 1)};
    }
    /* The month's last part runs to its end. */
    int last = 31 - days;
    int day = date.tm_mday >= last ? last : 1 + (int)round_down(date.tm_mday - 1, days);
    return (histogram_row){.start = midnight(month, day),
                           .end =
                               day == last ? midnight(month + 1, 1) : midnight(month, day + days)};
}

static void lengthen_period(histogram *times)
{
    times->period++;
    size_t kept = 0;
    for (size_t i = 0; i < times->count; i++) {
        histogram_row row = times->rows[i];
        if (kept == 0 || row.start >= times->rows[kept - 1].end)
            times->rows[kept++] = row_around(row.start, times->period);
        times->rows[kept - 1].count += row.count;
    }
    times->count = kept;
}

void histogram_add(histogram *times, int64_t unix_seconds)
{
    int64_t wall_clock = unix_seconds + zone_offset(unix_seconds);
    histogram_row *row = times->rows;
    /* A binary search with no branch to mispredict, for the last row that starts in time. */
    for (size_t left = times->count; left > 1; left -= left / 2)
        row += row[left / 2].start <= wall_clock ? left / 2 : 0;

    if (times->count == 0 || wall_clock < row->start || wall_clock >= row->end) {
        row += times->count > 0 && wall_clock >= row->end;
        memmove(row + 1, row, (size_t)(times->rows + times->count++ - row) * sizeof *row);
        *row = row_around(wall_clock, times->period);
    }
    row->count++;
    while (times->count > HISTOGRAM_ROWS)
        lengthen_period(times);
}

bool histogram_gap(const histogram *times, size_t row)
{
    return row > 0 && times->rows[row].start > times->rows[row - 1].end;
}

void histogram_finish(histogram *times)
{
    for (; times->period < LAST_PERIOD; lengthen_period(times)) {
        size_t gaps = 0;
        for (size_t i = 0; i < times->count; i++)
            gaps += histogram_gap(times, i);
        if (gaps <= MAX_GAPS)
            return;
    }
}

const char *histogram_period(const histogram *times)
{
    return periods[times->period].name;
}

uuidkit_instant histogram_start(const histogram *times, size_t row)
{
    int64_t wall_clock = times->rows[row].start;
    return (uuidkit_instant){wall_clock - zone_offset(wall_clock - zone_offset(wall_clock)), 0};
}

/* The proleptic Gregorian calendar, for years 0 to 99999, without leap seconds. */
#ifndef UUIDKIT_CORE_CALENDAR_H
#define UUIDKIT_CORE_CALENDAR_H

#include <stdbool.h>

#include "kernel/compiler.h"

enum {
    SECONDS_PER_DAY = 86400,
    NANOSECONDS_PER_SECOND = 1000000000,
    MAX_OFFSET_MINUTES = 23 * 60 + 59,
    DAYS_PER_400_YEARS = 146097,
    /* Days are counted from 1 March of the year -400: all stay positive, and a leap day is the last
     * day of its year. */
    DAYS_BEFORE_1970 = 719468 + DAYS_PER_400_YEARS
};

#define UNIX_SECONDS_AT_YEAR_0 INT64_C(-62167219200)
#define UNIX_SECONDS_AT_YEAR_10000 INT64_C(253402300800)
#define UNIX_SECONDS_AT_YEAR_100000 INT64_C(3093527980800)

struct civil_time {
    uint32_t year, month, day, hour, minute, second;
};

INLINE uint32_t days_in_month(uint32_t year, uint32_t month)
{
    if (month == 2)
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    return 30 + ((month + month / 8) & 1);
}

INLINE bool civil_is_real(struct civil_time time)
{
    return time.month >= 1 && time.month <= 12 && time.day >= 1 &&
           time.day <= days_in_month(time.year, time.month) && time.hour < 24 && time.minute < 60 &&
           time.second < 60;
}

/* From March, month lengths repeat 31 30 31 30 31: 153 days in every five months. */
INLINE uint32_t days_before_month(uint32_t months_since_march)
{
    return (153 * months_since_march + 2) / 5;
}

INLINE int64_t unix_from_civil(struct civil_time time)
{
    uint32_t years = time.year + 400 - (time.month < 3);
    uint32_t days = years * 365 + years / 4 - years / 100 + years / 400 +
                    days_before_month(time.month < 3 ? time.month + 9 : time.month - 3) + time.day -
                    1;
    return ((int64_t)days - DAYS_BEFORE_1970) * SECONDS_PER_DAY +
           (time.hour * 3600 + time.minute * 60 + time.second);
}

INLINE struct civil_time civil_from_unix(int64_t unix_seconds)
{
    uint64_t seconds = (uint64_t)(unix_seconds + (int64_t)DAYS_BEFORE_1970 * SECONDS_PER_DAY);
    uint32_t of_day = (uint32_t)(seconds % SECONDS_PER_DAY);
    /* In quarter days, a century and a year each have one fixed length. */
    uint32_t quarters = 4 * (uint32_t)(seconds / SECONDS_PER_DAY) + 3;
    uint32_t of_century = quarters % DAYS_PER_400_YEARS | 3;
    uint32_t years = quarters / DAYS_PER_400_YEARS * 100 + of_century / 1461;
    uint32_t of_year = of_century % 1461 / 4;
    uint32_t months = (5 * of_year + 2) / 153;
    return (struct civil_time){
        .year = years + (months >= 10) - 400,
        .month = months >= 10 ? months - 9 : months + 3,
        .day = of_year - days_before_month(months) + 1,
        .hour = of_day / 3600,
        .minute = of_day / 60 % 60,
        .second = of_day % 60,
    };
}

#endif

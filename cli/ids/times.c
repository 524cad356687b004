#include "ids/times.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "ids/quantity.h"
#include "ids/zone.h"
#include "io/message.h"
#include "options/arguments.h"

enum { DAY = 86400, BILLION = 1000000000, TEXT_SIZE = 128 };
#define DIGITS "0123456789"

static const char *format_text;

const option time_format_options[] = {
    {"time-format", 0, "FORMAT", "how times are written, for strptime, such as '%d/%m/%Y %H:%M'",
     .text = &format_text},
    {0},
};

void times_setup(void)
{
    if (format_text && strstr(format_text, "%Z"))
        fail_argument("--time-format", format_text,
                      "strptime ignores the zone that %Z reads; use %z, or --tz");
}

static bool refuse(uuidkit_diagnosis *why, const char *cause)
{
    if (why) {
        why->offset = 0;
        (void)snprintf(why->message, sizeof why->message, "%s", cause);
    }
    return false;
}

/* Turns a reading of the zone's clocks into Unix time. mktime would guess where this refuses. */
static bool leave_zone(uuidkit_instant *time, uuidkit_diagnosis *why)
{
    int32_t before = zone_offset(time->seconds - DAY), after = zone_offset(time->seconds + DAY);
    if (before != after) {
        bool fits_before = zone_offset(time->seconds - before) == before;
        bool fits_after = zone_offset(time->seconds - after) == after;
        if (fits_before && fits_after)
            return refuse(why, "the zone's clocks show this time twice; add its offset from UTC");
        if (!fits_before && !fits_after)
            return refuse(why, "the zone's clocks skip this time; add its offset from UTC");
        before = fits_before ? before : after;
    }
    time->seconds -= before;
    return true;
}

/* strptime has no %f, so this takes the fraction of a second out of both strings. */
static uint32_t take_fraction(char *text, char *format)
{
    char *mark = strstr(format, "%f");
    if (!mark)
        return 0;
    *mark = '\0';
    char *digits = strptime(text, format, &(struct tm){0});
    memmove(mark, mark + 2, strlen(mark + 2) + 1);
    if (!digits)
        return 0;

    size_t count = strspn(digits, DIGITS);
    uint32_t nanoseconds = 0;
    for (size_t i = 0; i < 9; i++)
        nanoseconds = nanoseconds * 10 + (i < count ? (uint32_t)(digits[i] - '0') : 0);
    memmove(digits, digits + count, strlen(digits + count) + 1);
    return nanoseconds;
}

static const struct tm no_fields = {.tm_year = -1900, .tm_mday = 1, .tm_gmtoff = LONG_MIN};

static bool has_full_year(const struct tm *fields)
{
    return fields->tm_year + 1900 >= 1000;
}

/* strptime needs a NUL. */
static bool copy_text(char out[TEXT_SIZE], const char *text, size_t length)
{
    if (length >= TEXT_SIZE || memchr(text, '\0', length))
        return false;
    *(char *)mempcpy(out, text, length) = '\0';
    return true;
}

static bool fits_format(struct tm *fields, uint32_t *nanoseconds, const char *text, size_t length)
{
    char copy[TEXT_SIZE], format[TEXT_SIZE];
    if (!copy_text(copy, text, length) || !copy_text(format, format_text, strlen(format_text)))
        return false;
    *nanoseconds = take_fraction(copy, format);
    *fields = no_fields;
    const char *end = strptime(copy, format, fields);
    return end && !*end;
}

/* Reads by the first of `formats` that fits, and returns the rest of the text. */
static const char *read_part(struct tm *fields, const char *text, const char *const *formats)
{
    for (; *formats; formats++) {
        struct tm tried = *fields;
        const char *rest = strptime(text, *formats, &tried);
        if (rest) {
            *fields = tried;
            return rest;
        }
    }
    return text;
}

/* With the month as an English word and the year in full, no order of the parts is in doubt. */
static bool names_month(struct tm *fields, const char *text, size_t length)
{
    static const char *const dates[] = {"%d %b %Y", "%d-%b-%Y",     "%d/%b/%Y",      "%b %d, %Y",
                                        "%b %d %Y", "%a, %d %b %Y", "%a, %b %d, %Y", NULL};
    static const char *const clocks[] = {" %I:%M:%S %p", " %I:%M %p", " %T", ":%T", " %R", NULL};
    static const char *const offsets[] = {" %z", NULL};

    char copy[TEXT_SIZE];
    if (!copy_text(copy, text, length))
        return false;
    *fields = no_fields;
    const char *clock = read_part(fields, copy, dates);
    const char *rest = read_part(fields, clock, clocks);
    const bool is_utc = strcmp(rest, " GMT") == 0 || strcmp(rest, " UTC") == 0;
    if (rest > clock)
        rest = read_part(fields, is_utc ? " +0000" : rest, offsets);
    return has_full_year(fields) && !*rest;
}

static bool from_fields(uuidkit_instant *out, struct tm fields, uuidkit_diagnosis *why)
{
    if (!has_full_year(&fields))
        return refuse(why,
                      "--time-format found no year; it needs %Y for four digits or %y for two");

    long offset = fields.tm_gmtoff;
    int day = fields.tm_mday, second = fields.tm_sec;
    fields.tm_sec = 0; /* so that a leap second does not look like a wrong day */
    out->seconds = timegm(&fields) + second;
    if (fields.tm_mday != day)
        return refuse(why, "that month has no such day");
    if (offset == LONG_MIN)
        return leave_zone(out, why);
    out->seconds -= offset;
    return true;
}

/* Keeps the library's diagnosis for text that starts with a year or an '@'. */
static bool refuse_spelling(uuidkit_diagnosis *why, const char *text, size_t length)
{
    size_t digits = 0;
    while (digits < length && isdigit((unsigned char)text[digits]))
        digits++;
    if (digits == 4 || length == 0 || *text == '@')
        return false;
    if ((digits == 1 || digits == 2) && digits + 1 < length && strchr("/.-", text[digits]) &&
        isdigit((unsigned char)text[digits + 1]))
        return refuse(why, "the order of day and month is unknown; give --time-format, such as "
                           "'%d/%m/%Y' or '%m/%d/%Y %H:%M'");
    return refuse(why, "expected a time such as 2026-10-08 22:30 or @1791498600; for other "
                       "spellings, give --time-format");
}

bool time_read(uuidkit_instant *out, const char *text, size_t length, uuidkit_diagnosis *why)
{
    for (; length > 0 && isspace((unsigned char)text[0]); length--)
        text++;
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;

    struct tm fields;
    if (format_text && fits_format(&fields, &out->nanoseconds, text, length))
        return from_fields(out, fields, why);

    bool has_offset;
    if (uuidkit_parse_time(out, &has_offset, text, length, why) == UUIDKIT_OK)
        return has_offset || leave_zone(out, why);
    if (names_month(&fields, text, length)) {
        out->nanoseconds = 0;
        return from_fields(out, fields, why);
    }
    return format_text ? refuse(why, "it does not fit --time-format")
                       : refuse_spelling(why, text, length);
}

static uuidkit_instant from_now(double seconds)
{
    static struct timespec now;
    if (now.tv_sec == 0)
        (void)clock_gettime(CLOCK_REALTIME, &now);
    double whole = floor(seconds);
    long nanoseconds = now.tv_nsec + (long)((seconds - whole) * 1e9 + 0.5);
    return (uuidkit_instant){now.tv_sec + (int64_t)whole + nanoseconds / BILLION,
                             (uint32_t)(nanoseconds % BILLION)};
}

uuidkit_instant time_argument(const char *name, const char *text)
{
    if (strcasecmp(text, "now") == 0)
        return from_now(0);

    const char *sign = strncasecmp(text, "now", 3) == 0 ? text + 3 : text;
    if (*sign == '-' || *sign == '+') {
        double seconds = duration_within(name, text, sign + 1);
        if (seconds > 1e12)
            fail_argument(name, text, "no id holds a time that far from now");
        return from_now(*sign == '-' ? -seconds : seconds);
    }

    uuidkit_instant time;
    uuidkit_diagnosis why;
    if (time_read(&time, text, strlen(text), &why))
        return time;
    const char *unit = text + strspn(text, DIGITS);
    if (unit > text && strlen(unit) == 1 && strchr("smhdwy", *unit))
        fail_usage("%s %s: for that long ago, write -%s", name, quoted(text, strlen(text)), text);
    fail_argument(name, text, why.message);
}

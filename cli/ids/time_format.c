/* Two checks stand around strptime: the format must name each field once, from the year down, and
 * the result must print back as the text that it was read from. */
#include "ids/time_format.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

/* ---- The format ---- */

enum { YEAR = 1, MONTH = 2, DAY = 4, HOUR = 8, MINUTE = 16, SECOND = 32, FRACTION = 64 };

static const char *expansion_of(char conversion)
{
    static const char *const composites[] = {"c%a %b %d %H:%M:%S %Y",
                                             "D%m/%d/%y",
                                             "x%m/%d/%y",
                                             "F%Y-%m-%d",
                                             "r%I:%M:%S %p",
                                             "R%H:%M",
                                             "T%H:%M:%S",
                                             "X%H:%M:%S",
                                             "e%d",
                                             "k%H",
                                             "l%I",
                                             "P%p",
                                             "h%b",
                                             "B%b",
                                             "A%a",
                                             "n ",
                                             "t "};
    for (size_t i = 0; i < sizeof composites / sizeof *composites; i++) {
        if (composites[i][0] == conversion)
            return composites[i] + 1;
    }
    return NULL;
}

static const char *expand(time_format *out, const char *format)
{
    char *end = out->text;
    for (*end = '\0'; *format; format++) {
        if (end > out->text + sizeof out->text - 32)
            return "the format is too long";
        char piece[3] = {*format};
        if (*format == '%') {
            format += 1 + strspn(format + 1, "_-^#EO" DIGITS);
            if (!*format)
                return "the format ends with a lone %";
            piece[1] = *format;
        }
        const char *expansion = expansion_of(piece[1]);
        end = stpcpy(end, expansion ? expansion : piece);
    }
    return NULL;
}

/* Returns the fields that a conversion sets, or -1 if it is unknown. */
static int fields_of(char conversion)
{
    static const struct {
        char conversions[8];
        int fields;
    } table[] = {{"Yy", YEAR},    {"mb", MONTH}, {"d", DAY},    {"jUW", MONTH | DAY},
                 {"HI", HOUR},    {"M", MINUTE}, {"S", SECOND}, {"s", 2 * SECOND - 1},
                 {"f", FRACTION}, {"Capuwz%", 0}};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        if (strchr(table[i].conversions, conversion))
            return table[i].fields;
    }
    return -1;
}

const char *time_format_compile(time_format *out, const char *format)
{
    const char *fault = expand(out, format);
    if (fault)
        return fault;

    bool uses[UCHAR_MAX + 1] = {false};
    int named = 0;
    out->day_follows_year = false;
    for (const char *next = out->text; (next = strchr(next, '%')); next += 2) {
        const int fields = fields_of(next[1]);
        if (next[1] == 'Z')
            return "strptime ignores the zone that %Z reads; use %z, or --tz";
        if (strchr("GgV", next[1]))
            return "strptime ignores the ISO week that %G and %V read";
        if (fields < 0)
            return "it has a conversion that strptime does not know";
        if (fields & named)
            return "it reads one field twice; %m is the month and %M the minute";
        out->day_follows_year |= fields == DAY && (named & (YEAR | MONTH)) == YEAR;
        named |= fields;
        uses[(unsigned char)next[1]] = true;
    }
    if (!(named & YEAR))
        return "found no year; it needs %Y for four digits or %y for two";
    if (named & (named + 1))
        return "it skips a field; %m is the month, %d the day, %H the hour and %M the minute";
    if (uses['I'] && !uses['p'])
        return "%I needs %p, to tell morning from evening; %H is the hour from 0 to 23";
    if ((uses['U'] || uses['W']) && !uses['a'] && !uses['u'] && !uses['w'])
        return "a week needs its day: %a, %u or %w";
    if (uses['s'] && uses['z'])
        return "%s counts from 1970 in UTC, so %z does not go with it";
    return NULL;
}

/* ---- The text ---- */

/* strptime has no %f, so this takes the fraction of a second out of both strings. */
static uint32_t take_fraction(char *text, char *format)
{
    char *mark = format;
    while ((mark = strchr(mark, '%')) && mark[1] != 'f')
        mark += 2;
    if (!mark)
        return 0;
    *mark = '\0';
    char *digits = strptime(text, format, &(struct tm){0});
    memmove(mark, mark + 2, strlen(mark + 2) + 1);
    if (!digits)
        return 0;

    const size_t count = strspn(digits, DIGITS);
    const uint32_t nanoseconds = billionths(digits, count);
    memmove(digits, digits + count, strlen(digits + count) + 1);
    return nanoseconds;
}

/* Whether the part of `text` from `start` to `end` says what `printed` does. A number may lack its
 * leading zeros, unless it touches another: 2026118 could be in January or November. */
static bool says_the_same(const char *printed, const char *text, const char *start, const char *end)
{
    while (isspace((unsigned char)*start))
        start++;
    const size_t width = strlen(printed);
    if ((size_t)(end - start) >= width)
        return strncasecmp(start, printed, width) == 0;
    const size_t zeros = width - (size_t)(end - start);
    return strspn(printed, "0") >= zeros && strncmp(start, printed + zeros, width - zeros) == 0 &&
           !isdigit((unsigned char)*end) && !(start > text && isdigit((unsigned char)start[-1]));
}

/* Returns the first conversion that does not print back as it was read, or 0. */
static char first_mismatch(const struct tm *fields, const char *format, const char *text)
{
    for (const char *start = text; *format;) {
        const char piece[3] = {format[0], (char)(format[0] == '%' ? format[1] : '\0')};
        format += piece[1] ? 2 : 1;
        const char *end = strptime(start, piece, &(struct tm){0});
        if (!end)
            return (char)(piece[1] ? piece[1] : '%');
        if (piece[1] && !strchr("sz%", piece[1])) {
            char printed[32];
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
            (void)strftime(printed, sizeof printed, piece, fields);
#pragma GCC diagnostic pop
            if (!says_the_same(printed, text, start, end))
                return piece[1];
        }
        start = end;
    }
    return 0;
}

static time_fit refuse_mismatch(uuidkit_diagnosis *why, char conversion)
{
    if (conversion == 'p')
        return refuse_time(why, "AM and PM need %I for the hour, not %H");
    if (strchr("auw", conversion))
        return refuse_time(why, "that date is another day of the week");
    return refuse_time(why, "by --time-format it is no real time, or lacks a leading zero");
}

time_fit read_by_format(written_time *out, const time_format *format, const char *text,
                        uuidkit_diagnosis *why)
{
    char rest[TIME_TEXT_SIZE], pattern[sizeof format->text];
    (void)stpcpy(rest, text);
    (void)stpcpy(pattern, format->text);
    out->time.nanoseconds = take_fraction(rest, pattern);

    struct tm fields = {.tm_mday = 1, .tm_gmtoff = LONG_MIN};
    const char *end = strptime(rest, pattern, &fields);
    if (!end || *end)
        return TIME_OTHER_NOTATION;
    if (fields.tm_year < 1000 - 1900)
        return refuse_time(why, "--time-format found no year of four digits; %y reads two");
    if (fields.tm_year > 9999 - 1900)
        return refuse_time(why, "that is after the year 9999; for milliseconds, give --time-format "
                                "unix-ms");

    const long offset = fields.tm_gmtoff;
    out->has_offset = offset != LONG_MIN;
    if (fields.tm_sec > 60 || (out->has_offset && labs(offset) >= SECONDS_PER_DAY))
        return refuse_time(why, "its second or its offset is out of range");

    /* The second stays out, so that a leap second does not carry into the other fields. */
    const int day = fields.tm_mday, second = fields.tm_sec;
    fields.tm_sec = 0;
    out->time.seconds = timegm(&fields) + second - (out->has_offset ? offset : 0);
    fields.tm_sec = second;
    if (fields.tm_mday != day)
        return refuse_time(why, "that month has no such day");
    const char mismatch = first_mismatch(&fields, pattern, rest);
    return mismatch ? refuse_mismatch(why, mismatch) : TIME_FITS;
}

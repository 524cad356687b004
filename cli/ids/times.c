#include "ids/times.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "ids/quantity.h"
#include "ids/time_format.h"
#include "ids/time_number.h"
#include "ids/time_words.h"
#include "ids/zone.h"
#include "io/message.h"
#include "options/arguments.h"

#define REPEATED_CHOICES "earlier later"
enum { EARLIER, LATER };

static const char *format_text, *repeated_text;
static const time_unit *unit;
static time_format format;
static int repeated_choice;

const option time_format_options[] = {
    {"time-format", 0, "FORMAT",
     "how times are written: a format for strptime, such as '%d/%m/%Y %H:%M', or the unit of a "
     "number",
     .text = &format_text, .names = time_unit_names},
    {"repeated-hour", 0, "WHICH", "which is meant when the clocks of --tz show a time twice",
     .text = &repeated_text, .choices = REPEATED_CHOICES},
    {0},
};

void times_setup(void)
{
    if (repeated_text)
        repeated_choice = choice_argument("--repeated-hour", repeated_text, REPEATED_CHOICES);
    if (!format_text)
        return;
    unit = time_unit_named(strcmp(format_text, "%s") == 0 ? "unix" : format_text);
    if (unit)
        return;
    const char *fault = strchr(format_text, '%')
                            ? time_format_compile(&format, format_text)
                            : "expected a format such as %d/%m/%Y, or a unit such as unix-ms";
    if (fault)
        fail_argument("--time-format", format_text, fault);
}

/* Turns what the zone's clocks showed into Unix time, where mktime would guess. `abbreviation`,
 * unless NULL, is what the zone must have been called then. */
static time_fit leave_zone(written_time *written, const char *abbreviation, uuidkit_diagnosis *why)
{
    const int64_t shown = written->time.seconds;
    const int64_t earlier = shown - zone_offset(shown - SECONDS_PER_DAY);
    const int64_t later = shown - zone_offset(shown + SECONDS_PER_DAY);
    bool fits_earlier = earlier == later || earlier + zone_offset(earlier) == shown;
    bool fits_later = earlier != later && later + zone_offset(later) == shown;
    if (!fits_earlier && !fits_later)
        return refuse_time(why, "the zone's clocks skip this time; add its offset from UTC");

    if (abbreviation) {
        fits_earlier = fits_earlier && zone_is_called(abbreviation, earlier);
        fits_later = fits_later && zone_is_called(abbreviation, later);
        if (!fits_earlier && !fits_later)
            return refuse_time(why, "zones share abbreviations; give --tz one that had this one "
                                    "then, such as America/New_York for EST");
    }
    if (fits_earlier && fits_later && !repeated_text)
        return refuse_time(why, "the zone's clocks show this time twice; add its offset from UTC, "
                                "or give --repeated-hour earlier or later");
    const bool take_later = fits_later && (!fits_earlier || repeated_choice == LATER);
    *written = (written_time){{take_later ? later : earlier, written->time.nanoseconds}, true};
    return TIME_FITS;
}

static bool parse(written_time *out, const char *text, size_t length, uuidkit_diagnosis *why)
{
    return uuidkit_parse_time(&out->time, &out->has_offset, text, length, why) == UUIDKIT_OK;
}

/* As the library reads it, or with a zone's abbreviation at its end. */
static time_fit read_year_first(written_time *out, const char *text, uuidkit_diagnosis *why)
{
    if (parse(out, text, strlen(text), why))
        return TIME_FITS;
    const char *space = strrchr(text, ' ');
    const size_t letters = space ? strspn(space + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") : 0;
    if (letters < 3 || space[1 + letters] || !parse(out, text, (size_t)(space - text), NULL) ||
        out->has_offset)
        return TIME_REFUSED;
    return leave_zone(out, space + 1, why);
}

static time_fit refuse_notation(uuidkit_diagnosis *why, const char *text)
{
    if (format_text)
        return refuse_time(why, "it does not fit --time-format");
    const size_t digits = strspn(text, DIGITS);
    if ((digits == 1 || digits == 2) && text[digits] && strchr("/.-", text[digits]) &&
        isdigit((unsigned char)text[digits + 1]))
        return refuse_time(why, "the order of day and month is unknown; give --time-format, such "
                                "as '%d/%m/%Y' or '%m/%d/%Y %H:%M'");
    return refuse_time(why, "expected a time such as 2026-10-08 22:30 or @1791498600; for other "
                            "spellings, give --time-format");
}

static time_fit read_any(written_time *out, const char *text, uuidkit_diagnosis *why)
{
    const bool by_format = format_text && !unit;
    time_fit fit =
        by_format ? read_by_format(out, &format, text, why) : read_as_number(out, unit, text, why);
    if (fit != TIME_OTHER_NOTATION)
        return fit;

    const size_t digits = strspn(text, DIGITS);
    if (*text == '@' || (digits == 4 && text[digits] && !(by_format && format.day_follows_year)))
        return read_year_first(out, text, why);

    char in_digits[2 * TIME_TEXT_SIZE];
    fit = month_to_digits(in_digits, text, why);
    if (fit == TIME_OTHER_NOTATION)
        return refuse_notation(why, text);
    return fit == TIME_FITS ? read_year_first(out, in_digits, why) : fit;
}

/* Adds a NUL, and makes plain the no-break spaces that programs put before AM and PM. */
static bool copy_text(char out[TIME_TEXT_SIZE], const char *text, size_t length)
{
    if (length >= TIME_TEXT_SIZE || memchr(text, '\0', length))
        return false;
    *(char *)mempcpy(out, text, length) = '\0';
    static const char *const spaces[] = {"\u00a0", "\u202f"};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
        for (char *space; (space = strstr(out, spaces[i]));) {
            const char *rest = space + strlen(spaces[i]);
            *space = ' ';
            memmove(space + 1, rest, strlen(rest) + 1);
        }
    }
    return true;
}

bool time_read(uuidkit_instant *out, const char *text, size_t length, uuidkit_diagnosis *why)
{
    for (; length > 0 && isspace((unsigned char)text[0]); length--)
        text++;
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;

    uuidkit_diagnosis unwanted;
    why = why ? why : &unwanted;
    written_time written = {0};
    time_fit fit = TIME_FITS;
    /* Nearly every time is of the library's own notation, which needs no copy. */
    if (format_text || !parse(&written, text, length, NULL)) {
        char copy[TIME_TEXT_SIZE] = "";
        fit = copy_text(copy, text, length) ? read_any(&written, copy, why)
                                            : refuse_notation(why, "");
    }
    if (fit == TIME_FITS && !written.has_offset)
        fit = leave_zone(&written, NULL, why);
    *out = written.time;
    return fit == TIME_FITS;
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
    const bool is_number = unit && sign == text && !text[strspn(text, "-." DIGITS)];
    if ((*sign == '-' || *sign == '+') && !is_number) {
        double seconds = duration_within(name, text, sign + 1);
        if (seconds > 1e12)
            fail_argument(name, text, "no id holds a time that far from now");
        return from_now(*sign == '-' ? -seconds : seconds);
    }

    uuidkit_instant time;
    uuidkit_diagnosis why;
    if (time_read(&time, text, strlen(text), &why))
        return time;
    const char *suffix = text + strspn(text, DIGITS);
    if (suffix > text && strlen(suffix) == 1 && strchr("smhdwy", *suffix))
        fail_usage("%s %s: for that long ago, write -%s", name, quoted(text, strlen(text)), text);
    fail_argument(name, text, why.message);
}

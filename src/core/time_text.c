/* Times and offsets as text. */
#include "core/ascii.h"
#include "core/calendar.h"
#include "core/diagnosis.h"

/* ---- Writing ------------------------------------------------------------------------------ */

INLINE char *write_field(char *out, char before, uint32_t value)
{
    out[0] = before;
    out[1] = (char)('0' + value / 10);
    out[2] = (char)('0' + value % 10);
    return out + 3;
}

/* Writes the three last pairs of the eight `digits`, each after its own separator. */
INLINE char *write_three_fields(char *out, const char digits[8], const char separators[3])
{
    UNROLLED
    for (size_t i = 0; i < 3; i++) {
        out[3 * i] = separators[i];
        memcpy(out + 3 * i + 1, digits + 2 * i + 2, 2);
    }
    return out + 9;
}

size_t uuidkit_format_time(char out[UUIDKIT_TIME_SIZE], uuidkit_instant time,
                           int32_t utc_offset_minutes, int decimals)
{
    const int64_t shift = (int64_t)utc_offset_minutes * 60;
    out[0] = '\0';
    if (utc_offset_minutes < -MAX_OFFSET_MINUTES || utc_offset_minutes > MAX_OFFSET_MINUTES ||
        decimals < 0 || decimals > 9 || time.nanoseconds >= NANOSECONDS_PER_SECOND ||
        time.seconds < UNIX_SECONDS_AT_YEAR_0 - shift ||
        time.seconds >= UNIX_SECONDS_AT_YEAR_100000 - shift)
        return 0;

    const struct civil_time civil = civil_from_unix(time.seconds + shift);
    char date[8], clock[8], *end = out;
    write_eight_digits(date, civil.year % 10000 * 10000 + civil.month * 100 + civil.day);
    write_eight_digits(clock, civil.hour * 10000 + civil.minute * 100 + civil.second);
    if (civil.year > 9999)
        *end++ = (char)('0' + civil.year / 10000);
    memcpy(end, date, 4);
    end[4] = end[7] = '-';
    memcpy(end + 5, date + 4, 2);
    memcpy(end + 8, date + 6, 2);
    end = write_three_fields(end + 10, clock, "T::");

    if (decimals > 0) {
        end[0] = '.';
        write_eight_digits(end + 1, time.nanoseconds / 10);
        end[9] = (char)('0' + time.nanoseconds % 10);
        end += 1 + decimals;
    }
    if (utc_offset_minutes == 0) {
        *end++ = 'Z';
    } else {
        const uint32_t minutes = (uint32_t)(shift < 0 ? -utc_offset_minutes : utc_offset_minutes);
        end = write_field(end, shift < 0 ? '-' : '+', minutes / 60);
        end = write_field(end, ':', minutes % 60);
    }
    *end = '\0';
    return (size_t)(end - out);
}

/* ---- Reading ------------------------------------------------------------------------------ */

/* Each read_ function returns false once it has said why. */
struct reader {
    const char *text;
    size_t length, at;
    uuidkit_diagnosis *why;
};

INLINE char peek(const struct reader *in)
{
    return (char)(in->at < in->length ? in->text[in->at] : '\0');
}

INLINE bool take(struct reader *in, char c)
{
    const bool found = peek(in) == c;
    in->at += found;
    return found;
}

INLINE bool take_word(struct reader *in, const char *word)
{
    const bool found =
        in->at < in->length && starts_with_word(in->text + in->at, in->length - in->at, word);
    in->at += found ? strlen(word) : 0;
    return found;
}

/* Programs put no-break spaces, U+00A0 and U+202F, before AM and PM. */
INLINE bool take_spaces(struct reader *in)
{
    const size_t start = in->at;
    while (take(in, ' ') ||
           (peek(in) & 0x80 && (take_word(in, "\xc2\xa0") || take_word(in, "\xe2\x80\xaf"))))
        continue;
    return in->at > start;
}

/* Returns how many digits there were, up to `most`. */
INLINE size_t take_digits(struct reader *in, uint64_t *value, size_t most)
{
    size_t count = 0;
    *value = 0;
    UNROLLED
    for (; count < most; count++) {
        if (!ascii_is_digit(peek(in)))
            break;
        *value = *value * 10 + (uint64_t)(in->text[in->at++] - '0');
    }
    return count;
}

INLINE bool expected(const struct reader *in, const char *what)
{
    uk_refuse_byte(in->why, in->text, in->length, in->at, what);
    return false;
}

INLINE bool read_end(const struct reader *in)
{
    return in->at == in->length || expected(in, "the end");
}

/* Reads two digits, or one if that is the `least`, as a number from `lowest` to `highest`. */
INLINE bool read_field(struct reader *in, uint32_t *out, const char *name, size_t least,
                       uint32_t lowest, uint32_t highest)
{
    const size_t start = in->at;
    uint64_t value;
    if (take_digits(in, &value, 2) < least)
        return expected(in, "a digit");
    *out = (uint32_t)value;
    if (*out >= lowest && *out <= highest)
        return true;
    uk_refuse(in->why, start, "the %s is %u, not %u to %u", name, (unsigned)*out, (unsigned)lowest,
              (unsigned)highest);
    return false;
}

/* Digits past the ninth are dropped. */
INLINE bool read_fraction(struct reader *in, uint32_t *nanoseconds)
{
    static const uint32_t scale[] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    if (!take(in, '.') && !take(in, ','))
        return true;
    uint64_t value;
    const size_t count = take_digits(in, &value, 9);
    if (count == 0)
        return expected(in, "a digit");
    *nanoseconds = (uint32_t)value * scale[count - 1];
    while (ascii_is_digit(peek(in)))
        in->at++;
    return true;
}

INLINE bool read_offset(struct reader *in, int32_t *minutes_east)
{
    if (take_word(in, "z") || take_word(in, "utc") || take_word(in, "gmt"))
        return true;
    const bool west = take(in, '-');
    if (!west && !take(in, '+'))
        return expected(in, "an offset such as Z or +08:00");
    uint32_t hours, minutes = 0;
    if (!read_field(in, &hours, "offset's hour", 1, 0, 23))
        return false;
    if ((take(in, ':') || ascii_is_digit(peek(in))) &&
        !read_field(in, &minutes, "offset's minute", 2, 0, 59))
        return false;
    *minutes_east = (int32_t)(hours * 60 + minutes) * (west ? -1 : 1);
    return true;
}

/* Passes over text from `open` to `close`, if it is next. */
INLINE bool take_enclosed(struct reader *in, char open, char close)
{
    const char *end =
        peek(in) == open ? memchr(in->text + in->at, close, in->length - in->at) : NULL;
    if (end)
        in->at = (size_t)(end + 1 - in->text);
    return end != NULL;
}

/* Passes over what Go prints after an offset: " EST" or " +08", and then " m=+0.004". */
static void take_go_suffix(struct reader *in, int32_t offset)
{
    struct reader name = *in;
    name.why = NULL;
    int32_t again = 0;
    while (peek(&name) >= 'A' && peek(&name) <= 'Z')
        name.at++;
    if (name.at - in->at >= 3 ||
        (name.at == in->at && read_offset(&name, &again) && again == offset))
        in->at = name.at;
    if (take_word(in, " m=+") || take_word(in, " m=-")) {
        while (ascii_is_digit(peek(in)) || peek(in) == '.')
            in->at++;
    }
}

/* An offset, with the zone's name that programs print beside it: "GMT-0500 (EST)", "Z[UTC]" or
 * "-0500 EST". The offset decides, so the name is not looked up. */
static bool read_zone(struct reader *in, int32_t *offset)
{
    const bool is_utc = take_word(in, "utc") || take_word(in, "gmt");
    if ((!is_utc || peek(in) == '+' || peek(in) == '-') && !read_offset(in, offset))
        return false;
    const bool in_digits = ascii_is_digit(in->text[in->at - 1]);
    while (take_enclosed(in, '[', ']'))
        continue;
    const size_t end = in->at;
    if (take(in, ' ') && !take_enclosed(in, '(', ')') && in_digits)
        take_go_suffix(in, *offset);
    if (in->at == end + 1)
        in->at = end;
    return true;
}

INLINE bool read_date(struct reader *in, struct civil_time *time)
{
    uint64_t year;
    const size_t digits = take_digits(in, &year, 5);
    const char separator = peek(in);
    /* A spreadsheet's count of days has five digits, and perhaps a fraction. */
    if (digits > 0 &&
        (in->at == in->length || ascii_is_digit(separator) || (digits == 5 && separator == '.'))) {
        uk_refuse(in->why, 0,
                  "a bare number is ambiguous: write YYYY-MM-DD, or @ and Unix seconds");
        return false;
    }
    if (digits < 4) {
        uk_refuse(in->why, 0, "expected a date that starts with its year, such as 2026-04-03");
        return false;
    }
    if (!take(in, '-') && !take(in, '/') && !take(in, '.'))
        return expected(in, "'-' after the year");
    time->year = (uint32_t)year;
    return read_field(in, &time->month, "month", 1, 1, 12) &&
           (take(in, separator) || expected(in, "the same separator, and a day")) &&
           read_field(in, &time->day, "day", 1, 1, days_in_month(time->year, time->month));
}

INLINE bool read_clock(struct reader *in, struct civil_time *time, uint32_t *nanoseconds)
{
    const size_t start = in->at;
    if (!read_field(in, &time->hour, "hour", 1, 0, 23) ||
        !(take(in, ':') || expected(in, "':' after the hour")) ||
        !read_field(in, &time->minute, "minute", 2, 0, 59))
        return false;
    if (take(in, ':') &&
        !(read_field(in, &time->second, "second", 2, 0, 60) && read_fraction(in, nanoseconds)))
        return false;

    take_spaces(in);
    const bool afternoon = take_word(in, "pm");
    if (afternoon || take_word(in, "am")) {
        if (time->hour < 1 || time->hour > 12) {
            uk_refuse(in->why, start, "with AM or PM the hour is 1 to 12");
            return false;
        }
        time->hour = time->hour % 12 + (afternoon ? 12 : 0);
        take_spaces(in);
    }
    return true;
}

INLINE bool read_civil(struct reader *in, uuidkit_instant *out, bool *has_offset)
{
    struct civil_time time = {0};
    if (!read_date(in, &time))
        return false;
    if (take_word(in, "t") || (take_spaces(in) && ascii_is_digit(peek(in)))) {
        if (!read_clock(in, &time, &out->nanoseconds))
            return false;
    } else if (ascii_is_digit(in->text[in->at - 1]) && in->at < in->length && peek(in) != '+' &&
               ascii_to_lower(peek(in)) != 'z') {
        /* In "2026-04-03-05", the last part is as likely an hour as an offset. */
        return expected(in, "'T' or a space after the date");
    }

    int32_t offset = 0;
    *has_offset = in->at < in->length;
    if (*has_offset && !read_zone(in, &offset))
        return false;
    out->seconds = unix_from_civil(time) - (int64_t)offset * 60;
    /* Unix time has no leap seconds: one reads as the second after it. */
    if (time.second == 60 && *has_offset && out->seconds % SECONDS_PER_DAY != 0) {
        uk_refuse(in->why, 0, "second 60 is a leap second, which comes only after 23:59:59 UTC");
        return false;
    }
    return true;
}

INLINE bool read_unix(struct reader *in, uuidkit_instant *out)
{
    const bool negative = take(in, '-');
    uint64_t seconds;
    if (take_digits(in, &seconds, 19) == 0)
        return expected(in, "a digit");
    if (!read_fraction(in, &out->nanoseconds))
        return false;
    /* No id holds the year 11476, and as milliseconds this is 1979. */
    if (seconds >= INT64_C(300000000000)) {
        uk_refuse(in->why, 1,
                  "as seconds that is past any id's time; if it is milliseconds or finer, put a "
                  "point before those digits");
        return false;
    }
    out->seconds = negative ? -(int64_t)seconds : (int64_t)seconds;
    if (negative && out->nanoseconds > 0) {
        out->seconds--;
        out->nanoseconds = NANOSECONDS_PER_SECOND - out->nanoseconds;
    }
    if (out->seconds >= UNIX_SECONDS_AT_YEAR_0)
        return true;
    uk_refuse(in->why, 1, "that many seconds from 1970 is before the year 0");
    return false;
}

uuidkit_status uuidkit_parse_offset(int32_t *out, const char *text, size_t length,
                                    uuidkit_diagnosis *why)
{
    struct reader in = {text, length, 0, why};
    int32_t offset = 0;
    const bool valid = read_offset(&in, &offset) && read_end(&in);
    *out = valid ? offset : 0;
    return valid ? UUIDKIT_OK : UUIDKIT_ERROR_SYNTAX;
}

uuidkit_status uuidkit_parse_time(uuidkit_instant *out, bool *has_offset, const char *text,
                                  size_t length, uuidkit_diagnosis *why)
{
    struct reader in = {text, length, 0, why};
    uuidkit_instant time = {0};
    bool absolute = true;
    const bool valid =
        (take(&in, '@') ? read_unix(&in, &time) : read_civil(&in, &time, &absolute)) &&
        read_end(&in);
    *out = valid ? time : (uuidkit_instant){0};
    if (has_offset)
        *has_offset = valid && absolute;
    return valid ? UUIDKIT_OK : UUIDKIT_ERROR_SYNTAX;
}

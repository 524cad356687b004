#include "ids/time_number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct time_unit {
    char name[16];
    size_t usual_digits; /* of a time in this century */
    int day_of_1970;     /* for a count of days; else 0 */
};

enum { DIGITS_OF_SECONDS = 10 };

static const time_unit units[] = {{"unix", 10, 0},     {"unix-ms", 13, 0},
                                  {"unix-us", 16, 0},  {"unix-ns", 19, 0},
                                  {"excel", 5, 25569}, {"excel-1904", 5, 24107}};
enum { UNITS = sizeof units / sizeof *units };

const char *time_unit_names(unsigned index)
{
    return index < UNITS ? units[index].name : NULL;
}

const time_unit *time_unit_named(const char *name)
{
    for (size_t i = 0; i < UNITS; i++) {
        if (strcasecmp(units[i].name, name) == 0)
            return &units[i];
    }
    return NULL;
}

typedef struct {
    bool negative;
    const char *whole, *decimals;
    size_t whole_count, decimal_count;
} decimal;

static bool split_decimal(decimal *out, const char *text)
{
    out->negative = *text == '-';
    out->whole = text + out->negative;
    out->whole_count = strspn(out->whole, DIGITS);
    const char *point = out->whole + out->whole_count;
    /* A comma before three digits may part thousands. */
    out->decimals = point + (*point == '.' || (*point == ',' && strlen(point) != 4));
    out->decimal_count = strspn(out->decimals, DIGITS);
    return out->whole_count > 0 && !out->decimals[out->decimal_count];
}

static const time_unit *usual_unit(const decimal *number)
{
    for (size_t i = 0; i < UNITS; i++) {
        if (units[i].usual_digits == number->whole_count)
            return &units[i];
    }
    return NULL;
}

static time_fit suggest(uuidkit_diagnosis *why, const char *fault, const time_unit *unit)
{
    char cause[sizeof why->message];
    (void)snprintf(cause, sizeof cause, "%s; give --time-format %s", fault,
                   unit ? unit->name : "unix, unix-ms, excel, or one such as %Y%m%d");
    return refuse_time(why, cause);
}

/* Moves the decimal point to make seconds, so that no digit is lost to floating point. */
static time_fit read_unix(written_time *out, const time_unit *unit, const decimal *number,
                          uuidkit_diagnosis *why)
{
    const size_t shift = unit->usual_digits - DIGITS_OF_SECONDS;
    char digits[2 * TIME_TEXT_SIZE], text[2 * TIME_TEXT_SIZE];
    (void)snprintf(digits, sizeof digits, "0%.*s%.*s%.9s0", (int)shift, "000000000",
                   (int)number->whole_count, number->whole, number->decimals);
    const int point = 1 + (int)number->whole_count;
    const int zeros = (int)strspn(digits, "0");
    const int first = zeros < point ? zeros : point - 1;
    const int length = snprintf(text, sizeof text, "@%s%.*s.%.9s", number->negative ? "-" : "",
                                point - first, digits + first, digits + point);
    return uuidkit_parse_time(&out->time, &out->has_offset, text, (size_t)length, why) == UUIDKIT_OK
               ? TIME_FITS
               : TIME_REFUSED;
}

static time_fit read_days(written_time *out, const time_unit *unit, const decimal *number,
                          uuidkit_diagnosis *why)
{
    /* Excel counts a 29 February 1900 and LibreOffice does not, so they differ before March. */
    enum { FIRST_AGREED_DAY = 61 };
    const long day = strtol(number->whole, NULL, 10);
    if (number->negative || day < FIRST_AGREED_DAY)
        return refuse_time(why, "a spreadsheet's date is a count of days from 61 to 99999");

    /* Spreadsheets keep milliseconds, and a third of a day has no exact decimals. */
    const uint64_t share = billionths(number->decimals, number->decimal_count);
    const uint64_t ms = (share * SECONDS_PER_DAY + 500000) / 1000000;
    out->time.seconds = (int64_t)(day - unit->day_of_1970) * SECONDS_PER_DAY + (int64_t)(ms / 1000);
    out->time.nanoseconds = (uint32_t)(ms % 1000 * 1000000);
    out->has_offset = false;
    return TIME_FITS;
}

time_fit read_as_number(written_time *out, const time_unit *unit, const char *text,
                        uuidkit_diagnosis *why)
{
    decimal number;
    if (!split_decimal(&number, text))
        return TIME_OTHER_NOTATION;
    const time_unit *usual = usual_unit(&number);
    if (!unit)
        return suggest(why, "a bare number is ambiguous", usual);
    if (usual && usual->usual_digits != unit->usual_digits && !usual->day_of_1970)
        return suggest(why, "the number looks like a time in another unit", usual);
    if (number.whole_count > unit->usual_digits)
        return suggest(why, "the number is too large for that unit", NULL);
    return (unit->day_of_1970 ? read_days : read_unix)(out, unit, &number, why);
}

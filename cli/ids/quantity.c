#include "ids/quantity.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/output.h"
#include "options/arguments.h"

enum { NAMES = 3, UNITS = 7, DAY = 86400 };

static const struct {
    char names[NAMES][12];
    double seconds;
} units[UNITS] = {
    {{"year", "yr", "y"}, 365.25 * (double)DAY},
    {{"week", "wk", "w"}, 7 * DAY},
    {{"day", "day", "d"}, DAY},
    {{"hour", "hr", "h"}, 3600},
    {{"minute", "min", "m"}, 60},
    {{"second", "sec", "s"}, 1},
    {{"millisecond", "msec", "ms"}, 1e-3},
};

/* Returns the seconds in a unit, or 0. Letter case matters, since 1M is a month to some. */
static double unit_seconds(const char *word, size_t length)
{
    if (length > 2 && word[length - 1] == 's')
        length--;
    for (size_t i = 0; i < UNITS; i++) {
        for (size_t j = 0; j < NAMES; j++) {
            if (strlen(units[i].names[j]) == length && memcmp(units[i].names[j], word, length) == 0)
                return units[i].seconds;
        }
    }
    return 0;
}

double duration_within(const char *name, const char *text, const char *start)
{
    double seconds = 0;
    do {
        char *word;
        double amount = strtod(start, &word);
        word += strspn(word, " ");
        size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz");
        double unit = unit_seconds(word, length);
        seconds += amount * unit;
        if (!isdigit((unsigned char)*start) || unit == 0 || !isfinite(seconds))
            fail_argument(name, text,
                          "expected a duration such as 90s or 1h30m, in ms, s, m, h, d, w or y");
        start = word + length + strspn(word + length, " ");
    } while (*start);
    return seconds;
}

void print_number(double number, bool rough)
{
    char text[32];
    (void)snprintf(text, sizeof text, rough ? "%.1e" : "%.11e", number);
    double rounded = strtod(text, NULL);
    if (rounded == 0 || (rounded >= 1e-3 && rounded < 1e6)) {
        output_printf("%.12g", rounded);
        return;
    }
    const char *exponent = strchr(text, 'e');
    const char *end = exponent;
    while (end[-1] == '0')
        end--;
    end -= end[-1] == '.';
    output_printf("%.*se%ld", (int)(end - text), text, strtol(exponent + 1, NULL, 10));
}

void print_duration(double seconds)
{
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    print_number(seconds / units[unit].seconds, true);
    output_printf(" %s%s", units[unit].names[0], seconds == 1 ? "" : "s");
}

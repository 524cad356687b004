#include "ids/time_words.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

/* Returns the text after the day and the month, or NULL. */
static const char *read_day_and_month(struct tm *fields, const char *text)
{
    static const char *const formats[] = {"%d %b", "%d-%b", "%d/%b", "%b %d"};
    const char *rest = NULL;
    for (size_t i = 0; i < sizeof formats / sizeof *formats && !rest; i++)
        rest = strptime(text, formats[i], fields);
    return rest && !isalnum((unsigned char)*rest) ? rest : NULL;
}

static bool is_year(const char *text)
{
    return strspn(text, DIGITS) == 4 && *text != '0';
}

/* The year comes next or, as date(1) and git print it, as a word after the time of day. */
static const char *find_year(const char *rest)
{
    if (*rest && strchr("-/", *rest))
        return is_year(rest + 1) ? rest + 1 : NULL;
    for (; *rest; rest++) {
        if (strchr(" ,", *rest) && is_year(rest + 1))
            return rest + 1;
    }
    return NULL;
}

time_fit month_to_digits(char out[2 * TIME_TEXT_SIZE], const char *text, uuidkit_diagnosis *why)
{
    struct tm date = {0}, named = {0};
    const char *after_weekday = strptime(text, "%a", &named);
    if (after_weekday)
        text = after_weekday + strspn(after_weekday, ", ");
    const char *rest = read_day_and_month(&date, text);
    const char *year = rest ? find_year(rest) : NULL;
    if (!year)
        return TIME_OTHER_NOTATION;

    const char *between = rest + strspn(rest, " ,-/"), *after = year + 4;
    if (between == year) {
        after += strspn(after, ":, ");
        after += strncmp(after, "at ", 3) == 0 ? 3 : 0;
    }
    const int between_length = between == year ? 0 : (int)(year - 1 - between);
    (void)snprintf(out, 2 * (size_t)TIME_TEXT_SIZE, "%.4s-%02d-%02d %.*s%s", year, date.tm_mon + 1,
                   date.tm_mday, between_length, between, after);

    const int day = date.tm_mday;
    (void)strptime(year, "%Y", &date);
    (void)timegm(&date);
    if (date.tm_mday != day)
        return refuse_time(why, "that month has no such day");
    if (after_weekday && named.tm_wday != date.tm_wday)
        return refuse_time(why, "that date is another day of the week");
    return TIME_FITS;
}

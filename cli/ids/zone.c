#include "ids/zone.h"

#include <limits.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "io/message.h"
#include "options/arguments.h"

static const char *zone_text;
static bool zone_has_rules;
static int32_t fixed_offset_minutes;

const option zone_options[] = {
    {"tz", 0, "ZONE",
     "the zone of times shown, and of times given without an offset: a name such as Europe/Paris, "
     "an offset, or local; by default UTC",
     .text = &zone_text},
    {0},
};

/* The C library takes a zone that it cannot find for UTC, in silence. */
static bool is_zone_file(const char *name)
{
    const char *folder = getenv("TZDIR");
    if (name[0] == '/')
        folder = "";
    else if (!folder || !*folder)
        folder = "/usr/share/zoneinfo";
    char path[PATH_MAX], magic[4];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool is_zone = fread(magic, sizeof magic, 1, file) == 1 && memcmp(magic, "TZif", 4) == 0;
    (void)fclose(file);
    return is_zone;
}

/* Whether it is a rule of POSIX, such as CET-1CEST,M3.5.0,M10.5.0/3. */
static bool is_zone_rule(const char *text)
{
#define NAME "([A-Za-z]{3,}|<[-+A-Za-z0-9]{3,}>)"
#define OFFSET "[-+]?([01]?[0-9]|2[0-4])(:[0-5]?[0-9]){0,2}"
#define CHANGE ",(J?[0-9]+|M[0-9]+\\.[1-5]\\.[0-6])(/[-+]?[0-9:]+)?"
    regex_t rule;
    if (regcomp(&rule, "^" NAME OFFSET "(" NAME "(" OFFSET ")?(" CHANGE CHANGE ")?)?$",
                REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    const bool matches = regexec(&rule, text, 0, NULL, 0) == 0;
    regfree(&rule);
    return matches;
}

static void check_local_zone(void)
{
    const char *name = getenv("TZ");
    if (!name)
        return;
    name += *name == ':';
    if (*name && strcmp(name, "UTC") != 0 && !is_zone_file(name) && !is_zone_rule(name))
        fail_usage("--tz local: TZ is %s, an unknown zone; expected a name such as Europe/Paris",
                   quoted(name, strlen(name)));
}

void zone_setup(void)
{
    if (!zone_text || uuidkit_parse_offset(&fixed_offset_minutes, zone_text, strlen(zone_text),
                                           NULL) == UUIDKIT_OK)
        return;
    if (strcasecmp(zone_text, "local") == 0)
        check_local_zone();
    else if (zone_text[0] == '/' || !is_zone_file(zone_text) || setenv("TZ", zone_text, 1) != 0)
        fail_argument("--tz", zone_text,
                      "unknown zone; expected a name such as Europe/Paris, an offset, or local");
    tzset();
    zone_has_rules = true;
}

bool zone_is_called(const char *abbreviation, int64_t seconds)
{
    struct tm local;
    return zone_has_rules && localtime_r(&(time_t){seconds}, &local) &&
           strcmp(local.tm_zone, abbreviation) == 0;
}

int32_t zone_offset(int64_t seconds)
{
    if (!zone_has_rules)
        return fixed_offset_minutes * 60;

    /* Neighbouring ids mostly share a second. */
    static int64_t last_seconds = INT64_MIN;
    static int32_t last_offset;
    if (seconds != last_seconds) {
        struct tm local;
        last_offset = localtime_r(&(time_t){seconds}, &local) ? (int32_t)local.tm_gmtoff : 0;
        last_seconds = seconds;
    }
    return last_offset;
}

size_t time_write(char out[UUIDKIT_TIME_SIZE], uuidkit_instant time, int decimals)
{
    /* Neighbouring ids mostly share a second, and then only the fraction is new. */
    static struct {
        int64_t seconds;
        int decimals;
        size_t length, point; /* a length of 0 means that there is no text yet */
        char text[UUIDKIT_TIME_SIZE];
    } last;
    if (last.length == 0 || time.seconds != last.seconds || decimals != last.decimals) {
        last.length =
            uuidkit_format_time(last.text, time, zone_offset(time.seconds) / 60, decimals);
        /* An offset can carry the first hours of year 0 to a year that RFC 3339 cannot write. */
        if (last.length == 0)
            return (size_t)(stpcpy(out, "before year 0") - out);
        last.seconds = time.seconds;
        last.decimals = decimals;
        last.point = strlen("2026-10-08T22:30:39") + (last.text[4] != '-');
    }

    static const uint32_t unit[] = {1000000000, 100000000, 10000000, 1000000, 100000,
                                    10000,      1000,      100,      10,      1};
    memcpy(out, last.text, sizeof last.text);
    uint32_t fraction = time.nanoseconds / unit[decimals];
    for (char *digit = out + last.point + decimals; digit > out + last.point; fraction /= 10)
        *digit-- = (char)('0' + fraction % 10);
    return last.length;
}

size_t time_width(void)
{
    return strlen("2026-10-08T22:30:39.1234567") + strlen(zone_text ? "+08:00" : "Z");
}

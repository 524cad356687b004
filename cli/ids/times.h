/* Reads times as people type them, in the zone that --tz names or else in UTC. */
#ifndef CLI_TIMES_H
#define CLI_TIMES_H

#include "options/command.h"

extern const option time_format_options[]; /* --time-format, --repeated-hour */

/* Reads a time from data: by --time-format if given and it fits, else as uuidkit_parse_time does,
 * else with its month as a word. Spaces around it are ignored. A local time that the zone skips is
 * refused, and so is one that it repeats, unless --repeated-hour chooses. `why` may be NULL. */
bool time_read(uuidkit_instant *out, const char *text, size_t length, uuidkit_diagnosis *why);

/* The same for an option, which may also be "now" or relative to it, such as "-10m". It exits as
 * wrong usage on failure. "now" is one instant for the whole run. */
uuidkit_instant time_argument(const char *name, const char *text);

/* Applies the options. main calls it before any subcommand runs. */
void times_setup(void);

static inline bool time_before(uuidkit_instant a, uuidkit_instant b)
{
    return a.seconds < b.seconds || (a.seconds == b.seconds && a.nanoseconds < b.nanoseconds);
}

#endif

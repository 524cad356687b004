/* The zone that --tz names, or else UTC, and times as they are shown in it. */
#ifndef CLI_ZONE_H
#define CLI_ZONE_H

#include "options/command.h"

extern const option zone_options[]; /* --tz */

/* Applies --tz. main calls it before any subcommand runs. */
void zone_setup(void);

/* Returns the zone's offset at that time, in seconds east of UTC. */
int32_t zone_offset(int64_t seconds);

/* Whether the zone had this abbreviation, such as "CEST", at that time. */
bool zone_is_called(const char *abbreviation, int64_t seconds);

/* Writes RFC 3339 and a NUL, and returns the length. */
size_t time_write(char out[UUIDKIT_TIME_SIZE], uuidkit_instant time, int decimals);

/* Returns the length of the longest usual time that time_write gives. */
size_t time_width(void);

#endif

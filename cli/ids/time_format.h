/* Reads times by a format of strptime(3), which alone would ignore or bend parts of them. */
#ifndef CLI_TIME_FORMAT_H
#define CLI_TIME_FORMAT_H

#include "ids/written_time.h"

typedef struct {
    char text[4 * TIME_TEXT_SIZE]; /* with single conversions only, and no flags */
    bool day_follows_year;         /* as in %Y/%d/%m, whose dates look like ISO ones */
} time_format;

/* Returns NULL, or why the format cannot give the right time. */
const char *time_format_compile(time_format *out, const char *format);

time_fit read_by_format(written_time *out, const time_format *format, const char *text,
                        uuidkit_diagnosis *why);

#endif

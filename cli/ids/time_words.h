/* Dates whose month is an English word. With the year in full, no order of the parts is in doubt.
 */
#ifndef CLI_TIME_WORDS_H
#define CLI_TIME_WORDS_H

#include "ids/written_time.h"

/* Writes the text again with its date as YYYY-MM-DD, for uuidkit_parse_time to read. */
time_fit month_to_digits(char out[2 * TIME_TEXT_SIZE], const char *text, uuidkit_diagnosis *why);

#endif

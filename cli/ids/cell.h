/* What documents, programs and spreadsheets do to an id that stands alone in a line or a cell. */
#ifndef CLI_CELL_H
#define CLI_CELL_H

#include "uuidkit.h"

/* Returns the text without the spaces and quotes around it, a comma or semicolon after it, or the
 * guard by which a spreadsheet keeps it as text: ="..." or a leading apostrophe. */
uuidkit_name trim_id(const char *text, size_t length);

/* Whether the text is a long number of which a spreadsheet has kept 15 digits or fewer, as in
 * 1.23457E+18 or 20240501093142300000000000000000. */
bool is_rounded_number(const char *text, size_t length);

#endif

/* Rows below the header that look like no data: totals, notes, and the header again. */
#ifndef CLI_STAMP_TOTALS_H
#define CLI_STAMP_TOTALS_H

#include "commands/stamp/csv_file.h"

typedef struct {
    size_t width;         /* without the column of ids */
    size_t first;         /* the first column that is not that of the ids */
    text_buffer names[2]; /* of it and the next; empty with no header */
    bool after_blank;     /* the caller sets it at an empty row; a row of data clears it */
    bool after_label;     /* the last row of data had its first cell filled */
} totals_finder;

void totals_open(totals_finder *finder, size_t width, size_t id_column);
void totals_learn_header(totals_finder *finder, const record_reader *header);
void totals_close(totals_finder *finder);

/* Returns what a row that is not empty looks like, such as "a row of totals", or NULL for data. */
const char *totals_judge(totals_finder *finder, const record_reader *row, size_t reach);

#endif

/* The first rows of a file as one separator parts them, and the steps of find_table that use them.
 * Those that take `file`, a name for messages, report any fault and return false. */
#ifndef CLI_STAMP_SAMPLE_H
#define CLI_STAMP_SAMPLE_H

#include "commands/stamp/stamp.h"

enum { SAMPLE_ROWS = 200 };

/* A row that is not blank. */
typedef struct {
    size_t offset;
    uint64_t line, lines;
    size_t cells, reach;
    size_t names; /* how many of the job's columns it names */
    bool after_blank;
} sampled_row;

typedef struct {
    span text;
    char separator;
    sampled_row rows[SAMPLE_ROWS];
    size_t count;
    size_t width;  /* the commonest reach */
    size_t header; /* the row that is taken for it */

    record_status fault; /* that ended the sample, or RECORD_READ */
    uint64_t fault_line;
} sample;

static inline void reread_row(record_reader *record, const sample *sampled, size_t row)
{
    (void)read_record(record, sampled->text.text + sampled->rows[row].offset,
                      sampled->text.text + sampled->text.length, true);
}

/* Lines that programs put above a table. */
typedef struct {
    size_t length;
    uint64_t lines;
    char separator; /* the one that they name, or 0 */
} preamble;

/* Also refuses text that is in another format. */
bool read_preamble(preamble *out, span text, const char *file);

/* Stores the table's width and columns, from its first row. */
bool find_columns(csv_table *table, const sample *sampled, const stamp_job *job, const char *file);

/* Refuses a header that may be data, or may have more rows. */
bool confirm_header(csv_table *table, const sample *sampled, const stamp_job *job,
                    const char *file);

#endif

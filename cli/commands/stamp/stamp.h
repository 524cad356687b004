/* The steps of `uuidkit stamp`: find the table in a file, then copy it with ids added. */
#ifndef CLI_STAMP_H
#define CLI_STAMP_H

#include "commands/stamp/csv_file.h"
#include "commands/stamp/destination.h"

typedef struct {
    uuidkit_layout layout;
    uuidkit_spelling spelling;
    const char *id_column;

    /* The columns that are read: those of the key, then that of the time if there is one. */
    const span *columns;
    size_t key_count;
    bool dated;
    uuidkit_id ns;
    bool ignore_case;

    char separator;       /* 0 to find it */
    uint64_t header_line; /* 0 to find it */
} stamp_job;

typedef struct {
    char separator;
    size_t header_offset; /* in the input's data */
    uint64_t header_line;
} table_start;

typedef struct {
    uint64_t made, kept;
    bool added_column;
} stamp_tally;

/* Each reports any fault and returns false. */

/* Looks at the start of a file that has just been opened, and drops none of it. */
bool find_table(table_start *out, input *in, const stamp_job *job);

/* Stores the places of the job's columns, and that of the ids, which is the header's width if they
 * have no column yet. `file` and `line` are for messages. */
bool find_columns(size_t *columns, size_t *id_column, const record_reader *header,
                  const stamp_job *job, const char *file, uint64_t line);

/* After a fault, what was written is to be thrown away. */
bool stamp_rows(stamp_tally *tally, draft *out, input *in, const stamp_job *job,
                const table_start *table);

#endif

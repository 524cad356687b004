/* The steps of `uuidkit stamp`: find the table in a file, see what ids it has, then copy it with
 * more of them. */
#ifndef CLI_STAMP_H
#define CLI_STAMP_H

#include "commands/stamp/csv_file.h"
#include "commands/stamp/destination.h"

typedef enum { TOTALS_SKIP, TOTALS_STAMP, TOTALS_ASK } totals_policy;

typedef struct {
    /* Unless given, these yield to those of the ids that the column has. */
    uuidkit_layout layout;
    uuidkit_spelling spelling;
    bool kind_given, spelling_given;

    /* The columns that are read: those of the key, then that of the time if there is one. */
    const span *columns;
    size_t key_count;
    bool dated;
    span id_column; /* with no header, empty for a new one at the end */
    uuidkit_id ns;
    bool ignore_case, literal_keys;

    char separator;                     /* 0 to find it */
    uint64_t header_first, header_last; /* lines; 0 to find it */
    bool no_header;                     /* columns then go by number */
    totals_policy totals;
} stamp_job;

/* Offsets are in the input's data. */
typedef struct {
    char separator;
    size_t offset; /* of the header, or of the first row if there is none */
    uint64_t line;
    bool header_is_assumed; /* it is text like the rows below it */
    size_t width;
    size_t id_column; /* `width` if it is being added */
    size_t *columns;  /* the places of the job's; the caller provides the room */
} csv_table;

enum { AFFIX_SIZE = 80 };

/* What new ids look like. */
typedef struct {
    uuidkit_layout layout;
    uuidkit_spelling spelling;
    char before[AFFIX_SIZE], after[AFFIX_SIZE]; /* around each, such as quotes or braces */
    char obstacle[160];                         /* why none can be made; empty if they can */
    bool provisional;                           /* the column was empty as far as it was seen */
    bool clock_is_assumed; /* it follows SeqUUIDs, which do not record their offset */
} id_style;

typedef struct {
    uint64_t made, kept;
    bool added_column;
} stamp_tally;

/* The kinds that a job with or without a key and a time can make. */
uuidkit_kinds makeable_kinds(bool keyed, bool dated);

/* Reads the number of a column, counted from 1. Returns 0 if the text is none. */
size_t column_number(span text);

/* These two read ahead in a file that has just been opened, and drop none of it. find_table reports
 * any fault and returns false. */
bool find_table(csv_table *out, input *in, const stamp_job *job);
void find_style(id_style *out, input *in, const stamp_job *job, const csv_table *table);

/* Whether a provisional style suits the first id that turns up. */
bool style_suits(const id_style *style, const stamp_job *job, span written);

/* After a fault, which it reports, what was written is to be thrown away. */
bool stamp_rows(stamp_tally *tally, draft *out, input *in, const stamp_job *job,
                const csv_table *table, const id_style *style);

#endif

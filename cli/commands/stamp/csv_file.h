/* Splits CSV into records and cells, and remembers where each cell stood, so that all around one
 * cell can be copied byte for byte. A record ends at LF, CRLF or CR. */
#ifndef CLI_STAMP_CSV_H
#define CLI_STAMP_CSV_H

#include <csv.h>

#include "commands/stamp/text.h"
#include "io/input.h"

#define RECORD_LIMIT INPUT_LINE_LIMIT
enum { COLUMN_LIMIT = 1 << 20 };

typedef struct {
    const char *start, *end; /* as written, with any quotes */
    span value;              /* lasts until the next record is read */
} cell;

typedef enum {
    RECORD_READ,
    RECORD_UNFINISHED, /* more text is needed */
    RECORD_STRAY_QUOTE,
    RECORD_UNCLOSED_QUOTE,
    RECORD_TOO_LONG,
    RECORD_TOO_WIDE
} record_status;

typedef struct {
    cell *cells;
    size_t count;     /* at least 1 */
    const char *next; /* the start of the next record */
    size_t lines;     /* how many line ends lie before that, or before the fault */

    char separator;
    size_t capacity;
    struct csv_parser parser;
    bool parser_has_cell;
    char *unquoted;
    size_t unquoted_length, unquoted_capacity;
} record_reader;

/* With the tab, the marks that can part cells: no spelling of an id has them. */
#define SEPARATOR_MARKS ",;|~^!#$%&*+./<>?@\\"
bool can_separate(char mark);

void records_open(record_reader *reader, char separator);
void records_close(record_reader *reader);

/* Reads the record at `text`. INPUT_PADDING bytes after `end` must be readable, and `last` says
 * that no text will follow. */
record_status read_record(record_reader *reader, const char *text, const char *end, bool last);

/* Returns how many cells there are up to the last one that is not blank. */
size_t record_reach(const record_reader *reader);

/* Returns the cause of a fault, for a message. */
const char *record_fault(record_status status);

/* Returns allocated text that reads back as one cell with this value. */
text_buffer spell_cell(span value, char separator);

#endif

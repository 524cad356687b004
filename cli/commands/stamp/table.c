/* Finds a table's separator and header. Each separator is tried on the first rows, and the one that
 * leaves the least to explain wins. Where two readings are as good, the user is asked. */
#include <inttypes.h>
#include <string.h>

#include "commands/stamp/stamp.h"
#include "io/message.h"

enum { SAMPLE_BYTES = 256 * 1024, SAMPLE_ROWS = 200, ENOUGH_ROWS = 20 };

/* What a reading leaves to explain: titles are common, and rows that break the table are not. */
enum { TITLE_COST = 1, MISFIT_COST = 3 };

/* A row that is not blank. */
typedef struct {
    size_t offset;
    uint64_t line;
    size_t cells, reach;
    size_t names; /* how many of the job's columns it names */
    bool after_blank;
    bool spaced; /* a space follows its first separator, as in a sentence */
} row_shape;

typedef struct {
    row_shape rows[SAMPLE_ROWS];
    size_t count;
    bool broken; /* a fault ended it */
} sample;

typedef struct {
    table_start start;
    bool found;
    bool has_columns; /* more than one */
    bool has_enough_rows;
    uint64_t rival_line; /* a later row that could be the header as well, or 0 */
    size_t names, cost;
} reading;

static size_t count_names(const record_reader *record, const stamp_job *job)
{
    size_t names = 0;
    for (size_t i = 0; i < job->key_count + job->dated; i++) {
        size_t column = 0;
        while (column < record->count && !same_name(record->cells[column].value, job->columns[i]))
            column++;
        names += column < record->count;
    }
    return names;
}

static void take_sample(sample *out, span text, bool last, char separator, const stamp_job *job)
{
    record_reader record;
    records_open(&record, separator);
    out->count = 0;
    out->broken = false;
    uint64_t line = 1;
    bool after_blank = false, all_named = false;
    const char *end = text.text + text.length;
    for (const char *next = text.text; next < end && out->count < SAMPLE_ROWS; next = record.next) {
        const record_status status = read_record(&record, next, end, last);
        row_shape row = {(size_t)(next - text.text), line, 1, 1, 0, after_blank, false};
        if (status != RECORD_READ) {
            /* If it has to be the header, reading it as such reports the fault. */
            out->broken = status != RECORD_UNFINISHED;
            if (out->broken && out->count == 0)
                out->rows[out->count++] = row;
            break;
        }
        row.cells = record.count;
        row.reach = record_reach(&record);
        row.spaced = row.reach > 1 && record.cells[1].start[0] == ' ';
        after_blank = row.reach == 0;
        if (!after_blank && line >= job->header_line) {
            row.names = all_named ? 0 : count_names(&record, job);
            all_named |= row.names == job->key_count + job->dated && row.reach > 1;
            out->rows[out->count++] = row;
        }
        line += record.lines;
    }
    records_close(&record);
}

/* Returns the commonest shape of the rows that fill more than one cell, the widest among equals,
 * and stores how many rows reach at least as far. */
static row_shape usual_shape(const sample *rows, size_t *reaching)
{
    row_shape usual = {.cells = 1, .reach = 1};
    size_t most = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const row_shape *row = &rows->rows[i];
        size_t alike = 0, as_far = 0;
        for (size_t j = 0; j < rows->count; j++) {
            alike += rows->rows[j].reach == row->reach && rows->rows[j].cells == row->cells;
            as_far += rows->rows[j].reach >= row->reach;
        }
        if (row->reach > 1 && (alike > most || (alike == most && row->reach > usual.reach))) {
            usual = *row;
            most = alike;
            *reaching = as_far;
        }
    }
    return usual;
}

/* Returns the header's index, and stores that of its rival or 0. */
static size_t choose_header(size_t *rival, const sample *sampled)
{
    const row_shape *rows = sampled->rows;
    size_t reaching = 0;
    const row_shape usual = usual_shape(sampled, &reaching);

    /* Of the rows that name the most columns, the first, unless that is a title of one cell. */
    size_t named = 0;
    for (size_t i = 1; i < sampled->count; i++)
        if (rows[i].names > rows[named].names ||
            (rows[i].names == rows[named].names && rows[named].reach == 1 && rows[i].reach > 1))
            named = i;
    if (rows[named].names > 0)
        return named;

    /* In a single column, only a blank row hints that the first is a title. */
    if (usual.reach == 1) {
        *rival = sampled->count > 2 && rows[1].after_blank && !rows[2].after_blank;
        return 0;
    }

    /* The first full row; the rows of data may have one separator more, at their end. */
    size_t full = 0;
    while (rows[full].reach < usual.reach || rows[full].cells + 1 < usual.cells)
        full++;
    /* A row just above it that fills much of the width may be a header with names missing. */
    for (size_t i = full; i > 0 && !rows[i].after_blank; i--)
        if (rows[i - 1].reach > 1 && (2 * rows[i - 1].reach > usual.reach || reaching < 2)) {
            *rival = full;
            return i - 1;
        }
    /* A title such as "Made on May 1, 2026" can be as wide as the table. */
    if (full + 2 < sampled->count && rows[full].spaced && !rows[full + 1].spaced) {
        *rival = full + 1;
        return full;
    }
    /* And a single column can hold text such as "Smith, Jo" with no quotes. */
    if (full == 1 && rows[0].cells == 1 && rows[1].spaced && !rows[1].after_blank) {
        *rival = 1;
        return 0;
    }
    return full;
}

static reading try_separator(span text, bool last, char separator, const stamp_job *job)
{
    sample sampled;
    take_sample(&sampled, text, last, separator, job);
    if (sampled.count == 0)
        return (reading){0};

    size_t rival = 0;
    const size_t first = job->header_line ? 0 : choose_header(&rival, &sampled);
    const row_shape *header = &sampled.rows[first];
    size_t parted = 0, misfits = sampled.broken;
    for (size_t i = first; i < sampled.count; i++) {
        parted += sampled.rows[i].cells > 1;
        misfits += sampled.rows[i].cells == 1 || (!rival && sampled.rows[i].reach > header->cells);
    }
    /* A separator in a few rows below the first is just text in a table of one column. */
    const bool has_columns =
        header->cells > 1 && (first == 0 || header->names > 0 || header->after_blank ||
                              (parted > 1 && 2 * parted > sampled.count - first));
    const row_shape *start = has_columns || header->cells == 1 ? header : sampled.rows;
    return (reading){.start = {separator, start->offset, start->line},
                     .found = true,
                     .has_columns = has_columns,
                     .has_enough_rows = sampled.count >= ENOUGH_ROWS || sampled.broken,
                     .rival_line = rival ? sampled.rows[rival].line : 0,
                     .names = header->names,
                     .cost = first * TITLE_COST + misfits * MISFIT_COST};
}

/* Returns a positive number if `a` is the better reading, and 0 if they are as good. */
static int compare_readings(const reading *a, const reading *b)
{
    if (a->found != b->found)
        return a->found - b->found;
    if (a->names != b->names)
        return a->names > b->names ? 1 : -1;
    if (!a->has_columns || !b->has_columns)
        return a->has_columns - b->has_columns;
    return (a->cost < b->cost) - (a->cost > b->cost);
}

/* Stores a separator that reads as well as the best, or 0. */
static reading best_reading(char *rival, span text, bool last, const stamp_job *job)
{
    reading best = {0};
    const char given[] = {job->separator, '\0'};
    for (const char *separator = job->separator ? given : ",;\t|"; *separator; separator++) {
        const reading next = try_separator(text, last, *separator, job);
        const int order = compare_readings(&next, &best);
        if (order > 0) {
            best = next;
            *rival = '\0';
        } else if (order == 0 && next.has_columns) {
            *rival = *separator;
        }
    }
    return best;
}

bool find_table(table_start *out, input *in, const stamp_job *job)
{
    reading best = {0};
    char rival = '\0';
    /* The sample is cut to size so that the result does not depend on how a pipe delivers it. */
    for (size_t size = SAMPLE_BYTES; size <= 2 * RECORD_LIMIT; size *= 2) {
        while (in->length <= size && input_fill(in, 0))
            continue;
        if (in->failed)
            return false;
        const bool last = in->length <= size;
        const span text = {in->data, last ? in->length : size};
        if (memchr(text.text, '\0', text.length < 64 ? text.length : 64)) {
            report(EXIT_DATA,
                   "%s: this is not CSV text, as it holds NUL bytes; export a spreadsheet as CSV, "
                   "or for UTF-16 give --encoding utf-16le or utf-16be",
                   in->name);
            return false;
        }
        best = best_reading(&rival, text, last, job);
        if (last || best.has_enough_rows)
            break;
    }

    *out = best.start;
    if (job->header_line && (!best.found || out->header_line != job->header_line))
        report(EXIT_DATA, "%s:%" PRIu64 ": no header starts on this line", in->name,
               job->header_line);
    else if (!best.found)
        report(EXIT_DATA, "%s: there is no header: the file is empty or blank", in->name);
    else if (rival)
        report(EXIT_DATA, "%s: the separator could be %s or %s; say which with --separator",
               in->name, quoted(&out->separator, 1), quoted(&rival, 1));
    else if (best.rival_line)
        report(EXIT_DATA,
               "%s: the header could be line %" PRIu64 " or line %" PRIu64
               "; say which with --header",
               in->name, out->header_line, best.rival_line);
    else
        return true;
    return false;
}

/* Finds a table's separator, and the row that should be its header. */
#include <inttypes.h>
#include <string.h>

#include "commands/stamp/cells.h"
#include "commands/stamp/sample.h"
#include "commands/stamp/unicode.h"
#include "io/message.h"

enum { SAMPLE_BYTES = 256 * 1024, ENOUGH_ROWS = 20 };

static size_t count_names(const record_reader *record, const stamp_job *job)
{
    size_t names = 0;
    for (size_t i = 0; i < job->key_count + job->dated; i++) {
        size_t column = 0;
        while (column < record->count && !same_name(cell_text(record, column), job->columns[i]))
            column++;
        names += column < record->count;
    }
    return names;
}

static void read_rows(sample *out, const preamble *above, bool last, const stamp_job *job)
{
    record_reader record;
    records_open(&record, out->separator);
    const char *end = out->text.text + out->text.length;
    uint64_t line = above->lines + 1;
    bool after_blank = false, seeks_names = !job->no_header;
    for (const char *next = out->text.text + above->length; next < end && out->count < SAMPLE_ROWS;
         next = record.next, line += record.lines) {
        const record_status status = read_record(&record, next, end, last);
        if (status != RECORD_READ) {
            out->fault = status == RECORD_UNFINISHED ? RECORD_READ : status;
            out->fault_line = line + record.lines;
            break;
        }
        const size_t reach = record_reach(&record);
        if (reach > 0 && line >= job->header_first) {
            const size_t names = seeks_names ? count_names(&record, job) : 0;
            seeks_names &=
                !job->header_first && (names < job->key_count + job->dated || reach == 1);
            out->rows[out->count++] = (sampled_row){.offset = (size_t)(next - out->text.text),
                                                    .line = line,
                                                    .lines = record.lines,
                                                    .cells = record.count,
                                                    .reach = reach,
                                                    .names = names,
                                                    .after_blank = after_blank};
        }
        after_blank = reach == 0;
    }
    records_close(&record);
}

/* Returns the commonest of the sizes above 1, the greatest among equals, or 1 if there is none. */
static size_t commonest(size_t *times, const size_t *sizes, size_t count)
{
    size_t best = 1;
    *times = 0;
    for (size_t i = 0; i < count; i++) {
        size_t alike = 0;
        for (size_t j = 0; j < count; j++)
            alike += sizes[j] == sizes[i];
        if (sizes[i] > 1 && (alike > *times || (alike == *times && sizes[i] > best))) {
            best = sizes[i];
            *times = alike;
        }
    }
    return best;
}

/* A title fills at most half of the width. One that is set apart, by an empty row or as a comment,
 * may fill any part of it. */
static bool is_title(const sample *sampled, size_t index)
{
    const sampled_row *row = &sampled->rows[index];
    if (index + 1 == sampled->count)
        return false;
    const char *text = sampled->text.text + row->offset;
    if (sampled->width == 1) /* where #tag or #ff0000 is a cell */
        return *text == '#' && memchr(text, ' ', row[1].offset - row->offset);
    return 2 * row->reach <= sampled->width ||
           (row->reach < sampled->width && (*text == '#' || row[1].after_blank));
}

static size_t choose_header(const sample *sampled)
{
    const sampled_row *rows = sampled->rows;
    size_t header = 0;
    while (is_title(sampled, header))
        header++;
    /* Of the rows that name the most columns, the first, unless that is a title of one cell. */
    for (size_t i = 0; i < sampled->count; i++)
        if (rows[i].names > rows[header].names ||
            (rows[i].names > 0 && rows[i].names == rows[header].names && rows[header].reach == 1 &&
             rows[i].reach > 1))
            header = i;
    return header;
}

/* Samples the text with a separator, and returns how well that fits: 0 if it makes no columns. */
static size_t try_separator(sample *out, const preamble *above, bool last, const stamp_job *job)
{
    read_rows(out, above, last, job);
    size_t sizes[SAMPLE_ROWS], alike;
    for (size_t i = 0; i < out->count; i++)
        sizes[i] = out->rows[i].reach;
    out->width = commonest(&alike, sizes, out->count);
    if (out->count == 0)
        return 0;
    const bool is_fixed = job->header_first || job->no_header;
    out->header = is_fixed ? 0 : choose_header(out);

    /* The rows that it parts alike, less those that it does not part. */
    const size_t below = out->count - out->header;
    size_t whole = 0;
    for (size_t i = 0; i < below; i++) {
        sizes[i] = out->rows[out->header + i].cells;
        whole += sizes[i] == 1;
    }
    (void)commonest(&alike, sizes, below);
    if (alike > whole && (sizes[0] > 1 || job->no_header))
        return alike - whole + 1;
    if (sizes[0] > 1 && (out->header == 0 || out->rows[out->header].names > 0))
        return 1;

    /* In a few rows of a single column, it is only text. */
    out->width = 1;
    out->header = is_fixed ? 0 : choose_header(out);
    return 0;
}

/* The separator that shows the named columns wins, and then the one that fits best. Returns another
 * that does as well, or 0. */
static char choose_separator(sample *best, span text, const preamble *above, bool last,
                             const stamp_job *job)
{
    const char given[] = {(char)(job->separator ? job->separator : above->separator), '\0'};
    size_t best_rank = 0;
    char rival = '\0';
    for (const char *separator = given[0] ? given : ",;\t|"; *separator; separator++) {
        sample next = {.text = text, .separator = *separator};
        const size_t fit = try_separator(&next, above, last, job);
        const size_t rank =
            (next.count > 0 ? 2U : 1U) + fit + next.rows[next.header].names * 2 * SAMPLE_ROWS;
        if (rank > best_rank) {
            *best = next;
            best_rank = rank;
            rival = '\0';
        } else if (rank == best_rank && fit > 0) {
            rival = *separator;
        }
    }
    return rival;
}

/* Returns a rarer separator that is in each row of a single column, or 0. */
static char rare_separator(const sample *sampled)
{
    char found = '\0';
    record_reader record;
    records_open(&record, sampled->separator);
    for (const char *mark = "~^"; *mark && !found; mark++) {
        found = *mark;
        for (size_t i = sampled->header; i < sampled->count && found; i++) {
            reread_row(&record, sampled, i);
            if (record.count > 1 ||
                !memchr(record.cells[0].value.text, *mark, record.cells[0].value.length))
                found = '\0';
        }
    }
    records_close(&record);
    return found;
}

static bool take_sample(sample *out, input *in, const stamp_job *job)
{
    char rival = '\0';
    /* The sample is cut to size so that the result does not depend on how a pipe delivers it. */
    for (size_t size = SAMPLE_BYTES; size <= 2 * RECORD_LIMIT; size *= 2) {
        while (in->length <= size && input_fill(in, 0))
            continue;
        const bool last = in->length <= size;
        const span text = {in->data, last ? in->length : size};
        preamble above;
        if (in->failed || !read_preamble(&above, text, in->name))
            return false;
        rival = choose_separator(out, text, &above, last, job);
        if (!rival && !job->separator && !above.separator)
            rival = rare_separator(out);
        if (last || out->count >= ENOUGH_ROWS || out->fault)
            break;
    }

    if (out->fault)
        report(EXIT_DATA, "%s:%" PRIu64 ": %s", in->name, out->fault_line,
               record_fault(out->fault));
    else if (job->header_first && out->rows[0].line != job->header_first)
        report(EXIT_DATA, "%s:%" PRIu64 ": no header starts on this line", in->name,
               job->header_first);
    else if (out->count == 0)
        report(EXIT_DATA, "%s: there is no %s: the file is empty or blank", in->name,
               job->no_header ? "row" : "header");
    else if (rival)
        report(EXIT_DATA, "%s: the separator could be %s or %s; say which with --separator",
               in->name, quoted(&out->separator, 1), quoted(&rival, 1));
    else
        return true;
    return false;
}

bool find_table(csv_table *out, input *in, const stamp_job *job)
{
    sample sampled = {0};
    if (!take_sample(&sampled, in, job))
        return false;
    out->separator = sampled.separator;
    out->offset = sampled.rows[sampled.header].offset;
    out->line = sampled.rows[sampled.header].line;
    if (!find_columns(out, &sampled, job, in->name))
        return false;
    return job->no_header || confirm_header(out, &sampled, job, in->name);
}

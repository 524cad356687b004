/* A row of data that is taken for the header gets no id, and a second header that is taken for data
 * gets one. The one sign of a header, in any language, is a word above a column of numbers. */
#include <inttypes.h>
#include <string.h>

#include "commands/stamp/cells.h"
#include "commands/stamp/sample.h"
#include "io/message.h"

enum { JUDGED_COLUMNS = 128, MAX_HEADER_ROWS = 5, MAX_TITLE_ROWS = 20 };

typedef struct {
    uint8_t classes[JUDGED_COLUMNS];
    bool has_value;
    bool is_setting; /* one cell, such as "a: 1", "a = 1" or "[a]" */
    bool is_spaced;  /* after its first separator, as in "Smith, Jo" */
} row_traits;

static row_traits traits_of(const record_reader *record)
{
    const span first = cell_text(record, 0);
    row_traits row = {.is_spaced = record->count > 1 && record->cells[1].start[0] == ' '};
    row.is_setting =
        record->count == 1 && (starts_with(first, "[") || memchr(first.text, ':', first.length) ||
                               memchr(first.text, '=', first.length));
    for (size_t i = 0; i < record->count && i < JUDGED_COLUMNS; i++) {
        row.classes[i] = (uint8_t)classify(cell_text(record, i));
        row.has_value |= row.classes[i] == CELL_VALUE;
    }
    return row;
}

/* Returns the last class that nine in ten of a column's filled cells reach. */
static cell_class class_of(size_t column, const row_traits *rows, size_t count)
{
    size_t cells[CELL_VALUE + 1] = {0};
    for (size_t i = 0; i < count; i++)
        cells[rows[i].classes[column]]++;
    size_t reached = 0;
    for (cell_class least = CELL_VALUE; least > CELL_BLANK; least--) {
        reached += cells[least];
        if (reached > 0 && 10 * reached >= 9 * (count - cells[CELL_BLANK]))
            return least;
    }
    return CELL_BLANK;
}

/* Whether `row` has no value, and a cell that is more like a name than the column of `body` below
 * it, whose class is `least` or later. One year or measure could be data, so it takes two. */
static bool heads(const row_traits *row, const row_traits *body, size_t count, cell_class least)
{
    size_t measures = 0;
    for (size_t column = 0; column < JUDGED_COLUMNS && !row->has_value; column++) {
        const cell_class own = row->classes[column], below = class_of(column, body, count);
        if (own != CELL_BLANK && below > own && below >= least &&
            (own != CELL_MEASURE || ++measures == 2))
            return true;
    }
    return false;
}

/* Returns the column in which the first row looks like data, or JUDGED_COLUMNS. Tables with an
 * index leave their first name empty. */
static size_t find_data(const row_traits *rows, size_t count, bool is_heading)
{
    for (size_t column = 0; column < JUDGED_COLUMNS && !is_heading; column++) {
        const cell_class own = rows[0].classes[column];
        const cell_class below = class_of(column, rows + 1, count - 1);
        if (rows[0].has_value   ? own == CELL_VALUE
            : own == CELL_BLANK ? column > 0 && below > CELL_BLANK
                                : own > CELL_WORDS && below > CELL_WORDS)
            return column;
    }
    return JUDGED_COLUMNS;
}

/* Returns how many rows at the start have words or units where two or more others have numbers. */
static size_t count_headings(const row_traits *rows, size_t count)
{
    size_t body = 0;
    while (body < count && body < MAX_HEADER_ROWS && !rows[body].has_value)
        body++;
    if (body + 1 >= count || !rows[body].has_value)
        return 0;
    size_t headings = 0;
    while (headings < body && heads(&rows[headings], rows + body, count - body, CELL_MEASURE))
        headings++;
    return headings;
}

/* A title, or details such as "Company,Acme", can pass for a header. Returns a later row that could
 * start the table, or 0. In a table of text, the only hint is an empty row below the first. */
static size_t find_rival(const sampled_row *rows, const row_traits *traits, size_t count)
{
    for (size_t i = 1; i + 1 < count && i < MAX_TITLE_ROWS; i++) {
        const bool below_title = i == 1 && rows[1].after_blank && !rows[2].after_blank;
        if ((rows[i].after_blank || rows[i].reach > rows[0].reach) &&
            ((below_title && !traits[i].has_value) ||
             heads(&traits[i], traits + i + 1, count - i - 1, CELL_CODE)))
            return i;
    }
    return 0;
}

static bool refuse_rivals(const char *file, uint64_t first, uint64_t last)
{
    report(EXIT_DATA,
           "%s: the header could be line %" PRIu64 " or line %" PRIu64 "; say which with "
           "--header, or give --header %" PRIu64 "-%" PRIu64 " if it has several rows",
           file, first, last, first, last);
    return false;
}

static bool refuse_data(const sample *sampled, size_t column, const char *file)
{
    const uint64_t line = sampled->rows[sampled->header].line;
    record_reader record;
    records_open(&record, sampled->separator);
    reread_row(&record, sampled, sampled->header);
    const bool is_setting = column == JUDGED_COLUMNS;
    const span text = cell_text(&record, is_setting ? 0 : column);
    report(EXIT_DATA,
           "%s:%" PRIu64 ": %s looks like %s, so this may not be the header; give --no-header if "
           "there is none, or else its line, such as --header %" PRIu64,
           file, line, text.length > 0 ? quote(text) : "an empty cell",
           is_setting ? "YAML or INI rather than CSV" : "data", line);
    records_close(&record);
    return false;
}

/* For a header that nothing but its place has chosen. */
static bool judge_first_row(csv_table *table, const sample *sampled, const row_traits *traits,
                            const char *file)
{
    const sampled_row *rows = sampled->rows + sampled->header;
    const size_t count = sampled->count - sampled->header;
    const size_t rival = traits[0].has_value ? 0 : find_rival(rows, traits, count);
    if (rival > 0)
        return refuse_rivals(file, rows[0].line, rows[rival].line);

    const bool is_heading = heads(traits, traits + 1, count - 1, CELL_CODE);
    const size_t column = find_data(traits, count, is_heading);
    if (column < JUDGED_COLUMNS || traits[0].is_setting)
        return refuse_data(sampled, traits[0].is_setting ? JUDGED_COLUMNS : column, file);
    /* What seems a title may head a single column of text with commas. */
    if (!is_heading && traits[0].is_spaced && sampled->header == 1 && rows[-1].cells == 1 &&
        !rows[0].after_blank)
        return refuse_rivals(file, rows[-1].line, rows[0].line);
    table->header_is_assumed = !is_heading;
    return true;
}

bool confirm_header(csv_table *table, const sample *sampled, const stamp_job *job, const char *file)
{
    const sampled_row *rows = sampled->rows + sampled->header;
    const size_t count = sampled->count - sampled->header;
    const bool named = job->key_count > 0 || job->dated || table->id_column < table->width;

    /* Who writes --header 1-3 may have counted rows, where a cell has line breaks. */
    size_t given = 1;
    bool may_be_longer = !job->header_first && !(named && rows[0].cells == 1);
    for (; given < count && rows[given].line <= job->header_last; given++)
        may_be_longer |= rows[given].lines > 1 || rows[0].lines > 1;
    if (job->header_first && !may_be_longer)
        return true;

    row_traits traits[SAMPLE_ROWS] = {0};
    record_reader record;
    records_open(&record, sampled->separator);
    for (size_t i = 0; i < count; i++) {
        reread_row(&record, sampled, sampled->header + i);
        traits[i] = traits_of(&record);
    }
    records_close(&record);

    const bool known = named || job->header_first;
    const size_t more = may_be_longer ? count_headings(traits + given, count - given) : 0;
    if (more > 0 && (known || !traits[0].has_value))
        return refuse_rivals(file, rows[0].line, rows[given + more - 1].line);
    return known || judge_first_row(table, sampled, traits, file);
}

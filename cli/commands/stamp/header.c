/* A row of data that is taken for the header gets no id, and a second header that is taken for data
 * gets one. So the header must show itself to be one, and the row below it must not. */
#include <inttypes.h>
#include <string.h>

#include "commands/stamp/cells.h"
#include "commands/stamp/sample.h"
#include "io/message.h"

enum { JUDGED_COLUMNS = 128, MAX_HEADER_ROWS = 5, MAX_TITLE_ROWS = 20 };

typedef struct {
    uint8_t classes[JUDGED_COLUMNS];
    bool has_value, has_usual_name, has_capital;
    bool is_setting;    /* one cell, such as "a: 1", "a = 1" or "[a]" */
    bool is_lower_case; /* only a to z, spaces and underscores */
} row_traits;

/* Words that often name a column, and hardly ever fill a cell. */
static bool is_usual_name(span text)
{
    const size_t tail = sizeof " name" - 1;
    return is_one_of(text,
                     "name|firstname|lastname|surname|username|key|id|uuid|guid|sku|code|email|"
                     "e-mail|url|address|city|country|region|company|department|title|label|"
                     "description|category|type|status|color|colour|date|tags|note|notes|"
                     "comment|vorname|nachname|stadt|nom|ville|nombre|ciudad|nome|naam|") ||
           (text.length > tail &&
            is_one_of((span){text.text + text.length - tail, tail}, " name|_name|"));
}

static row_traits traits_of(const record_reader *record)
{
    const span first = cell_text(record, 0);
    row_traits row = {.is_lower_case = true};
    row.is_setting =
        record->count == 1 && (starts_with(first, "[") || memchr(first.text, ':', first.length) ||
                               memchr(first.text, '=', first.length));
    for (size_t i = 0; i < record->count && i < JUDGED_COLUMNS; i++) {
        const span text = cell_text(record, i);
        row.classes[i] = (uint8_t)classify(text);
        row.has_value |= row.classes[i] == CELL_VALUE;
        row.has_usual_name |= row.classes[i] == CELL_WORDS && is_usual_name(text);
        for (const char *c = text.text; c < text.text + text.length; c++) {
            row.has_capital |= *c >= 'A' && *c <= 'Z';
            row.is_lower_case &= (*c >= 'a' && *c <= 'z') || *c == ' ' || *c == '_';
        }
    }
    return row;
}

/* Counts the cells of `body` that stand under a word of `row`, in the columns where nine in ten are
 * of the class `least` or later, and less like a name than that word. */
static size_t values_under(const row_traits *row, const row_traits *body, size_t count,
                           cell_class least)
{
    size_t total = 0;
    for (size_t column = 0; column < JUDGED_COLUMNS; column++) {
        const unsigned own = row->classes[column];
        size_t filled = 0, values = 0;
        for (size_t i = 0; i < count && (own == CELL_WORDS || own == CELL_CODE); i++) {
            filled += body[i].classes[column] != CELL_BLANK;
            values += body[i].classes[column] > own && body[i].classes[column] >= least;
        }
        total += 10 * values >= 9 * filled ? values : 0;
    }
    return total;
}

static bool shows_as_header(const row_traits *rows, size_t count)
{
    bool over_capitals = rows[0].is_lower_case && count > 1;
    for (size_t i = 1; i < count; i++)
        over_capitals &= rows[i].has_capital;
    return !rows[0].has_value && !rows[0].is_setting &&
           (rows[0].has_usual_name || over_capitals ||
            values_under(rows, rows + 1, count - 1, CELL_CODE) > 0);
}

/* Returns how many rows at the start have no value, and words or units where the rest has values.
 */
static size_t count_headings(const row_traits *rows, size_t count)
{
    size_t body = 0;
    while (body < count && body < MAX_HEADER_ROWS && !rows[body].has_value)
        body++;
    if (body == count || !rows[body].has_value)
        return 0;
    size_t headings = 0;
    while (headings < body &&
           values_under(&rows[headings], rows + body, count - body, CELL_MEASURE) > 1)
        headings++;
    return headings;
}

/* Details such as "Company,Acme" can pass for a header. Returns a later row that does so too, or 0.
 */
static size_t find_rival(const sampled_row *rows, const row_traits *traits, size_t count)
{
    for (size_t i = 1; i < count && i < MAX_TITLE_ROWS; i++) {
        const bool starts_anew = rows[i].after_blank || rows[i].reach > rows[0].reach;
        if (i + 1 < count && (starts_anew || (i == 1 && traits[i].has_usual_name)) &&
            shows_as_header(traits + i, count - i))
            return i;
    }
    return 0;
}

static void refuse_data(const sample *sampled, const row_traits *header, const char *file)
{
    const uint64_t line = sampled->rows[sampled->header].line;
    const uint8_t *value = memchr(header->classes, CELL_VALUE, sizeof header->classes);
    record_reader record;
    records_open(&record, sampled->separator);
    reread_row(&record, sampled, sampled->header);
    report(EXIT_DATA,
           "%s:%" PRIu64 ": %s %s, so this may not be the header; give --no-header if there is "
           "none, or else its line, such as --header %" PRIu64,
           file, line,
           value ? quote(cell_text(&record, (size_t)(value - header->classes))) : "this row",
           value                ? "looks like data"
           : header->is_setting ? "looks like YAML or INI rather than CSV"
                                : "has nothing that sets it apart from data",
           line);
    records_close(&record);
}

bool confirm_header(const sample *sampled, const stamp_job *job, bool named, const char *file)
{
    const sampled_row *rows = sampled->rows + sampled->header;
    const size_t count = sampled->count - sampled->header;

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
    size_t more = may_be_longer ? count_headings(traits + given, count - given) : 0;
    if (!known && more == 0)
        more = find_rival(rows, traits, count);
    if (!known && (traits[0].has_value || (more == 0 && !shows_as_header(traits, count)))) {
        refuse_data(sampled, traits, file);
        return false;
    }
    if (more > 0) {
        const uint64_t first = rows[0].line, last = rows[given + more - 1].line;
        report(EXIT_DATA,
               "%s: the header could be line %" PRIu64 " or line %" PRIu64 "; say which with "
               "--header, or give --header %" PRIu64 "-%" PRIu64 " if it has several rows",
               file, first, last, first, last);
    }
    return more == 0;
}

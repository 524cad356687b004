/* Finds the columns that the options name. */
#include <inttypes.h>
#include <string.h>

#include "commands/stamp/cells.h"
#include "commands/stamp/sample.h"
#include "commands/stamp/unicode.h"
#include "io/message.h"

/* Returns how many columns have the name. Among several, one that is spelled exactly so wins. */
static size_t find_column(size_t *out, const record_reader *header, span name)
{
    size_t alike = 0, exact = 0;
    *out = header->count;
    for (size_t i = 0; i < header->count; i++) {
        const span text = cell_text(header, i);
        if (!same_name(text, name))
            continue;
        const bool is_exact = same_text(text, name);
        if (is_exact || exact == 0)
            *out = i;
        alike++;
        exact += is_exact;
    }
    return exact == 1 ? 1 : alike;
}

static void list_columns(char *out, size_t size, const record_reader *header)
{
    char *end = out;
    for (size_t i = 0; i < header->count; i++) {
        const char *name = quote(header->cells[i].value);
        if ((size_t)(end - out) + strlen(name) + sizeof ", , ..." > size) {
            (void)stpcpy(end, ", ...");
            return;
        }
        end = stpcpy(stpcpy(end, i > 0 ? ", " : ""), name);
    }
}

static bool find_by_name(csv_table *table, const record_reader *header, const stamp_job *job,
                         const char *file)
{
    table->width = header->count;
    const size_t count = job->key_count + job->dated;
    for (size_t i = 0; i <= count; i++) {
        const span name = i < count ? job->columns[i] : job->id_column;
        const size_t found =
            find_column(i < count ? &table->columns[i] : &table->id_column, header, name);
        if (found > 1) {
            report(EXIT_DATA, "%s:%" PRIu64 ": the header has %zu columns named %s", file,
                   table->line, found, quote(name));
            return false;
        }
        if (found == 0 && i < count) {
            char list[800];
            list_columns(list, sizeof list, header);
            report(EXIT_DATA, "%s:%" PRIu64 ": there is no column %s; the header has %s", file,
                   table->line, quote(name), list);
            return false;
        }
    }
    return true;
}

size_t column_number(span text)
{
    size_t number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] < '0' || text.text[i] > '9' || number > COLUMN_LIMIT)
            return 0;
        number = 10 * number + (size_t)(text.text[i] - '0');
    }
    return number;
}

/* Ids in the last column may be those of an earlier run, or references to another table. */
static bool last_column_is_clear(const csv_table *table, record_reader *record,
                                 const sample *sampled, const char *file)
{
    for (size_t i = 0; i < sampled->count; i++) {
        reread_row(record, sampled, i);
        if (is_id(cell_text(record, table->width - 1))) {
            report(EXIT_DATA,
                   "%s:%" PRIu64 ": the last column holds ids; give --column %zu if they are the "
                   "rows' own, or --column %zu to add another",
                   file, sampled->rows[i].line, table->width, table->width + 1);
            return false;
        }
    }
    return true;
}

static bool find_by_number(csv_table *table, record_reader *record, const sample *sampled,
                           const stamp_job *job, const char *file)
{
    const bool is_title = record->count == 1 && job->id_column.length == 0;
    table->width = is_title ? sampled->width : record->count;
    table->id_column = table->width;
    const size_t count = job->key_count + job->dated;
    for (size_t i = 0; i < count + (job->id_column.length > 0); i++) {
        const size_t number = column_number(i < count ? job->columns[i] : job->id_column);
        if (number > table->width + (i == count)) {
            report(EXIT_DATA, "%s:%" PRIu64 ": there is no column %zu; the row has %zu", file,
                   table->line, number, table->width);
            return false;
        }
        *(i < count ? &table->columns[i] : &table->id_column) = number - 1;
    }
    return job->id_column.length > 0 || last_column_is_clear(table, record, sampled, file);
}

bool find_columns(csv_table *table, const sample *sampled, const stamp_job *job, const char *file)
{
    record_reader record;
    records_open(&record, sampled->separator);
    reread_row(&record, sampled, sampled->header);
    const bool found = job->no_header ? find_by_number(table, &record, sampled, job, file)
                                      : find_by_name(table, &record, job, file);
    records_close(&record);
    return found;
}

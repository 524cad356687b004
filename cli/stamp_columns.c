/* Finds the columns that the options name. */
#include <inttypes.h>
#include <string.h>

#include "message.h"
#include "stamp.h"

/* Returns how many columns have the name. Among several, one that is spelled exactly so wins. */
static size_t find_column(size_t *out, const record_reader *header, span name)
{
    size_t alike = 0, exact = 0;
    *out = header->count;
    for (size_t i = 0; i < header->count; i++) {
        const span text = trim(header->cells[i].value);
        if (!same_name(text, name))
            continue;
        const bool is_exact =
            text.length == name.length && memcmp(text.text, name.text, name.length) == 0;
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
        const char *name = quoted(header->cells[i].value.text, header->cells[i].value.length);
        if ((size_t)(end - out) + strlen(name) + sizeof ", , ..." > size) {
            (void)stpcpy(end, ", ...");
            return;
        }
        end = stpcpy(stpcpy(end, i > 0 ? ", " : ""), name);
    }
}

bool find_columns(size_t *columns, size_t *id_column, const record_reader *header,
                  const stamp_job *job, const char *file, uint64_t line)
{
    const size_t count = job->key_count + job->dated;
    for (size_t i = 0; i <= count; i++) {
        const span name =
            i < count ? job->columns[i] : (span){job->id_column, strlen(job->id_column)};
        const size_t found = find_column(i < count ? &columns[i] : id_column, header, name);
        if (found > 1) {
            report(EXIT_DATA, "%s:%" PRIu64 ": the header has %zu columns named %s", file, line,
                   found, quoted(name.text, name.length));
            return false;
        }
        if (found == 0 && i < count) {
            char list[800];
            list_columns(list, sizeof list, header);
            report(EXIT_DATA, "%s:%" PRIu64 ": there is no column %s; the header has %s", file,
                   line, quoted(name.text, name.length), list);
            return false;
        }
    }
    return true;
}

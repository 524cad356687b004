/* Finds the columns that the options name. */
#include <inttypes.h>
#include <string.h>

#include "commands/stamp/stamp.h"
#include "io/message.h"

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

/* A number, date, email address or id. Years are left out, as they often name columns. */
static bool is_value(span text)
{
    size_t digits = 0, marks = 0;
    for (size_t i = 0; i < text.length; i++) {
        digits += text.text[i] >= '0' && text.text[i] <= '9';
        marks += text.text[i] && strchr(" +-.,/:TZ", text.text[i]);
    }
    const char *at = memchr(text.text, '@', text.length);
    return (digits > 1 && digits + marks == text.length && (digits != 4 || marks > 0)) ||
           (digits == 1 && text.length == 1) || is_id(text) ||
           (at && at > text.text && memchr(at, '.', (size_t)(text.text + text.length - at)));
}

/* Taking a row of data for the header would leave it with no id, and taking a title would give the
 * real header one. */
static bool could_be_header(const record_reader *header, const char *file, uint64_t line)
{
    for (size_t i = 0; i < header->count; i++) {
        const span text = trim(header->cells[i].value);
        if (is_value(text)) {
            report(EXIT_DATA,
                   "%s:%" PRIu64 ": %s looks like data, so this may not be the header; give the "
                   "header's line with --header, or add one",
                   file, line, quoted(text.text, text.length));
            return false;
        }
    }
    return true;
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
    const bool confirmed = job->header_line || count > 0 || *id_column < header->count;
    return confirmed || could_be_header(header, file, line);
}

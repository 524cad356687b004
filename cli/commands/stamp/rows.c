/* Copies a table, with ids spliced in. Rows are read in batches, so that their ids can be hashed
 * side by side and looked up together. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/stamp/stamp.h"
#include "ids/id_set.h"
#include "ids/times.h"
#include "io/memory.h"
#include "io/message.h"

enum { BATCH = 256, FAULT_LIMIT = 20, KEY_JOINER = 0x1f };

/* One set holds both keys, as their hashes, and ids; where the hash is the id, one entry is both.
 * An entry's value is a line number above these flags. */
enum { SEEN_AS_KEY = 1, SEEN_AS_ID = 2, SEEN_FLAG_BITS = 2 };

/* What is to take the place of the text from `start` to `end`. */
typedef struct {
    const char *start, *end;
    size_t separators; /* before it, where the row stops short of the id's column */
} splice;

typedef struct {
    uint64_t line;
    bool keeps_id;
    splice place;
} row;

typedef struct {
    const stamp_job *job;
    input *in;
    draft *out;
    stamp_tally *tally;
    record_reader record;
    struct id_set *seen;

    size_t width, id_column; /* the id's column is `width` if it is being added */
    size_t *columns;         /* the places of the job's */
    uint64_t line;
    const char *copied; /* the input before this has been written */
    unsigned faults;
    bool stopped;

    size_t count;
    row rows[BATCH];
    uuidkit_id ids[BATCH];
    uuidkit_instant times[BATCH];
    uuidkit_name keys[BATCH];
    text_buffer key_text;
} stamper;

/* Reports a fault on a line, and returns false. */
CHECKED_FORMAT(3) static bool refuse(stamper *run, uint64_t line, const char *format, ...)
{
    if (run->stopped)
        return false;
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report(EXIT_DATA, "%s:%" PRIu64 ": %s", run->in->name, line, cause);
    if (++run->faults == FAULT_LIMIT) {
        report(EXIT_DATA, "%s: stopping after %d faults", run->in->name, FAULT_LIMIT);
        run->stopped = true;
    }
    return false;
}

static const char *quote(span text)
{
    return quoted(text.text, text.length);
}

/* ---- Writing ------------------------------------------------------------------------------ */

static void copy_up_to(stamper *run, const char *end)
{
    if (run->faults == 0)
        draft_write(run->out, run->copied, (size_t)(end - run->copied));
    run->copied = end;
}

static void write_splice(stamper *run, splice place, const char *text, size_t length)
{
    copy_up_to(run, place.start);
    for (size_t i = 0; i < place.separators; i++)
        draft_write(run->out, &run->record.separator, 1);
    draft_write(run->out, text, length);
    run->copied = place.end;
}

static splice place_of_id(const stamper *run)
{
    const record_reader *record = &run->record;
    if (run->id_column < record->count)
        return (splice){record->cells[run->id_column].start, record->cells[run->id_column].end, 0};
    const char *end = record->cells[record->count - 1].end;
    return (splice){end, end, run->id_column + 1 - record->count};
}

/* ---- A batch of rows ---------------------------------------------------------------------- */

static void hash_keys(uuidkit_id *out, stamper *run)
{
    const char *next = run->key_text.bytes;
    for (size_t i = 0; i < run->count; next += run->keys[i++].length)
        run->keys[i].bytes = next;
    const uuidkit_kind kind = run->job->layout.kind;
    (kind == UUIDKIT_KIND_V3       ? uuidkit_v3_many
     : kind == UUIDKIT_KIND_SHA256 ? uuidkit_sha256_many
                                   : uuidkit_v5_many)(out, &run->job->ns, run->keys, run->count);
}

static uuidkit_status make_ids(uuidkit_id *out, const stamper *run)
{
    const stamp_job *job = run->job;
    if (job->key_count > 0)
        return uuidkit_from_many(out, &job->layout, run->times, &job->ns, run->keys, run->count);
    if (!job->dated)
        return uuidkit_new_many(out, &job->layout, run->count);
    uuidkit_status status = UUIDKIT_OK;
    for (size_t i = 0; i < run->count && status == UUIDKIT_OK; i++)
        status = uuidkit_at(&out[i], &job->layout, run->times[i]);
    return status;
}

static void look_up(struct id_entry **entries, stamper *run, const uuidkit_id *ids, size_t count)
{
    if (!id_set_add(entries, run->seen, ids, count))
        fail(EXIT_TROUBLE, "%s: out of memory while looking for repeats", run->in->name);
}

/* Returns the line on which the entry had this role before, or else notes it and gives 0. */
static uint64_t seen_before(struct id_entry *entry, unsigned role, uint64_t line)
{
    if (entry->value & role)
        return entry->value >> SEEN_FLAG_BITS;
    entry->value |= (entry->value ? 0 : line << SEEN_FLAG_BITS) | role;
    return 0;
}

/* `hashes` are those of the keys, or NULL. Ids that are random need no check. */
static void refuse_repeats(stamper *run, const uuidkit_id *hashes)
{
    struct id_entry *key_entries[BATCH], *id_entries[BATCH];
    uuidkit_id ids[BATCH];
    size_t count = 0;
    for (size_t i = 0; i < run->count; i++)
        if (hashes || run->rows[i].keeps_id)
            ids[count++] = run->ids[i];
    look_up(id_entries, run, ids, count);
    const bool ids_are_hashes = hashes && memcmp(hashes, ids, count * sizeof *ids) == 0;
    if (hashes && !ids_are_hashes)
        look_up(key_entries, run, hashes, count);

    struct id_entry **next_id = id_entries, **keys = ids_are_hashes ? id_entries : key_entries;
    for (size_t i = 0; i < run->count; i++) {
        if (!hashes && !run->rows[i].keeps_id)
            continue;
        const uint64_t line = run->rows[i].line;
        const uint64_t same_key = hashes ? seen_before(keys[i], SEEN_AS_KEY, line) : 0;
        const uint64_t same_id = seen_before(*next_id++, SEEN_AS_ID, line);
        if (same_key) {
            refuse(run, line, "the key %s is also that of line %" PRIu64,
                   quoted(run->keys[i].bytes, run->keys[i].length), same_key);
        } else if (same_id) {
            char text[UUIDKIT_TEXT_SIZE];
            uuidkit_encode(text, &run->job->spelling, &run->ids[i]);
            refuse(run, line,
                   "the id %s is also that of line %" PRIu64 "; %s, or name another column with "
                   "--column",
                   text, same_id,
                   hashes ? "empty the cell that is wrong" : "empty the copy to give it a new id");
        }
    }
}

static void finish_batch(stamper *run)
{
    const stamp_job *job = run->job;
    if (run->count == 0)
        return;
    uuidkit_id hashes[BATCH], made[BATCH];
    if (job->key_count > 0)
        hash_keys(hashes, run);
    const bool hashes_are_ids = job->key_count > 0 && !job->dated;
    const uuidkit_status status = hashes_are_ids ? UUIDKIT_OK : make_ids(made, run);
    if (status != UUIDKIT_OK)
        fail(EXIT_TROUBLE, "cannot make ids: %s", uuidkit_status_message(status));
    for (size_t i = 0; i < run->count; i++)
        if (!run->rows[i].keeps_id)
            run->ids[i] = hashes_are_ids ? hashes[i] : made[i];
    refuse_repeats(run, job->key_count > 0 ? hashes : NULL);

    /* Every spelling that stamp writes has one length. */
    char texts[BATCH * UUIDKIT_TEXT_SIZE];
    const size_t stride =
        uuidkit_encode_many(texts, &job->spelling, run->ids, run->count, '\0') / run->count;
    for (size_t i = 0; i < run->count && run->faults == 0; i++) {
        if (!run->rows[i].keeps_id)
            write_splice(run, run->rows[i].place, texts + i * stride, stride - 1);
        ++*(run->rows[i].keeps_id ? &run->tally->kept : &run->tally->made);
    }
    run->count = run->key_text.length = 0;
}

/* ---- One row ------------------------------------------------------------------------------ */

static span cell_text(const stamper *run, size_t column)
{
    return column < run->record.count ? trim(run->record.cells[column].value) : (span){"", 0};
}

static bool read_kept_id(stamper *run, span text)
{
    uuidkit_diagnosis why;
    if (!uuidkit_decode_any(&run->ids[run->count], NULL, text.text, text.length, &why))
        return true;
    const char *column = run->job->id_column;
    /* A few bytes are no damaged id, but a sign that the whole column is something else. */
    const bool near_miss = text.length >= 22;
    refuse(run, run->line,
           "column %s holds %s, which is not an id%s%s; to put ids in another column, name it with "
           "--column",
           quoted(column, strlen(column)), quote(text), near_miss ? ": " : "",
           near_miss ? why.message : "");
    run->stopped |= !near_miss;
    return false;
}

static bool read_key(stamper *run)
{
    const stamp_job *job = run->job;
    text_buffer *key = &run->key_text;
    const size_t start = key->length;
    for (size_t i = 0; i < job->key_count; i++) {
        const span text = cell_text(run, run->columns[i]);
        if (i > 0) {
            *buffer_room(key, 1) = KEY_JOINER;
            key->length++;
        }
        if (text.length > KEY_CELL_LIMIT)
            return refuse(run, run->line, "the key in column %s is longer than the limit of %d KiB",
                          quote(job->columns[i]), KEY_CELL_LIMIT / 1024);
        if (!append_key(key, text, job->ignore_case))
            return refuse(run, run->line,
                          "the key %s is not UTF-8 text; name the file's encoding with --encoding, "
                          "such as windows-1252",
                          quote(text));
    }
    run->keys[run->count].length = key->length - start;
    return key->length - start >= job->key_count ||
           refuse(run, run->line, "the key is empty: there is nothing in column %s",
                  quote(job->columns[0]));
}

static bool read_row_time(stamper *run)
{
    const stamp_job *job = run->job;
    const span text = cell_text(run, run->columns[job->key_count]);
    uuidkit_instant *time = &run->times[run->count];
    uuidkit_diagnosis why;
    if (text.length == 0)
        return refuse(run, run->line, "the time is empty: there is nothing in column %s",
                      quote(job->columns[job->key_count]));
    if (!time_read(time, text.text, text.length, &why))
        return refuse(run, run->line, "the time %s: %s", quote(text), why.message);

    /* A v1, which has no floor, holds the same times as a v6. */
    const bool v1 = job->layout.kind == UUIDKIT_KIND_V1;
    uuidkit_id floor;
    return uuidkit_floor(&floor, v1 ? &uuidkit_layout_v6 : &job->layout, *time) == UUIDKIT_OK ||
           refuse(run, run->line, "the time %s is outside what a %s id can hold", quote(text),
                  uuidkit_kind_name(job->layout.kind));
}

static void add_row(stamper *run)
{
    const stamp_job *job = run->job;
    const size_t reach = record_reach(&run->record), key_start = run->key_text.length;
    if (reach == 0)
        return;
    if (reach > run->width) {
        refuse(run, run->line,
               "the row has %zu cells and the header %zu; put a cell that holds %s in quotes, or "
               "correct the reading with --header or --separator",
               reach, run->width, quoted(&run->record.separator, 1));
        return;
    }

    /* An edit that lost a separator must not cost the row its id. */
    const bool stops_short = run->record.count <= run->id_column && run->id_column < run->width;
    if (stops_short && is_id(cell_text(run, reach - 1))) {
        refuse(run, run->line,
               "the row has %zu cells and the header %zu, so it is unclear whether %s is its id; "
               "add the missing %s",
               run->record.count, run->width, quote(cell_text(run, reach - 1)),
               quoted(&run->record.separator, 1));
        return;
    }

    const span id = cell_text(run, run->id_column);
    run->rows[run->count] = (row){run->line, id.length > 0, place_of_id(run)};
    run->times[run->count] = (uuidkit_instant){0}; /* a row that keeps its id needs no time */
    if ((id.length > 0 ? read_kept_id(run, id) : !job->dated || read_row_time(run)) &&
        (job->key_count == 0 || read_key(run)))
        run->count++;
    else
        run->key_text.length = key_start;
    if (run->count == BATCH)
        finish_batch(run);
}

/* ---- The whole file ----------------------------------------------------------------------- */

static void add_header(stamper *run)
{
    run->width = run->record.count;
    if (!find_columns(run->columns, &run->id_column, &run->record, run->job, run->in->name,
                      run->line)) {
        run->faults++;
        run->stopped = true;
    } else if (run->id_column == run->width) {
        char *name = spell_cell(run->job->id_column, run->record.separator);
        write_splice(run, place_of_id(run), name, strlen(name));
        free(name);
        run->tally->added_column = true;
    }
}

/* Returns where the first record that is not whole starts. */
static const char *add_records(stamper *run, const char *next)
{
    const char *end = run->in->data + run->in->length;
    for (; next < end && !run->stopped; next = run->record.next) {
        const record_status status = read_record(&run->record, next, end, run->in->ended);
        if (status != RECORD_READ) {
            if (status != RECORD_UNFINISHED) {
                refuse(run, run->line + run->record.lines, "%s", record_fault(status));
                run->stopped = true;
            }
            break;
        }
        (run->width == 0 ? add_header : add_row)(run);
        run->line += run->record.lines;
    }
    return next;
}

bool stamp_rows(stamp_tally *tally, draft *out, input *in, const stamp_job *job,
                const table_start *table)
{
    *tally = (stamp_tally){0};
    stamper run = {.job = job, .in = in, .out = out, .tally = tally, .line = table->header_line};
    run.columns = resize(NULL, job->key_count + job->dated, sizeof *run.columns);
    run.seen = id_set_new();
    if (!run.seen)
        fail(EXIT_TROUBLE, "out of memory");
    records_open(&run.record, table->separator);

    for (size_t start = table->header_offset; !in->failed; start = 0) {
        run.copied = in->data;
        const char *rest = add_records(&run, in->data + start);
        finish_batch(&run);
        copy_up_to(&run, rest);
        if (in->ended || run.stopped)
            break;
        /* An unfinished record is read again from its start, so wait until the text has doubled. */
        const size_t used = (size_t)(rest - in->data), wanted = 2 * (in->length - used);
        for (bool more = input_fill(in, used); more && in->length < wanted;)
            more = input_fill(in, 0);
    }

    records_close(&run.record);
    id_set_free(run.seen);
    free(run.columns);
    free(run.key_text.bytes);
    return run.faults == 0 && !in->failed;
}

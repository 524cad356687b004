/* Copies a table, with ids spliced in. Rows are read in batches, so that their ids can be hashed
 * side by side and looked up together. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/stamp/cells.h"
#include "commands/stamp/stamp.h"
#include "commands/stamp/totals.h"
#include "commands/stamp/unicode.h"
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
    const csv_table *table;
    const id_style *style;
    input *in;
    draft *out;
    stamp_tally *tally;
    record_reader record;
    struct id_set *seen;
    totals_finder totals;

    uint64_t line;
    const char *copied; /* the input before this has been written */
    unsigned faults;
    bool stopped;
    bool provisional; /* as the style, until an id turns up */
    text_buffer insertion;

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

/* ---- Writing ------------------------------------------------------------------------------ */

static void copy_up_to(stamper *run, const char *end)
{
    draft_copy(run->out, (span){run->copied, (size_t)(end - run->copied)});
    run->copied = end;
}

static void write_splice(stamper *run, splice place, span text, const char *before,
                         const char *after)
{
    copy_up_to(run, place.start);
    const size_t most = place.separators + text.length + 2 * AFFIX_SIZE;
    char *start = buffer_room(&run->insertion, most), *end = start;
    for (size_t i = 0; i < place.separators; i++)
        *end++ = run->table->separator;
    while (*before)
        *end++ = *before++;
    end = (char *)memcpy(end, text.text, text.length) + text.length;
    while (*after)
        *end++ = *after++;

    const bool at_end = place.end == run->in->data + run->in->length;
    draft_replace(run->out, (size_t)(place.end - place.start), (span){start, (size_t)(end - start)},
                  (char)(at_end ? '\0' : *place.end));
    run->copied = place.end;
}

static splice place_of_id(const stamper *run)
{
    const record_reader *record = &run->record;
    const size_t column = run->table->id_column;
    if (column < record->count)
        return (splice){record->cells[column].start, record->cells[column].end, 0};
    const char *end = record->cells[record->count - 1].end;
    return (splice){end, end, column + 1 - record->count};
}

/* ---- A batch of rows ---------------------------------------------------------------------- */

static void hash_keys(uuidkit_id *out, stamper *run)
{
    const char *next = run->key_text.bytes;
    for (size_t i = 0; i < run->count; next += run->keys[i++].length)
        run->keys[i].bytes = next;
    /* With a time, the hash serves only to find a key that repeats. */
    const uuidkit_kind kind = run->job->dated ? UUIDKIT_KIND_V5 : run->style->layout.kind;
    (void)uuidkit_from_name_many(out, kind, &run->job->ns, run->keys, run->count);
}

static uuidkit_status make_ids(uuidkit_id *out, const stamper *run)
{
    const stamp_job *job = run->job;
    const uuidkit_layout *layout = &run->style->layout;
    if (job->key_count > 0)
        return uuidkit_from_many(out, layout, run->times, &job->ns, run->keys, run->count);
    return job->dated ? uuidkit_at_times(out, layout, run->times, run->count)
                      : uuidkit_new_many(out, layout, run->count);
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
            uuidkit_encode(text, &run->style->spelling, &run->ids[i]);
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
        uuidkit_encode_many(texts, &run->style->spelling, run->ids, run->count, '\0') / run->count;
    for (size_t i = 0; i < run->count && run->faults == 0; i++) {
        if (!run->rows[i].keeps_id)
            write_splice(run, run->rows[i].place, (span){texts + i * stride, stride - 1},
                         run->style->before, run->style->after);
        ++*(run->rows[i].keeps_id ? &run->tally->kept : &run->tally->made);
    }
    run->count = run->key_text.length = 0;
}

/* ---- One row ------------------------------------------------------------------------------ */

static bool read_kept_id(stamper *run, span text)
{
    const char *damage = id_damage(text);
    if (damage)
        return refuse(
            run, run->line,
            "the id %s %s; restore it from the original, or empty the cell to get a new one",
            quote(text), damage);
    uuidkit_diagnosis why;
    if (!read_id(&run->ids[run->count], NULL, text, &why)) {
        /* A few bytes are no damaged id, but a sign that the whole column is something else. */
        const bool near_miss = text.length >= 22;
        refuse(run, run->line,
               "column %s holds %s, which is not an id%s%s; to put ids in another column, name it "
               "with --column",
               quote(run->job->id_column), quote(text), near_miss ? ": " : "",
               near_miss ? why.message : "");
        run->stopped |= !near_miss;
        return false;
    }
    const bool suits = !run->provisional || style_suits(run->style, run->job, text);
    run->provisional = false;
    return suits ||
           refuse(run, run->line,
                  "the column's first id, %s, comes too late for those above to follow it; "
                  "give --kind and --format",
                  quote(text));
}

/* Such a key would not give the id that the same key gets from a clean file. */
static bool key_is_sound(stamper *run, span value)
{
    const char *damage = spreadsheet_damage(value);
    if (damage)
        return refuse(
            run, run->line,
            "the key %s %s; restore it from the original, or give --literal-keys if it is "
            "meant so",
            quote(value), damage);
    const int32_t unseen = run->rows[run->count].keeps_id ? 0 : unseen_character(value);
    return !unseen ||
           refuse(run, run->line,
                  "the key %s holds U+%04" PRIX32 ", a no-break space, or an invisible or lost "
                  "character; correct it, or give --literal-keys if it is meant so",
                  quote(value), (uint32_t)unseen);
}

static bool read_key_cell(stamper *run, size_t index)
{
    span text = cell_value(&run->record, run->table->columns[index]);
    if (!run->job->literal_keys) {
        if (!key_is_sound(run, text))
            return false;
        text = unguard(text);
    }
    if (text.length > KEY_CELL_LIMIT)
        return refuse(run, run->line, "the key in column %s is longer than the limit of %d KiB",
                      quote(run->job->columns[index]), KEY_CELL_LIMIT / 1024);
    switch (append_normal(&run->key_text, text, run->job->ignore_case)) {
    case NORMAL_OK:
        return true;
    case NORMAL_HAS_NUL:
        return refuse(run, run->line, "the key %s holds a NUL byte", quote(text));
    case NORMAL_UNKNOWN:
        return refuse(run, run->line,
                      "the key %s has a character that this build does not know; it needs utf8proc "
                      "2.8 or later",
                      quote(text));
    default:
        return refuse(
            run, run->line,
            "the key %s is not UTF-8 text; name the file's encoding with --encoding, such "
            "as windows-1252",
            quote(text));
    }
}

static bool read_key(stamper *run)
{
    const stamp_job *job = run->job;
    text_buffer *key = &run->key_text;
    const size_t start = key->length;
    for (size_t i = 0; i < job->key_count; i++) {
        if (i > 0)
            buffer_append(key, &(char){KEY_JOINER}, 1);
        if (!read_key_cell(run, i))
            return false;
    }
    run->keys[run->count].length = key->length - start;
    return key->length - start >= job->key_count ||
           refuse(run, run->line, "the key is empty: there is nothing in column %s",
                  quote(job->columns[0]));
}

static bool read_row_time(stamper *run)
{
    const stamp_job *job = run->job;
    const span text = cell_text(&run->record, run->table->columns[job->key_count]);
    uuidkit_instant *time = &run->times[run->count];
    uuidkit_diagnosis why;
    if (text.length == 0)
        return refuse(run, run->line, "the time is empty: there is nothing in column %s",
                      quote(job->columns[job->key_count]));
    const char *damage = spreadsheet_damage(text);
    if (damage)
        return refuse(run, run->line, "the time %s %s", quote(text), damage);
    if (!time_read(time, text.text, text.length, &why))
        return refuse(run, run->line, "the time %s: %s", quote(text), why.message);

    /* A batch fails as a whole, so the range is tried here, where the line is known. */
    const uuidkit_layout *layout = &run->style->layout;
    uuidkit_id id;
    return uuidkit_from_bytes(&id, layout, *time, uuidkit_nil.bytes) == UUIDKIT_OK ||
           refuse(run, run->line, "the time %s is outside what a %s id can hold: %s", quote(text),
                  uuidkit_kind_name(layout->kind), uuidkit_kind_range(layout->kind));
}

static bool fits_table(stamper *run, size_t reach)
{
    const csv_table *table = run->table;
    const char *model = run->job->no_header ? "the table" : "the header";
    if (reach > table->width)
        return refuse(run, run->line,
                      "the row has %zu cells and %s %zu; put a cell that holds %s in quotes, or "
                      "correct the reading with --header or --separator",
                      reach, model, table->width, quoted(&table->separator, 1));

    /* An edit that lost a separator must not cost the row its id. */
    const bool stops_short =
        run->record.count <= table->id_column && table->id_column < table->width;
    if (stops_short && is_id(cell_text(&run->record, reach - 1)))
        return refuse(
            run, run->line,
            "the row has %zu cells and %s %zu, so it is unclear whether %s is its id; add "
            "the missing %s",
            run->record.count, model, table->width, quote(cell_text(&run->record, reach - 1)),
            quoted(&table->separator, 1));
    return true;
}

static bool is_data(stamper *run, size_t reach, span id)
{
    const totals_policy policy = run->job->totals;
    if (policy == TOTALS_STAMP || run->line == run->table->line)
        return true;
    const char *other = totals_judge(&run->totals, &run->record, reach);
    if (!other || is_id(id))
        return true;
    if (policy == TOTALS_ASK)
        refuse(run, run->line,
               "this looks like %s; give --totals skip to leave such rows without an id, or "
               "--totals stamp if they are data",
               other);
    else
        report(EXIT_OK, "%s:%" PRIu64 ": note: this looks like %s, and gets no id", run->in->name,
               run->line, other);
    return false;
}

static bool can_make_id(stamper *run)
{
    if (run->style->obstacle[0]) {
        refuse(run, run->line, "%s", run->style->obstacle);
        run->stopped = true;
        return false;
    }
    return !run->job->dated || read_row_time(run);
}

static void add_row(stamper *run)
{
    const size_t reach = record_reach(&run->record), key_start = run->key_text.length;
    run->totals.after_blank |= reach == 0;
    if (reach == 0 || !fits_table(run, reach))
        return;
    const span id = cell_text(&run->record, run->table->id_column);
    if (!is_data(run, reach, id))
        return;

    run->rows[run->count] = (row){run->line, id.length > 0, place_of_id(run)};
    run->times[run->count] = (uuidkit_instant){0}; /* a row that keeps its id needs no time */
    if ((id.length > 0 ? read_kept_id(run, id) : can_make_id(run)) &&
        (run->job->key_count == 0 || read_key(run)))
        run->count++;
    else
        run->key_text.length = key_start;
    if (run->count == BATCH)
        finish_batch(run);
}

/* ---- The whole file ----------------------------------------------------------------------- */

static void add_header(stamper *run)
{
    totals_learn_header(&run->totals, &run->record);
    if (run->table->id_column < run->table->width)
        return;
    text_buffer name = spell_cell(run->job->id_column, run->table->separator);
    write_splice(run, place_of_id(run), (span){name.bytes, name.length}, "", "");
    free(name.bytes);
    run->tally->added_column = true;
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
        if (run->line == run->table->line && !run->job->no_header)
            add_header(run);
        else if (run->line > run->job->header_last)
            add_row(run);
        run->line += run->record.lines;
    }
    return next;
}

bool stamp_rows(stamp_tally *tally, draft *out, input *in, const stamp_job *job,
                const csv_table *table, const id_style *style)
{
    *tally = (stamp_tally){0};
    stamper run = {.job = job,
                   .table = table,
                   .style = style,
                   .in = in,
                   .out = out,
                   .tally = tally,
                   .line = table->line,
                   .provisional = style->provisional};
    run.seen = id_set_new();
    if (!run.seen)
        fail(EXIT_TROUBLE, "out of memory");
    records_open(&run.record, table->separator);
    totals_open(&run.totals, table->width, table->id_column);

    for (size_t start = table->offset; !in->failed; start = 0) {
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
    totals_close(&run.totals);
    free(run.insertion.bytes);
    free(run.key_text.bytes);
    return run.faults == 0 && !in->failed;
}

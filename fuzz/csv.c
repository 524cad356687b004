/* Stamping a CSV file: nothing but ids is added, the size of each read makes no difference, a
 * second run finds every id in place, and the file in UTF-16 gives the same. The first two bytes
 * choose the options. */
#include "commands/stamp/cells.h"
#include "commands/stamp/encoded.h"
#include "commands/stamp/stamp.h"
#include "fuzz.h"
#include "ids/id_set.h"
#include "ids/times.h"
#include "io/memory.h"

/* Each byte of the text also stands for a character of UTF-16, if all are ASCII. */
struct draft {
    text_buffer text, wide;
    encoded_copy copy;
};

void draft_copy(draft *out, span text)
{
    buffer_append(&out->text, text.text, text.length);
    if (out->copy.encoding)
        encoded_pass(&out->copy, text.length, true);
}

void draft_replace(draft *out, size_t length, span text, char next)
{
    buffer_append(&out->text, text.text, text.length);
    if (out->copy.encoding) {
        encoded_pass(&out->copy, length, false);
        encoded_insert(&out->copy, text, next);
    }
}

static void write_wide(void *context, const char *bytes, size_t length)
{
    buffer_append(context, bytes, length);
}

static void open_wide(draft *out, span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.text[i] & 0x80)
            return;
    out->copy = (encoded_copy){.write = write_wide, .context = &out->wide};
    for (size_t i = 0; i < text.length; i++)
        encoded_feed(&out->copy, (char[]){text.text[i], '\0'}, 2);
    encoded_open(&out->copy, "UTF-16LE");
}

static void close_wide(draft *out)
{
    if (out->copy.encoding) {
        REQUIRE(out->wide.length == 2 * out->text.length);
        for (size_t i = 0; i < out->text.length; i++)
            REQUIRE(out->wide.bytes[2 * i] == out->text.bytes[i] && !out->wide.bytes[2 * i + 1]);
    }
    encoded_close(&out->copy);
    free(out->wide.bytes);
}

/* Under the sanitizer, setting up the real set takes most of a run's time. */
enum { MAX_INPUT = 4096 };

struct id_set {
    size_t size;
    struct id_entry entries[MAX_INPUT];
};

struct id_set *id_set_new(void)
{
    static struct id_set set;
    return &set;
}

void id_set_free(struct id_set *set)
{
    set->size = 0;
}

bool id_set_add(struct id_entry **entries, struct id_set *set, const uuidkit_id *ids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        set->entries[set->size] = (struct id_entry){.id = ids[i]};
        entries[i] = set->entries;
        while (!uuidkit_equal(&entries[i]->id, &ids[i]))
            entries[i]++;
        set->size += entries[i] == &set->entries[set->size];
    }
    return true;
}

struct input_source {
    span rest;
    size_t step;
};

/* The data always moves, and the padding is all quotes, so that relying on either shows. */
bool input_fill(input *in, size_t used)
{
    span *rest = &in->source->rest;
    const size_t kept = in->length - used;
    const size_t added = rest->length < in->source->step ? rest->length : in->source->step;
    char *data = resize(NULL, kept + added + INPUT_PADDING, 1);
    memset(mempcpy(mempcpy(data, kept ? in->data + used : "", kept), rest->text, added), '"',
           INPUT_PADDING);
    free(in->data);
    in->data = data;
    in->length = kept + added;
    in->ended = added == 0;
    *rest = (span){rest->text + added, rest->length - added};
    return added > 0;
}

typedef struct {
    bool stamped;
    stamp_tally tally;
    draft out;
} result;

static bool find(csv_table *table, id_style *style, span text, const stamp_job *job)
{
    struct input_source source = {text, SIZE_MAX};
    input in = {.name = "fuzz", .source = &source};
    const bool found = find_table(table, &in, job);
    if (found)
        find_style(style, &in, job, table);
    free(in.data);
    return found;
}

/* Reads what follows the table's start `step` bytes at a time. */
static result stamp(const csv_table *table, const id_style *style, span text, const stamp_job *job,
                    size_t step)
{
    struct input_source source = {text, table->offset + 1};
    input in = {.name = "fuzz", .source = &source};
    (void)input_fill(&in, 0);
    source.step = step;
    result run = {0};
    if (step < MAX_INPUT)
        open_wide(&run.out, text);
    run.stamped = stamp_rows(&run.tally, &run.out, &in, job, table, style);
    close_wide(&run.out);
    free(in.data);
    return run;
}

static span text_of(const result *run)
{
    return (span){run->out.text.bytes, run->out.text.length};
}

/* Only a blank cell of the id column may differ, and only empty cells and an id may be added. */
static void check_rows_are_kept(span before, span after, const csv_table *table)
{
    REQUIRE(memcmp(before.text, after.text, table->offset) == 0);
    const span texts[] = {before, after};
    record_reader rows[2];
    char *copies[2];
    for (size_t i = 0; i < 2; i++) {
        copies[i] =
            memcpy(calloc(texts[i].length + INPUT_PADDING, 1), texts[i].text, texts[i].length);
        records_open(&rows[i], table->separator);
        rows[i].next = copies[i] + table->offset;
    }
    while (rows[0].next < copies[0] + before.length) {
        for (size_t i = 0; i < 2; i++)
            REQUIRE(read_record(&rows[i], rows[i].next, copies[i] + texts[i].length, true) ==
                    RECORD_READ);
        REQUIRE(rows[0].lines == rows[1].lines || record_reach(&rows[0]) > 0);
        REQUIRE(rows[0].count <= rows[1].count);
        size_t changed = 0;
        for (size_t i = 0; i < rows[1].count; i++) {
            const span old = i < rows[0].count ? rows[0].cells[i].value : (span){"", 0};
            if (!same_text(old, rows[1].cells[i].value))
                REQUIRE(unguard(trim(old)).length == 0 && ++changed == 1);
        }
    }
    REQUIRE(rows[1].next == copies[1] + after.length);
    for (size_t i = 0; i < 2; i++) {
        records_close(&rows[i]);
        free(copies[i]);
    }
}

static stamp_job choose_job(uint8_t first, uint8_t second)
{
    static const span names[] = {{"a", 1}, {"b", 1}, {"t", 1}},
                      numbers[] = {{"1", 1}, {"2", 1}, {"3", 1}};
    const size_t key_count = (first & 3) % 3;
    const bool dated = first & 4, no_header = (second & 3) == 1, has_range = (second & 3) == 2;
    *time_format_options->text = first & 16 ? "%d/%m/%Y %T.%f %z" : NULL;
    times_setup();
    return (stamp_job){
        .layout = {.kind = key_count > 0 && !dated ? UUIDKIT_KIND_V5 : UUIDKIT_KIND_V7},
        .id_column = !no_header   ? (span){"id", 2}
                     : second & 4 ? (span){"4", 1}
                                  : (span){"", 0},
        .columns = (no_header ? numbers : names) + 2 - key_count,
        .key_count = key_count,
        .dated = dated,
        .ignore_case = first & 8,
        .literal_keys = second & 128,
        .no_header = no_header,
        .header_first = has_range,
        .header_last = has_range ? 1 + (second >> 2 & 3) : 0,
        .totals = (totals_policy)((second >> 4 & 3) % 3),
    };
}

/* The table is sought anew, where the first run found it. */
static void check_second_run(const result *first, csv_table table, stamp_job job)
{
    char number[24];
    size_t columns[3];
    job.separator = table.separator;
    if (job.no_header)
        job.id_column =
            (span){number, (size_t)snprintf(number, sizeof number, "%zu", table.id_column + 1)};
    else if (!job.header_first)
        job.header_first = job.header_last = table.line;
    table.columns = columns;
    id_style style;
    if (!find(&table, &style, text_of(first), &job))
        return; /* the ids can make a header look longer, and it may then ask */
    result again = stamp(&table, &style, text_of(first), &job, MAX_INPUT);
    REQUIRE(again.stamped && same_text(text_of(&again), text_of(first)));
    REQUIRE(again.tally.kept == first->tally.kept + first->tally.made);
    free(again.out.text.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 3 || size > MAX_INPUT)
        return 0;
    const stamp_job job = choose_job(data[0], data[1]);
    const span text = {(const char *)data + 2, size - 2};
    size_t columns[3];
    csv_table table = {.columns = columns};
    id_style style;
    if (!find(&table, &style, text, &job))
        return 0;

    result whole = stamp(&table, &style, text, &job, MAX_INPUT);
    result pieces = stamp(&table, &style, text, &job, 1 + (size_t)(data[0] >> 4));
    REQUIRE(pieces.stamped == whole.stamped);
    if (whole.stamped) {
        REQUIRE(text_of(&pieces).length == text_of(&whole).length);
        REQUIRE(job.key_count == 0 || same_text(text_of(&pieces), text_of(&whole)));
        check_rows_are_kept(text, text_of(&whole), &table);
        check_second_run(&whole, table, job);
    }
    free(whole.out.text.bytes);
    free(pieces.out.text.bytes);
    return 0;
}

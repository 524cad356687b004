/* Stamping a CSV file: nothing but ids is added, the size of each read makes no difference, and a
 * second run finds every id in place. The first byte chooses the options. */
#include "commands/stamp/stamp.h"
#include "fuzz.h"
#include "ids/id_set.h"
#include "ids/times.h"
#include "io/memory.h"
#include "io/message.h"

struct draft {
    text_buffer text;
};

void draft_write(draft *out, const char *text, size_t length)
{
    memcpy(buffer_room(&out->text, length), text, length);
    out->text.length += length;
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

/* Finds the table, or takes it as given and reads what follows its header `step` bytes at a time.
 */
static bool stamp(result *out, table_start *table, span text, const stamp_job *job, size_t step)
{
    struct input_source source = {text, step ? table->header_offset + 1 : SIZE_MAX};
    input in = {.name = "fuzz", .source = &source};
    const bool found = step ? input_fill(&in, 0) : find_table(table, &in, job);
    source.step = step ? step : SIZE_MAX;
    *out = (result){0};
    out->stamped = found && stamp_rows(&out->tally, &out->out, &in, job, table);
    free(in.data);
    return found;
}

static span text_of(const result *run)
{
    return (span){run->out.text.bytes, run->out.text.length};
}

static bool same_text(span a, span b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

/* Only a blank cell of the id column may differ, and only empty cells and an id may be added. */
static void check_rows_are_kept(span before, span after, const table_start *table)
{
    REQUIRE(memcmp(before.text, after.text, table->header_offset) == 0);
    const span texts[] = {before, after};
    record_reader rows[2];
    char *copies[2];
    for (size_t i = 0; i < 2; i++) {
        copies[i] =
            memcpy(calloc(texts[i].length + INPUT_PADDING, 1), texts[i].text, texts[i].length);
        records_open(&rows[i], table->separator);
        rows[i].next = copies[i] + table->header_offset;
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
                REQUIRE(trim(old).length == 0 && ++changed == 1);
        }
    }
    REQUIRE(rows[1].next == copies[1] + after.length);
    for (size_t i = 0; i < 2; i++) {
        records_close(&rows[i]);
        free(copies[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2 || size > MAX_INPUT)
        return 0;
    static const span columns[] = {{"a", 1}, {"b", 1}, {"t", 1}};
    const size_t key_count = (data[0] & 3) % 3;
    const bool dated = data[0] & 4;
    const stamp_job job = {
        .layout = {.kind = key_count > 0 && !dated ? UUIDKIT_KIND_V5 : UUIDKIT_KIND_V7},
        .id_column = "id",
        .columns = columns + 2 - key_count,
        .key_count = key_count,
        .dated = dated,
        .ignore_case = data[0] & 8,
    };
    *time_format_options->text = data[0] & 16 ? "%d/%m/%Y %T.%f %z" : NULL;
    const span text = {(const char *)data + 1, size - 1};

    table_start table = {0};
    result whole, pieces = {0}, again = {0};
    if (stamp(&whole, &table, text, &job, 0)) {
        stamp(&pieces, &table, text, &job, 1 + (size_t)(data[0] >> 4));
        REQUIRE(pieces.stamped == whole.stamped);
    }
    if (whole.stamped) {
        REQUIRE(text_of(&pieces).length == text_of(&whole).length);
        REQUIRE(key_count == 0 || same_text(text_of(&pieces), text_of(&whole)));
        check_rows_are_kept(text, text_of(&whole), &table);

        stamp(&again, &table, text_of(&whole), &job, 4096);
        REQUIRE(again.stamped && same_text(text_of(&again), text_of(&whole)));
        REQUIRE(again.tally.kept == whole.tally.kept + whole.tally.made);
    }
    free(whole.out.text.bytes);
    free(pieces.out.text.bytes);
    free(again.out.text.bytes);
    return 0;
}

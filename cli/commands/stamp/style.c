/* New ids take the kind and the spelling of those that the column already has. */
#include <stdio.h>
#include <string.h>

#include "commands/stamp/cells.h"
#include "commands/stamp/stamp.h"

enum { ENOUGH_IDS = 1000, LOOKAHEAD = 16 << 20 };

/* Those that SeqUUIDs can have, the likeliest first. */
static const uuidkit_precision precisions[] = {UUIDKIT_PRECISION_SECOND, UUIDKIT_PRECISION_MINUTE,
                                               UUIDKIT_PRECISION_MILLISECOND};
enum { PRECISIONS = sizeof precisions / sizeof *precisions };

/* What all of the ids seen have in common. */
typedef struct {
    size_t count;
    uuidkit_kinds kinds;
    bool misfits[PRECISIONS];
    bool has_spelling;
} survey;

uuidkit_kinds makeable_kinds(bool keyed, bool dated)
{
    if (keyed)
        return uuidkit_kinds_with(dated ? UUIDKIT_CAN_REPEAT : UUIDKIT_CAN_HASH);
    return uuidkit_kinds_with(dated ? UUIDKIT_CAN_DATE : UUIDKIT_CAN_MAKE);
}

static bool has_precision(const uuidkit_id *id, uuidkit_precision precision)
{
    const uuidkit_layout layout = {.kind = UUIDKIT_KIND_SEQ, .precision = precision};
    uuidkit_instant time;
    uuidkit_id remade;
    return uuidkit_seq_time(&time, &layout, id) == UUIDKIT_OK &&
           uuidkit_from_bytes(&remade, &layout, time, id->bytes) == UUIDKIT_OK &&
           uuidkit_equal(&remade, id);
}

/* Finds the id in its cell, and takes whatever stands around it as part of the spelling. Returns
 * whether that is settled: an id that is all digits shows no letter case. */
static bool copy_spelling(id_style *style, span written, const uuidkit_id *id)
{
    static const uuidkit_spelling spellings[] = {
        {.form = UUIDKIT_FORM_CANONICAL}, {.form = UUIDKIT_FORM_CANONICAL, .upper = true},
        {.form = UUIDKIT_FORM_HEX},       {.form = UUIDKIT_FORM_HEX, .upper = true},
        {.form = UUIDKIT_FORM_ULID},      {.form = UUIDKIT_FORM_TYPEID}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        char text[UUIDKIT_TEXT_SIZE];
        const size_t length = uuidkit_encode(text, &spellings[i], id);
        const char *found = memmem(written.text, written.length, text, length);
        if (!found || written.length - length >= AFFIX_SIZE)
            continue;
        const int start = (int)(found - written.text), end = start + (int)length;
        style->spelling = spellings[i];
        (void)snprintf(style->before, AFFIX_SIZE, "%.*s", start, written.text);
        (void)snprintf(style->after, AFFIX_SIZE, "%.*s", (int)written.length - end,
                       written.text + end);
        return strspn(text, "0123456789-") < length;
    }
    return false;
}

/* Without the space around it, unless that would make a quote the cell's first character. */
static span as_written(const cell *place)
{
    const span whole = {place->start, (size_t)(place->end - place->start)}, bare = trim(whole);
    const bool is_quoted = place->value.text != place->start;
    return !is_quoted && starts_with(bare, "\"") ? whole : bare;
}

static void survey_row(survey *seen, id_style *style, const record_reader *record, size_t column)
{
    uuidkit_id id;
    uuidkit_form form;
    const span text = cell_text(record, column);
    if (text.length == 0 || !read_id(&id, &form, text, NULL) || uuidkit_equal(&id, &uuidkit_nil) ||
        uuidkit_equal(&id, &uuidkit_max))
        return;
    seen->count++;
    seen->kinds &= uuidkit_readings(&id, form, NULL);
    for (size_t i = 0; i < PRECISIONS; i++)
        seen->misfits[i] |= !has_precision(&id, precisions[i]);
    if (!seen->has_spelling)
        seen->has_spelling = copy_spelling(style, as_written(&record->cells[column]), &id);
}

/* Returns false if it stopped at the limit of looking ahead. */
static bool survey_column(survey *seen, id_style *style, input *in, const csv_table *table)
{
    record_reader record;
    records_open(&record, table->separator);
    size_t offset = table->offset;
    while (seen->count < ENOUGH_IDS && offset < LOOKAHEAD && (offset < in->length || !in->ended)) {
        const record_status status =
            read_record(&record, in->data + offset, in->data + in->length, in->ended);
        if (status == RECORD_READ) {
            survey_row(seen, style, &record, table->id_column);
            offset = (size_t)(record.next - in->data);
        } else if (status == RECORD_UNFINISHED) {
            for (const size_t wanted = 2 * in->length - offset; input_fill(in, 0);)
                if (in->length >= wanted)
                    break;
        } else {
            break;
        }
    }
    records_close(&record);
    return offset < LOOKAHEAD;
}

static uuidkit_kind first_kind(uuidkit_kinds kinds)
{
    return (uuidkit_kind)__builtin_ctz(kinds);
}

static void follow_kind(id_style *style, const survey *seen, const stamp_job *job)
{
    const bool keyed = job->key_count > 0;
    uuidkit_kinds own = seen->kinds;
    if (own & UUIDKIT_KINDS(UUIDKIT_KIND_V8))
        own |= UUIDKIT_KINDS(UUIDKIT_KIND_SHA256);
    const uuidkit_kinds usable = own & makeable_kinds(keyed, job->dated);
    const uuidkit_kinds others = usable & (usable - 1);

    if (others) {
        (void)snprintf(style->obstacle, sizeof style->obstacle,
                       "the column's ids could be %s or %s; say which to make with --kind",
                       uuidkit_kind_name(first_kind(usable)),
                       uuidkit_kind_name(first_kind(others)));
    } else if (usable) {
        style->layout.kind = first_kind(usable);
        style->clock_is_assumed = style->layout.kind == UUIDKIT_KIND_SEQ;
    } else if (!keyed && (own & makeable_kinds(true, false))) {
        (void)snprintf(
            style->obstacle, sizeof style->obstacle,
            "the column's ids are %s, which are made from keys; give --key as before, or "
            "name another kind with --kind",
            uuidkit_kind_name(first_kind(own)));
    }
}

static uuidkit_precision precision_of(const survey *seen)
{
    for (size_t i = 0; i < PRECISIONS; i++)
        if (!seen->misfits[i])
            return precisions[i];
    return precisions[0];
}

void find_style(id_style *out, input *in, const stamp_job *job, const csv_table *table)
{
    *out = (id_style){.layout = job->layout, .spelling = job->spelling};
    if (table->id_column == table->width)
        return;
    survey seen = {.kinds = UINT32_MAX, .has_spelling = job->spelling_given};
    const bool complete = survey_column(&seen, out, in, table);
    out->provisional = seen.count == 0 && !complete;
    if (seen.count > 0 && !job->kind_given)
        follow_kind(out, &seen, job);
    if (out->layout.kind == UUIDKIT_KIND_SEQ && !out->layout.precision)
        out->layout.precision = precision_of(&seen);
}

bool style_suits(const id_style *style, const stamp_job *job, span written)
{
    uuidkit_id id;
    uuidkit_form form;
    char text[UUIDKIT_TEXT_SIZE];
    (void)read_id(&id, &form, written, NULL);
    const span spelled = {text, uuidkit_encode(text, &style->spelling, &id)};
    return (job->kind_given ||
            uuidkit_readings(&id, form, NULL) & UUIDKIT_KINDS(style->layout.kind)) &&
           (job->spelling_given || same_text(written, spelled));
}

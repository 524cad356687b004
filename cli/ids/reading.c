#include "ids/reading.h"

#include <string.h>
#include <time.h>

#include "io/message.h"
#include "options/arguments.h"
#include "options/choices.h"

static const char *precision_text, *offset_text;
static option_list kind_words;
static uuidkit_source source = {.size = sizeof source};

const option seq_options[] = {
    {"precision", 0, "UNIT", "how much of the time a SeqUUID spells out", .text = &precision_text,
     .names = precision_names},
    {"utc-offset", 0, "OFFSET", "the offset of a SeqUUID's digits, such as +08:00; by default UTC",
     .text = &offset_text},
    {0},
};

const option source_options[] = {
    {"from-kind", 0, "KIND,...", "the kinds that the input holds, however they are spelled",
     .list = &kind_words, .kinds = readable_kinds},
    {0},
};

uuidkit_kinds readable_kinds(void)
{
    return uuidkit_kinds_with(UUIDKIT_CAN_READ);
}

void reading_setup(void)
{
    uuidkit_diagnosis why;
    if (precision_text && uuidkit_parse_precision(&source.precision, precision_text,
                                                  strlen(precision_text), &why) != UUIDKIT_OK)
        fail_argument("--precision", precision_text, why.message);
    if (offset_text && uuidkit_parse_offset(&source.utc_offset_minutes, offset_text,
                                            strlen(offset_text), &why) != UUIDKIT_OK)
        fail_argument("--utc-offset", offset_text, why.message);
    source.kinds = kinds_argument("--from-kind", &kind_words);
}

const uuidkit_source *id_source(void)
{
    return &source;
}

uuidkit_layout layout_of(uuidkit_kind kind)
{
    return (uuidkit_layout){kind, source.precision, source.utc_offset_minutes};
}

void refuse_seq_options(void)
{
    refuse_option(precision_text, "--precision", "seq");
    refuse_option(offset_text, "--utc-offset", "seq");
}

uuidkit_kinds kinds_argument(const char *name, const option_list *values)
{
    uuidkit_kinds all = 0;
    for (size_t i = 0; i < values->count; i++) {
        const char *word = values->items[i];
        uuidkit_kinds kinds;
        uuidkit_diagnosis why;
        if (uuidkit_parse_kinds(&kinds, readable_kinds(), word, strlen(word), &why) != UUIDKIT_OK)
            fail_argument(name, word, why.message);
        all |= kinds;
    }
    return all;
}

const char *readings_text(const uuidkit_id *id, uuidkit_form form)
{
    uuidkit_kinds readings = uuidkit_readings(id, form, &source);
    if (!readings)
        readings = uuidkit_readings(id, UUIDKIT_FORM_CANONICAL, NULL);
    return kinds_phrase(readings, " or ");
}

const uuidkit_instant *present_time(void)
{
    static uuidkit_instant now;
    if (now.seconds == 0)
        now.seconds = time(NULL);
    return &now;
}

static bool has_likely_reading(const uuidkit_id *id, uuidkit_form form)
{
    const uuidkit_kinds rare = UUIDKIT_KINDS(UUIDKIT_KIND_OTHER) | UUIDKIT_KINDS(UUIDKIT_KIND_V2) |
                               UUIDKIT_KINDS(UUIDKIT_KIND_NIL) | UUIDKIT_KINDS(UUIDKIT_KIND_MAX);
    if (!(uuidkit_readings(id, form, &source) & (source.kinds | ~rare)))
        return false;
    uuidkit_facts facts[2];
    facts[0].size = sizeof *facts;
    size_t count = uuidkit_inspect(facts, 2, id, form, &source, present_time());
    return !facts[0].doubts || (count > 1 && !facts[1].doubts);
}

bool is_likely_id(const uuidkit_id *id, uuidkit_form form)
{
    return has_likely_reading(id, form) ||
           (form == UUIDKIT_FORM_ULID && has_likely_reading(id, UUIDKIT_FORM_CANONICAL));
}

unsigned with_left_out(unsigned forms)
{
    /* A token in lower case can be either of these, and adding one would take it from the other. */
    const unsigned base32 = UUIDKIT_SCAN_ULID | UUIDKIT_SCAN_TYPEID;
    return forms | UUIDKIT_SCAN_HEX | (forms & base32 ? 0 : base32);
}

void fail_time_range(const char *name, const char *text, uuidkit_kind kind)
{
    fail_usage("%s %s: the time is out of range: %s", name, quoted(text, strlen(text)),
               uuidkit_kind_range(kind));
}

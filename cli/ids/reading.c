#include "ids/reading.h"

#include <string.h>
#include <strings.h>

#include "io/message.h"
#include "options/arguments.h"

static const char *precision_text, *offset_text;
static uuidkit_layout seq_layout = {.kind = UUIDKIT_KIND_SEQ};
static bool seq_forced;

const option seq_options[] = {
    {"precision", 0, "UNIT", "how much of the time a SeqUUID spells out", .text = &precision_text,
     .choices = "minute second millisecond"},
    {"utc-offset", 0, "OFFSET", "the offset of a SeqUUID's digits, such as +08:00; by default UTC",
     .text = &offset_text},
    {0},
};

void reading_setup(void)
{
    uuidkit_diagnosis why;
    if (precision_text && uuidkit_parse_precision(&seq_layout.precision, precision_text,
                                                  strlen(precision_text), &why) != UUIDKIT_OK)
        fail_argument("--precision", precision_text, why.message);
    if (offset_text && uuidkit_parse_offset(&seq_layout.utc_offset_minutes, offset_text,
                                            strlen(offset_text), &why) != UUIDKIT_OK)
        fail_argument("--utc-offset", offset_text, why.message);
    seq_forced = precision_text != NULL;
}

uuidkit_layout layout_of(uuidkit_kind kind)
{
    uuidkit_layout layout = seq_layout;
    layout.kind = kind;
    return layout;
}

void refuse_seq_options(void)
{
    refuse_option(precision_text, "--precision", "seq");
    refuse_option(offset_text, "--utc-offset", "seq");
}

static id_kind one_kind_argument(const char *name, const char *word)
{
    if (strcasecmp(word, "ulid") == 0)
        return KIND_ULID;
    if (strcasecmp(word, "other") == 0)
        return UUIDKIT_KIND_OTHER;
    uuidkit_kind kind = kind_argument(name, word, READ_KIND_CHOICES);
    return kind == UUIDKIT_KIND_SHA256 ? UUIDKIT_KIND_V8 : kind;
}

kind_set kinds_argument(const char *name, const option_list *values)
{
    kind_set kinds = 0;
    for (size_t i = 0; i < values->count; i++)
        kinds |= 1U << one_kind_argument(name, values->items[i]);
    seq_forced |= (kinds & 1U << UUIDKIT_KIND_SEQ) != 0;
    return kinds ? kinds : (1U << KIND_COUNT) - 1;
}

/* Whether the way it was spelled says that an id of this RFC kind is no SeqUUID. */
static bool spelled_otherwise(uuidkit_kind kind, uuidkit_form form)
{
    bool hyphenated =
        form == UUIDKIT_FORM_CANONICAL || form == UUIDKIT_FORM_BRACES || form == UUIDKIT_FORM_URN;
    return form == UUIDKIT_FORM_ULID ||
           (hyphenated && kind >= UUIDKIT_KIND_V1 && kind <= UUIDKIT_KIND_V7);
}

id_kind recognise_kind(const uuidkit_id *id, uuidkit_form form)
{
    uuidkit_kind kind = uuidkit_kind_of(id);
    if (!spelled_otherwise(kind, form) && uuidkit_looks_like_seq(id))
        return UUIDKIT_KIND_SEQ;
    return form == UUIDKIT_FORM_ULID ? KIND_ULID : (id_kind)kind;
}

id_kind read_kind(const uuidkit_id *id, uuidkit_form form)
{
    if (!seq_forced)
        return recognise_kind(id, form);

    uuidkit_kind kind = uuidkit_kind_of(id);
    uuidkit_instant time;
    if ((!spelled_otherwise(kind, form) || uuidkit_looks_like_seq(id)) &&
        uuidkit_seq_time(&time, &seq_layout, id) == UUIDKIT_OK)
        return UUIDKIT_KIND_SEQ;
    return form == UUIDKIT_FORM_ULID ? KIND_ULID : (id_kind)kind;
}

bool read_time(uuidkit_instant *out, const uuidkit_id *id, id_kind kind)
{
    if (kind == UUIDKIT_KIND_SEQ)
        return uuidkit_seq_time(out, &seq_layout, id) == UUIDKIT_OK;
    if (kind != KIND_ULID)
        return uuidkit_time(out, id) == UUIDKIT_OK;

    /* A ULID keeps its time where a v7 does. */
    uuidkit_id v7 = {.bytes = {[6] = 0x70, [8] = 0x80}};
    memcpy(v7.bytes, id->bytes, 6);
    return uuidkit_time(out, &v7) == UUIDKIT_OK;
}

int time_decimals(id_kind kind)
{
    if (kind == UUIDKIT_KIND_SEQ)
        return seq_layout.precision == UUIDKIT_PRECISION_MILLISECOND ? 3 : 0;
    return kind == UUIDKIT_KIND_V1 || kind == UUIDKIT_KIND_V6 ? 7 : 3;
}

const char *time_span(uuidkit_kind kind)
{
    if (kind == UUIDKIT_KIND_SEQ)
        return "a SeqUUID holds the years 0000 to 9999";
    return kind == UUIDKIT_KIND_V7 ? "a v7 holds 1970-01-01 to 10889-08-02"
                                   : "a v1 or v6 holds 1582-10-15 to 5236-03-31";
}

void fail_time_range(const char *name, const char *text, uuidkit_kind kind)
{
    fail_usage("%s %s: the time is out of range: %s", name, quoted(text, strlen(text)),
               time_span(kind));
}

const char *kind_name(id_kind kind)
{
    if (kind == KIND_ULID)
        return "ulid";
    return kind == UUIDKIT_KIND_OTHER ? "other" : uuidkit_kind_name((uuidkit_kind)kind);
}

bool exposes_mac(const uuidkit_id *id, id_kind kind)
{
    /* A random node has the multicast bit set, which no network card's address has. */
    uint64_t node;
    return kind != UUIDKIT_KIND_SEQ && kind != KIND_ULID && uuidkit_node(&node, id) == UUIDKIT_OK &&
           node != 0 && !(node >> 40 & 1);
}

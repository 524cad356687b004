/* The exports behind `uuidkit/tools`, besides the library's own in tools.exports. They build and
 * take apart its structs, so that JavaScript knows no struct's layout. src/tools/library.ts
 * declares them all. */
#include "host.h"

/* ---- Arguments ----------------------------------------------------------------------------- */

static uuidkit_diagnosis why;

/* Returns an empty diagnosis for a call to fill. */
uuidkit_diagnosis *EXPORT(new_diagnosis)(void)
{
    why.message[0] = '\0';
    return &why;
}

const char *EXPORT(diagnosis_message)(void)
{
    return why.message;
}

size_t EXPORT(diagnosis_offset)(void)
{
    return why.offset;
}

const uuidkit_layout *EXPORT(set_layout)(uuidkit_kind kind, uuidkit_precision precision,
                                         int32_t utc_offset_minutes)
{
    static uuidkit_layout layout;
    layout = (uuidkit_layout){kind, precision, utc_offset_minutes};
    return &layout;
}

const uuidkit_source *EXPORT(set_source)(uuidkit_kinds kinds, uuidkit_precision precision,
                                         int32_t utc_offset_minutes)
{
    static uuidkit_source source;
    source = (uuidkit_source){sizeof source, kinds, precision, utc_offset_minutes};
    return &source;
}

const uuidkit_spelling *EXPORT(set_spelling)(uuidkit_form form, bool upper, const char *prefix)
{
    static uuidkit_spelling spelling;
    spelling = (uuidkit_spelling){form, upper, prefix};
    return &spelling;
}

_Static_assert(sizeof(uuidkit_instant) <= 16, "JavaScript gives an instant the room of an id");

void EXPORT(set_instant)(uuidkit_instant *out, double milliseconds, double nanoseconds)
{
    *out = instant_of(milliseconds, nanoseconds);
}

double EXPORT(instant_milliseconds)(const uuidkit_instant *time)
{
    return milliseconds_of(*time);
}

uint32_t EXPORT(instant_nanoseconds)(const uuidkit_instant *time)
{
    return time->nanoseconds % 1000000;
}

/* ---- Inspecting ---------------------------------------------------------------------------- */

/* These build a JavaScript value. A `name` is NULL for an element of an array. */
void IMPORT(open_object)(const char *name);
void IMPORT(open_array)(const char *name);
void IMPORT(close_value)(void);
void IMPORT(put_string)(const char *name, const char *value);
void IMPORT(put_number)(const char *name, double value);
void IMPORT(put_boolean)(const char *name, bool value);
void IMPORT(put_date)(const char *name, double milliseconds);

static void put_fields(const uuidkit_facts *facts)
{
    open_array("fields");
    for (size_t i = 0; i < facts->field_count; i++) {
        const uuidkit_field *field = facts->fields[i];
        open_object(NULL);
        put_string("name", field->name);
        put_string("role", uuidkit_role_name(field->role));
        put_string("meaning", field->meaning);
        put_number("firstBit", field->first_bit);
        put_number("bitCount", field->bit_count);
        close_value();
    }
    close_value();
}

static void put_doubts(const uuidkit_facts *facts)
{
    open_array("doubts");
    for (unsigned doubt = 1; doubt <= facts->doubts; doubt *= 2)
        if (facts->doubts & doubt)
            put_string(NULL, uuidkit_doubt_name(doubt));
    close_value();
    if (!(facts->doubts & UUIDKIT_DOUBT_BYTE_ORDER))
        return;

    char id[37];
    uuidkit_format(id, &facts->reordered);
    open_object("reordered");
    put_string("id", id);
    put_string("order", uuidkit_byte_order_name(facts->byte_order));
    open_array("orders");
    for (unsigned order = 0; facts->byte_orders >> order; order++)
        if (facts->byte_orders >> order & 1)
            put_string(NULL, uuidkit_byte_order_name((uuidkit_byte_order)order));
    close_value();
    close_value();
}

static void put_reading(const uuidkit_facts *facts)
{
    open_object(NULL);
    put_string("kind", uuidkit_kind_name(facts->kind));
    if (facts->version >= 0)
        put_number("version", facts->version);
    put_string("variant", uuidkit_variant_name(facts->variant));
    put_string("summary", facts->summary);
    put_string("reveals", facts->reveals);
    if (facts->has_time) {
        char text[UUIDKIT_TIME_SIZE];
        put_date("time", milliseconds_of(facts->time));
        if (uuidkit_format_time(text, facts->time, 0, facts->time_decimals))
            put_string("timeText", text);
    }
    if (facts->has_clock_seq)
        put_number("clockSeq", facts->clock_seq);
    if (facts->has_node)
        put_number("node", (double)facts->node);
    put_boolean("exposesMac", facts->exposes_mac);
    put_fields(facts);
    put_doubts(facts);
    close_value();
}

/* Builds the readings of an id. Fails with UUIDKIT_ERROR_KIND if it is none of the source's. */
uuidkit_status EXPORT(put_readings)(const uuidkit_id *id, uuidkit_form form,
                                    const uuidkit_source *source, const uuidkit_instant *now)
{
    uuidkit_facts facts[2] = {{.size = sizeof facts[0]}};
    size_t count = uuidkit_inspect(facts, 2, id, form, source, now);
    for (size_t i = 0; i < count; i++)
        put_reading(&facts[i]);
    uuidkit_kind kind;
    return count > 0 ? UUIDKIT_OK : uuidkit_reading(&kind, id, form, source, &why);
}

/* ---- Finding ------------------------------------------------------------------------------- */

enum { MOST_MATCHES = 512 };

static uuidkit_scanner scanner;

/* What JavaScript reads of each match: five numbers, and 37 bytes of text. */
static struct {
    double offset, length, form, readings, time;
} found[MOST_MATCHES];
static char found_text[MOST_MATCHES][37];

const void *EXPORT(found_address)(void)
{
    return found;
}

const void *EXPORT(found_text_address)(void)
{
    return found_text;
}

void EXPORT(start_scan)(const char *text, size_t length, size_t position, unsigned forms,
                        bool unfinished)
{
    scanner = (uuidkit_scanner){text, length, position, forms, unfinished};
}

size_t EXPORT(scan_position)(void)
{
    return scanner.position;
}

/* Returns how many of the next matches pass the filter, or -1 once the text is used up. */
int EXPORT(next_matches)(const uuidkit_source *source, uuidkit_kinds kinds,
                         const uuidkit_instant *since, const uuidkit_instant *until)
{
    static uuidkit_match matches[MOST_MATCHES];
    size_t count = uuidkit_scan(matches, MOST_MATCHES, &scanner);
    int kept = 0;
    for (const uuidkit_match *match = matches; match < matches + count; match++) {
        if (!uuidkit_matches(&match->id, match->form, source, kinds, since, until))
            continue;
        uuidkit_instant time;
        bool timed = !uuidkit_time_many(&time, NULL, &match->id, &match->form, 1, source);
        found[kept].offset = (double)match->offset;
        found[kept].length = match->length;
        found[kept].form = match->form;
        found[kept].readings = uuidkit_readings(&match->id, match->form, source);
        found[kept].time = timed ? milliseconds_of(time) : __builtin_nan("");
        uuidkit_format(found_text[kept++], &match->id);
    }
    return count > 0 ? kept : -1;
}

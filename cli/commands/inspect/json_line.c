/* One JSON object for each id. Programs read these, so members are only ever added. */
#include "commands/inspect/views.h"
#include "ids/zone.h"
#include "io/json.h"

enum { CANONICAL_LENGTH = 36, NODE_DIGITS = 12 };

JSON_INLINE void put_input(json *out, const inspection *found, const id_origin *origin)
{
    if (found->form == UUIDKIT_FORM_BINARY) {
        uuidkit_id raw;
        char hex[UUIDKIT_TEXT_SIZE];
        memcpy(&raw, origin->text, sizeof raw);
        json_plain(out, "input", hex,
                   uuidkit_encode(hex, &(uuidkit_spelling){.form = UUIDKIT_FORM_HEX}, &raw));
    } else if (found->form == UUIDKIT_FORM_CANONICAL && origin->length == CANONICAL_LENGTH) {
        json_plain(out, "input", origin->text, CANONICAL_LENGTH);
    } else {
        json_string(out, "input", origin->text, origin->length);
    }
}

JSON_INLINE void put_time(json *out, const uuidkit_facts *facts)
{
    if (facts->has_time) {
        json_open(out, "time", '"');
        out->next += time_write(out->next, facts->time, facts->time_decimals);
        json_close(out, '"');
        json_integer(out, "unix_ms", unix_ms(facts->time));
    } else {
        json_null(out, "time");
        json_null(out, "unix_ms");
    }
}

JSON_INLINE void put_node(json *out, const uuidkit_facts *facts, const char *canonical)
{
    if (facts->has_node)
        json_plain(out, "node", canonical + CANONICAL_LENGTH - NODE_DIGITS, NODE_DIGITS);
    else
        json_null(out, "node");
    if (facts->has_clock_seq)
        json_unsigned(out, "clock_seq", facts->clock_seq);
    else
        json_null(out, "clock_seq");
    json_bool(out, "exposes_mac", facts->exposes_mac);
}

JSON_INLINE void put_doubts(json *out, const uuidkit_facts *facts)
{
    json_array(out, "doubts");
    for (unsigned doubt = 1; doubt <= facts->doubts; doubt <<= 1)
        if (facts->doubts & doubt)
            json_word(out, NULL, uuidkit_doubt_name(doubt));
    json_end_array(out);
}

JSON_INLINE void put_other_reading(json *out, const inspection *found)
{
    if (found->count == 1) {
        json_null(out, "other_reading");
        return;
    }
    json_object(out, "other_reading");
    json_word(out, "kind", uuidkit_kind_name(found->readings[1].kind));
    put_time(out, &found->readings[1]);
    put_doubts(out, &found->readings[1]);
    json_end_object(out);
}

JSON_INLINE void put_other_order(json *out, const uuidkit_facts *facts)
{
    uuidkit_facts reordered;
    if (!facts->doubts || !inspect_reordered(&reordered, facts)) {
        json_null(out, "other_order");
        return;
    }
    json_object(out, "other_order");
    json_word(out, "order", uuidkit_byte_order_name(facts->byte_order));
    json_id(out, "uuid", &facts->reordered);
    json_word(out, "kind", uuidkit_kind_name(reordered.kind));
    put_time(out, &reordered);
    json_end_object(out);
}

void print_json_line(const inspection *found, const id_origin *origin)
{
    const uuidkit_facts *facts = &found->readings[0];
    char canonical[CANONICAL_LENGTH + 1];
    uuidkit_format(canonical, &found->id);

    json out = json_start();
    json_object(&out, NULL);
    put_input(&out, found, origin);
    json_plain(&out, "uuid", canonical, CANONICAL_LENGTH);
    json_word(&out, "kind", uuidkit_kind_name(facts->kind));
    json_word(&out, "variant", uuidkit_variant_name(facts->variant));
    if (facts->version >= 0)
        json_integer(&out, "version", facts->version);
    else
        json_null(&out, "version");
    put_time(&out, facts);
    put_node(&out, facts, canonical);
    put_other_reading(&out, found);
    put_doubts(&out, facts);
    put_other_order(&out, facts);
    json_end_object(&out);
    json_finish(&out);
}

/* The labelled picture of one id. It is plain ASCII within 80 columns, to be pasted anywhere. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "commands/inspect/views.h"
#include "ids/quantity.h"
#include "ids/reading.h"
#include "ids/zone.h"
#include "io/color.h"

/* ---- Fields ------------------------------------------------------------------------------- */

static text_style color_of(const uuidkit_facts *facts, size_t field)
{
    switch (facts->fields[field]->role) {
    case UUIDKIT_ROLE_TIME:
        /* A SeqUUID's year, month and so on have nothing else between them. */
        return facts->kind == UUIDKIT_KIND_SEQ && field % 2 ? STYLE_CYAN : STYLE_GREEN;
    case UUIDKIT_ROLE_VERSION:
        return STYLE_MAGENTA;
    case UUIDKIT_ROLE_VARIANT:
        return STYLE_YELLOW;
    case UUIDKIT_ROLE_CLOCK:
        return STYLE_CYAN;
    default:
        return STYLE_BLUE;
    }
}

/* Returns the first of the fields that make up one value with this one. */
static size_t first_part(const uuidkit_facts *facts, size_t field)
{
    size_t first = 0;
    while (strcmp(facts->fields[first]->name, facts->fields[field]->name) != 0 ||
           strcmp(facts->fields[first]->meaning, facts->fields[field]->meaning) != 0)
        first++;
    return first;
}

/* A hex digit belongs to the field that has its first bit. */
static size_t field_of_digit(const uuidkit_facts *facts, size_t digit)
{
    size_t field = facts->field_count - 1;
    while (facts->fields[field]->first_bit > 4 * digit)
        field--;
    return first_part(facts, field);
}

#define EVERY_FIELD SIZE_MAX

/* Prints the id with the digits of one field, and dots for the rest. */
static void print_digits(const char *text, const uuidkit_facts *facts, size_t only)
{
    output_text("  ");
    text_style current = STYLE_RESET;
    for (size_t digit = 0; *text; text++) {
        bool is_digit = *text != '-';
        size_t field = field_of_digit(facts, digit);
        bool shown = is_digit && (only == EVERY_FIELD || field == only);
        text_style wanted = shown ? color_of(facts, field) : STYLE_DIM;
        if (wanted != current)
            output_printf("%s%s", style(STYLE_RESET), style(wanted));
        current = wanted;
        output_bytes(shown || !is_digit ? text : ".", 1);
        digit += is_digit;
    }
    output_text(style(STYLE_RESET));
}

static void print_fields(const inspection *found)
{
    const uuidkit_facts *facts = &found->readings[0];
    char text[UUIDKIT_TEXT_SIZE];
    bool bare = facts->kind == UUIDKIT_KIND_SEQ && found->form != UUIDKIT_FORM_CANONICAL;
    uuidkit_spelling spelling = {.form = bare ? UUIDKIT_FORM_HEX : UUIDKIT_FORM_CANONICAL};
    (void)uuidkit_encode(text, &spelling, &found->id);
    if (facts->field_count == 0) {
        output_printf("  %s\n", text);
        return;
    }

    print_digits(text, facts, EVERY_FIELD);
    output_text("\n");
    for (size_t i = 0; i < facts->field_count; i++) {
        if (first_part(facts, i) != i)
            continue;
        const uuidkit_field *field = facts->fields[i];
        print_digits(text, facts, i);
        output_printf("  %s%-*s%s%s\n", style(color_of(facts, i)), *field->meaning ? 9 : 0,
                      field->name, style(STYLE_RESET), field->meaning);
    }
}

/* ---- Facts -------------------------------------------------------------------------------- */

static void print_label(const char *label)
{
    output_printf("  %s%-9s%s", style(STYLE_BOLD), label, style(STYLE_RESET));
}

static void print_instant(const uuidkit_facts *facts)
{
    char text[UUIDKIT_TIME_SIZE];
    (void)time_write(text, facts->time, facts->time_decimals);
    const char *clock = strchr(text, 'T');
    if (!clock) {
        output_text(text);
        return;
    }
    const char *zone = clock + strcspn(clock, "Z+-");
    output_printf("%.*s %.*s %s", (int)(clock - text), text, (int)(zone - clock - 1), clock + 1,
                  *zone == 'Z' ? "UTC" : zone);
}

static void print_age(uuidkit_instant made)
{
    int64_t seconds = present_time()->seconds - made.seconds;
    output_text(" (");
    print_duration((double)(seconds < 0 ? -seconds : seconds));
    output_text(seconds < -1 ? " from now)" : " ago)");
}

static void print_time_doubt(const uuidkit_facts *facts)
{
    if (!(facts->doubts & (UUIDKIT_DOUBT_EARLY | UUIDKIT_DOUBT_FUTURE)))
        return;
    print_label("");
    output_printf("%sdoubtful: that is %s%s\n", style(STYLE_YELLOW),
                  facts->doubts & UUIDKIT_DOUBT_EARLY ? "before 1990" : "more than a year ahead",
                  style(STYLE_RESET));
}

static void print_time(const uuidkit_facts *facts)
{
    print_label("Time");
    print_instant(facts);
    /* An age would be wrong by the time that saved output is read. */
    if (isatty(STDOUT_FILENO))
        print_age(facts->time);
    output_text("\n");
    print_time_doubt(facts);
    print_label("Unix ms");
    output_printf("%" PRId64 "\n", unix_ms(facts->time));
}

static void print_node(const uuidkit_facts *facts)
{
    print_label("Node");
    for (int shift = 40; shift >= 0; shift -= 8)
        output_printf("%02x%s", (unsigned)(facts->node >> shift & 0xff), shift ? ":" : "");
    if (facts->exposes_mac)
        output_text(", a network card's MAC address");
    else if (!facts->doubts)
        output_text(", not a MAC address");
    output_text("\n");
    if (facts->has_clock_seq) {
        print_label("Clock");
        output_printf("sequence %" PRIu32 "\n", facts->clock_seq);
    }
}

static void print_alternative(const uuidkit_facts *facts, const char *name, const char *value)
{
    print_label("Or");
    output_printf("a %s",
                  facts->kind == UUIDKIT_KIND_SEQ ? "SeqUUID" : uuidkit_kind_name(facts->kind));
    if (facts->has_time) {
        output_text(" of ");
        print_instant(facts);
    }
    output_printf(", with %s %s\n", name, value);
    print_time_doubt(facts);
}

static void print_kind(const uuidkit_facts *facts)
{
    static const char variants[][48] = {"ncs, kept for old Apollo systems", "rfc, as in RFC 9562",
                                        "microsoft, kept for old COM ids", "future, reserved"};
    print_label("Kind");
    output_text(uuidkit_kind_name(facts->kind));
    if (facts->version >= 0 &&
        (facts->kind == UUIDKIT_KIND_OTHER || facts->kind == UUIDKIT_KIND_SEQ))
        output_printf(", with version %d", facts->version);
    output_text("\n");
    if (facts->version >= 0 || facts->kind == UUIDKIT_KIND_OTHER) {
        print_label("Variant");
        output_printf("%s\n", variants[facts->variant]);
    }
}

void print_picture(const inspection *found)
{
    const uuidkit_facts *facts = &found->readings[0];
    output_printf("%s%s%s\n\n", style(STYLE_BOLD), facts->summary, style(STYLE_RESET));
    print_fields(found);
    output_text("\n");

    print_kind(facts);
    if (facts->has_time)
        print_time(facts);
    if (facts->has_node)
        print_node(facts);
    print_label("Reveals");
    output_printf("%s%s%s\n", facts->exposes_mac ? style(STYLE_RED) : "", facts->reveals,
                  style(STYLE_RESET));

    for (size_t i = 1; i < found->count; i++)
        print_alternative(&found->readings[i], "--from-kind",
                          uuidkit_kind_name(found->readings[i].kind));
    uuidkit_facts reordered;
    if (found->count == 1 && inspect_reordered(&reordered, facts))
        print_alternative(&reordered, "--from-order", uuidkit_byte_order_name(facts->byte_order));
}

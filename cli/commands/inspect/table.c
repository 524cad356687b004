/* One line for each id. Lines are put together by hand, because printf would take most of the time.
 */
#include <string.h>

#include "commands/inspect/views.h"
#include "ids/zone.h"
#include "io/color.h"

enum { KIND_COLUMN = 38, TIME_COLUMN = 45, LINE_SIZE = 512 };

static char *put_word(char *out, const char *word)
{
    while (*word)
        *out++ = *word++;
    return out;
}

/* Pads the line to a column, or adds one space if it is past it. */
static char *move_to(char *out, const char *column)
{
    do
        *out++ = ' ';
    while (out < column);
    return out;
}

static char *put_time(char *out, const uuidkit_facts *facts)
{
    return out + time_write(out, facts->time, facts->time_decimals);
}

static char *put_alternative(char *out, const uuidkit_facts *facts)
{
    out = put_word(put_word(out, "or "), uuidkit_kind_name(facts->kind));
    return facts->has_time ? put_time(put_word(out, " of "), facts) : out;
}

/* Only notes reach past their column, so there an earlier one has been written. */
static char *start_note(char *out, const char *column)
{
    return out > column ? put_word(out, "; ") : move_to(out, column);
}

static char *put_notes(char *out, const char *column, const inspection *found)
{
    const uuidkit_facts *facts = &found->readings[0];
    if (facts->kind == UUIDKIT_KIND_OTHER && facts->version >= 0)
        out = put_number(put_word(start_note(out, column), "version "), (uint64_t)facts->version);
    else if (facts->kind == UUIDKIT_KIND_OTHER)
        out = put_word(put_word(start_note(out, column), "variant "),
                       uuidkit_variant_name(facts->variant));
    if (facts->exposes_mac)
        out = put_word(start_note(out, column), "MAC");
    if (facts->doubts & (UUIDKIT_DOUBT_EARLY | UUIDKIT_DOUBT_FUTURE))
        out = put_word(start_note(out, column), "doubtful time");
    for (size_t i = 1; i < found->count; i++)
        out = put_alternative(start_note(out, column), &found->readings[i]);

    uuidkit_facts reordered;
    if (facts->doubts && found->count == 1 && inspect_reordered(&reordered, facts)) {
        out = put_word(put_alternative(start_note(out, column), &reordered), " with --from-order ");
        out = put_word(out, uuidkit_byte_order_name(facts->byte_order));
    }
    return out;
}

void print_table_header(void)
{
    output_printf("%s%-*s%-*s%-*sNOTE%s\n", style(STYLE_BOLD), KIND_COLUMN, "ID",
                  TIME_COLUMN - KIND_COLUMN, "KIND", (int)time_width() + 2, "TIME",
                  style(STYLE_RESET));
}

void print_table_row(const inspection *found)
{
    /* These are the usual spellings of a SeqUUID and a ULID, so they are kept. */
    char *line = output_reserve(LINE_SIZE), *out = line + 36;
    if (found->form == UUIDKIT_FORM_HEX || found->form == UUIDKIT_FORM_ULID)
        out = line + uuidkit_encode(line, &(uuidkit_spelling){.form = found->form}, &found->id);
    else
        uuidkit_format(line, &found->id);

    const uuidkit_facts *facts = &found->readings[0];
    out = put_word(move_to(out, line + KIND_COLUMN), uuidkit_kind_name(facts->kind));
    out = move_to(out, line + TIME_COLUMN);
    out = facts->has_time ? put_time(out, facts) : put_word(out, "-");
    output_commit(put_word(put_notes(out, line + TIME_COLUMN + time_width() + 2, found), "\n"));
}

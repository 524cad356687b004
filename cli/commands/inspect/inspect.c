/* uuidkit inspect: explains ids as a picture, a table or JSON. */
#include "commands/inspect/inspect.h"

#include <string.h>
#include <unistd.h>

#include "ids/id_reader.h"
#include "ids/zone.h"
#include "io/color.h"
#include "io/escape.h"
#include "io/message.h"
#include "io/output.h"
#include "options/arguments.h"
#include "options/io_options.h"

#define KIND_CHOICES "v1 v2 v3 v4 v5 v6 v7 v8 seq ulid"

static struct {
    bool json, table, no_header;
    option_list kinds;
} given;

static const option options[] = {
    {"json", 0, NULL, "print one JSON object for each id", .flag = &given.json},
    {"table", 0, NULL, "print a table, even for one id", .flag = &given.table},
    {"no-header", 0, NULL, "print a table without its first line", .flag = &given.no_header},
    {"kind", 'k', "KIND,...", "read the ids as one of these kinds, however they are spelled",
     .list = &given.kinds, .choices = KIND_CHOICES},
    {0},
};

/* Room for a line of either sort; the longest input is a TypeID or .NET's {0x...}. */
enum { LINE_SIZE = 1024, INPUT_SIZE = 256 };

static kind_set kinds;

static id_reading read_as(const uuidkit_id *id, id_kind kind)
{
    id_reading reading = {.kind = kind};
    reading.has_time = read_time(&reading.time, id, kind);
    return reading;
}

/* Returns false if --kind names no kind that the id can be. */
static bool choose_reading(id_facts *facts, uuidkit_kind rfc_kind)
{
    facts->reading = read_as(&facts->id, read_kind(&facts->id, facts->form));
    if (kinds >> facts->reading.kind & 1)
        return true;

    const id_kind others[] = {rfc_kind, UUIDKIT_KIND_SEQ, KIND_ULID};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        id_reading other = read_as(&facts->id, others[i]);
        if (kinds >> other.kind & 1 && (other.has_time || other.kind == rfc_kind)) {
            facts->reading = other;
            return true;
        }
    }
    return false;
}

static bool gather_facts(id_facts *facts, const uuidkit_id *id, uuidkit_form form)
{
    *facts = (id_facts){.id = *id, .form = form, .version = -1};
    uuidkit_kind rfc_kind = uuidkit_kind_of(id);
    if (!choose_reading(facts, rfc_kind))
        return false;

    id_kind kind = facts->reading.kind;
    if (rfc_kind >= UUIDKIT_KIND_V1 && rfc_kind <= UUIDKIT_KIND_V7) {
        if (kind == UUIDKIT_KIND_SEQ)
            facts->rival = read_as(id, rfc_kind);
        else if (uuidkit_looks_like_seq(id))
            facts->rival = read_as(id, UUIDKIT_KIND_SEQ);
    }
    /* Where others have a version, a SeqUUID has its seconds, unless it is a minute one. */
    if (kind == rfc_kind || (kind == UUIDKIT_KIND_SEQ && rfc_kind == UUIDKIT_KIND_V8))
        facts->version = uuidkit_version(id);

    uint64_t node;
    facts->has_node = kind == rfc_kind && uuidkit_node(&node, id) == UUIDKIT_OK;
    if (facts->has_node) {
        facts->has_clock_seq = uuidkit_clock_seq(&facts->clock_seq, id) == UUIDKIT_OK;
        facts->has_mac = exposes_mac(id, kind);
    }
    return true;
}

/* Lines are put together by hand, because printf would take most of the time. */

static char *put_integer(char *out, int64_t number)
{
    if (number < 0)
        *out++ = '-';
    return put_number(out, (uint64_t)(number < 0 ? -number : number));
}

static char *put_word(char *out, const char *word)
{
    while (*word)
        *out++ = *word++;
    return out;
}

#define PUT(out, literal) ((char *)mempcpy(out, literal, sizeof(literal) - 1))

static char *put_time(char *out, const id_reading *reading)
{
    return out + time_write(out, reading->time, time_decimals(reading->kind));
}

static char *put_json_time(char *out, const id_reading *reading)
{
    if (!reading->has_time)
        return PUT(out, ",\"time\":null,\"unix_ms\":null");
    out = put_time(PUT(out, ",\"time\":\""), reading);
    return put_integer(PUT(out, "\",\"unix_ms\":"), unix_ms(reading->time));
}

static char *put_json_input(char *out, const id_facts *facts, const id_origin *origin)
{
    if (facts->form == UUIDKIT_FORM_BINARY) {
        uuidkit_id raw;
        memcpy(&raw, origin->text, sizeof raw);
        return out + uuidkit_encode(out, &(uuidkit_spelling){.form = UUIDKIT_FORM_HEX}, &raw);
    }
    const char *text = origin->text;
    if (facts->form == UUIDKIT_FORM_CANONICAL && origin->length == 36)
        return mempcpy(out, text, 36);
    return escape_for_json(out, INPUT_SIZE, &text, text + origin->length);
}

static void print_json(const id_facts *facts, const id_origin *origin)
{
    char *out = put_json_input(PUT(output_reserve(LINE_SIZE), "{\"input\":\""), facts, origin);
    char *canonical = PUT(out, "\",\"uuid\":\"");
    uuidkit_format(canonical, &facts->id);
    out = put_word(PUT(canonical + 36, "\",\"kind\":\""), kind_name(facts->reading.kind));
    out = PUT(out, "\",\"variant\":\"");
    out = put_word(out, uuidkit_variant_name(uuidkit_variant_of(&facts->id)));
    out = PUT(out, "\",\"version\":");
    out = facts->version < 0 ? PUT(out, "null") : put_integer(out, facts->version);
    out = put_json_time(out, &facts->reading);

    if (facts->has_node)
        out = PUT(mempcpy(PUT(out, ",\"node\":\""), canonical + NODE_OFFSET, NODE_DIGITS), "\"");
    else
        out = PUT(out, ",\"node\":null");
    out = PUT(out, ",\"clock_seq\":");
    out = facts->has_clock_seq ? put_integer(out, facts->clock_seq) : PUT(out, "null");
    out = facts->has_mac ? PUT(out, ",\"exposes_mac\":true") : PUT(out, ",\"exposes_mac\":false");

    if (facts->rival.kind == UUIDKIT_KIND_OTHER) {
        out = PUT(out, ",\"other_reading\":null");
    } else {
        out = put_word(PUT(out, ",\"other_reading\":{\"kind\":\""), kind_name(facts->rival.kind));
        out = PUT(put_json_time(PUT(out, "\""), &facts->rival), "}");
    }
    output_commit(PUT(out, "}\n"));
}

enum { KIND_COLUMN = 38, TIME_COLUMN = 45 };

/* Pads the line to a column, or adds one space if it is past it. */
static char *move_to(char *out, char *column)
{
    do
        *out++ = ' ';
    while (out < column);
    return out;
}

static char *put_note(char *out, char *column, const id_facts *facts)
{
    if (facts->rival.kind != UUIDKIT_KIND_OTHER) {
        out = put_word(PUT(move_to(out, column), "or "), kind_name(facts->rival.kind));
        return facts->rival.has_time ? put_time(PUT(out, " of "), &facts->rival) : out;
    }
    if (facts->has_mac)
        return PUT(move_to(out, column), "MAC");
    if (facts->reading.kind != UUIDKIT_KIND_OTHER)
        return out;
    if (facts->version >= 0)
        return put_integer(PUT(move_to(out, column), "version "), facts->version);
    out = PUT(move_to(out, column), "variant ");
    return put_word(out, uuidkit_variant_name(uuidkit_variant_of(&facts->id)));
}

static void print_row(const id_facts *facts)
{
    if (!given.no_header)
        output_printf("%s%-*s%-*s%-*sNOTE%s\n", style(STYLE_BOLD), KIND_COLUMN, "ID",
                      TIME_COLUMN - KIND_COLUMN, "KIND", (int)time_width() + 2, "TIME",
                      style(STYLE_RESET));
    given.no_header = true;

    /* These two spellings take part in deciding the kind, so they are kept. */
    char *line = output_reserve(LINE_SIZE), *out = line + 36;
    if (facts->form == UUIDKIT_FORM_HEX || facts->form == UUIDKIT_FORM_ULID)
        out = line + uuidkit_encode(line, &(uuidkit_spelling){.form = facts->form}, &facts->id);
    else
        uuidkit_format(line, &facts->id);

    out = put_word(move_to(out, line + KIND_COLUMN), kind_name(facts->reading.kind));
    out = move_to(out, line + TIME_COLUMN);
    out = facts->reading.has_time ? put_time(out, &facts->reading) : PUT(out, "-");
    output_commit(PUT(put_note(out, line + TIME_COLUMN + time_width() + 2, facts), "\n"));
}

/* The first id waits here: it gets a picture, unless a second one follows. */
static id_facts first;
static bool holding_first;
static bool typed; /* at a terminal, where each id is answered at once */

static void show(const id_facts *facts)
{
    if (given.table) {
        print_row(facts);
    } else if (typed) {
        print_picture(facts);
    } else if (holding_first) {
        print_row(&first);
        print_row(facts);
        given.table = true;
        holding_first = false;
    } else {
        first = *facts;
        holding_first = true;
    }
}

static void inspect(id_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        id_facts facts;
        if (!gather_facts(&facts, &batch->ids[i], batch->origins[i].form))
            report_id(batch, i, "its kind is %s, and it cannot be read as --kind asks",
                      kind_name(facts.reading.kind));
        else if (given.json)
            print_json(&facts, &batch->origins[i]);
        else
            show(&facts);
    }
}

static void run(int count, char **operands)
{
    if (given.json && (given.table || given.no_header))
        fail_usage("give --json or a table's options, not both");
    kinds = kinds_argument("--kind", &given.kinds);
    given.table |= given.no_header || count > 1;
    typed = count == 0 && isatty(STDIN_FILENO);
    read_id_operands(count, operands, inspect);
    if (holding_first)
        print_picture(&first);
}

const command inspect_command = {
    .name = "inspect",
    .operands = "[ID...]",
    .summary = "explain ids: kind, time, fields, and what they give away",
    .description =
        "Explains ids, given as arguments or as lines of standard input. One id gets a labelled "
        "picture of its fields. Several get a table, whose last column notes a MAC address or a "
        "second possible reading. On a live pipe, --table shows the first id without "
        "waiting for a second.\n\n"
        "--json prints the members input, uuid, kind, variant, version, time, unix_ms (rounded "
        "down), node, clock_seq, exposes_mac and other_reading. What does not apply is null.",
    .examples = "# What is this id, and when was it made?\n"
                "uuidkit inspect 017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n"
                "# A list, in local time\n"
                "uuidkit inspect --tz Europe/Paris < ids.txt\n"
                "# For a program\n"
                "uuidkit inspect --json 20261008223039ee1719b1662b6b70e7\n",
    .options = {options, from_options, seq_options, zone_options, input_options, color_options},
    .run = run,
};

/* uuidkit inspect: explains ids as a picture, a table or JSON. */
#include "commands/inspect/views.h"

#include <unistd.h>

#include "ids/reading.h"
#include "ids/zone.h"
#include "options/io_options.h"

static struct {
    bool json, table, no_header;
    option_list kinds;
} given;

static const option options[] = {
    {"json", 0, NULL, "print one JSON object for each id", .flag = &given.json},
    {"table", 0, NULL, "print a table, even for one id", .flag = &given.table},
    {"no-header", 0, NULL, "print a table without its first line", .flag = &given.no_header},
    {"kind", 'k', "KIND,...", "show first a reading of these kinds, however the id is spelled",
     .list = &given.kinds, .kinds = readable_kinds},
    {0},
};

static uuidkit_kinds preferred;

/* The first id waits here: it gets a picture, unless a second one follows. */
static inspection first;
static bool holding_first;
static bool typed; /* at a terminal, where each id is answered at once */

static void add_to_table(const inspection *found)
{
    if (!given.no_header)
        print_table_header();
    given.no_header = given.table = true;
    print_table_row(found);
}

static void show(const inspection *found)
{
    if (given.table) {
        add_to_table(found);
    } else if (typed) {
        print_picture(found);
    } else if (holding_first) {
        add_to_table(&first);
        add_to_table(found);
        holding_first = false;
    } else {
        first = *found;
        holding_first = true;
    }
}

static bool read_as(inspection *found, const uuidkit_source *source)
{
    /* Whoever gives --precision expects SeqUUIDs, and that reading comes first in hex. */
    bool seq_first = source->precision && found->form != UUIDKIT_FORM_ULID;
    found->count =
        uuidkit_inspect(found->readings, MOST_READINGS, &found->id,
                        seq_first ? UUIDKIT_FORM_HEX : found->form, source, present_time());
    return found->count > 0;
}

/* Unlike --from-kind, --kind leaves the other reading in view. */
static bool put_preferred_first(inspection *found)
{
    for (size_t i = 0; i < found->count; i++) {
        uuidkit_facts facts = found->readings[i];
        if (preferred & UUIDKIT_KINDS(facts.kind)) {
            found->readings[i] = found->readings[0];
            found->readings[0] = facts;
            return true;
        }
    }
    uuidkit_source source = *id_source();
    source.kinds = preferred;
    return read_as(found, &source);
}

static void inspect(id_batch *batch)
{
    const uuidkit_source *source = id_source();
    inspection found;
    found.readings[0].size = sizeof *found.readings;
    for (size_t i = 0; i < batch->count; i++) {
        found.id = batch->ids[i];
        found.form = batch->forms[i];
        if (!read_as(&found, source))
            report_id(batch, i, "its kind is %s, which --from-kind does not list",
                      readings_text(&found.id, found.form));
        else if (preferred && !put_preferred_first(&found))
            report_id(batch, i, "its kind is %s, and it cannot be read as --kind asks",
                      readings_text(&found.id, found.form));
        else if (given.json)
            print_json_line(&found, &batch->origins[i]);
        else
            show(&found);
    }
}

static void run(int count, char **operands)
{
    if (given.json && (given.table || given.no_header))
        fail_usage("give --json or a table's options, not both");
    preferred = kinds_argument("--kind", &given.kinds);
    given.table |= given.no_header || count > 1;
    typed = count == 0 && isatty(STDIN_FILENO);
    read_id_operands(count, operands, inspect, NULL);
    if (holding_first)
        print_picture(&first);
}

const command inspect_command = {
    .name = "inspect",
    .operands = "[ID...]",
    .summary = "explain ids: kind, time, fields, and what they give away",
    .description =
        "Explains ids, given as arguments or as lines of standard input. One id gets a labelled "
        "picture of its fields. Several get a table, whose last column notes a MAC address, a "
        "second possible reading or a doubt. On a live pipe, --table shows the first id without "
        "waiting for a second.\n\n"
        "A time before 1990, or more than a year ahead, is shown as doubtful. So is an odd id that "
        "would be an ordinary one in another byte order.\n\n"
        "--json prints the members input, uuid, kind, variant, version, time, unix_ms (rounded "
        "down), node, clock_seq, exposes_mac, other_reading, doubts (a list of early, future and "
        "byte_order) and other_order (order, uuid, kind, time and unix_ms). What does not apply is "
        "null.",
    .examples = "# What is this id, and when was it made?\n"
                "uuidkit inspect 017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n"
                "# A list, in local time\n"
                "uuidkit inspect --tz Europe/Paris < ids.txt\n"
                "# For a program\n"
                "uuidkit inspect --json 20261008223039ee1719b1662b6b70e7\n",
    .options = {options, from_options, source_options, seq_options, zone_options, input_options,
                color_options},
    .run = run,
};

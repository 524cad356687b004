/* uuidkit stats: audits the ids in any text. */
#include <inttypes.h>

#include "commands/stats/report.h"
#include "ids/reading.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/message.h"
#include "options/io_options.h"

static struct {
    bool duplicates, json;
} given;

static const option options[] = {
    {"duplicates", 0, NULL,
     "print only the repeated ids, each with a tab and its count; with --json, add them to it",
     .flag = &given.duplicates},
    {"json", 0, NULL, "print one JSON object", .flag = &given.json},
    {0}};

static unsigned inputs_read;

static void print_duplicates(const audit *found)
{
    for (size_t i = 0, printed = 0; printed < found->repeated; i++) {
        const struct id_entry *entry = id_set_entry(found->ids, i);
        if (entry->value == 1)
            continue;
        char *line = output_reserve(64);
        uuidkit_format_many(line, &entry->id, 1, '\t');
        char *end = put_number(line + 37, entry->value);
        *end++ = '\n';
        output_commit(end);
        printed++;
    }
    for (uuidkit_form form = 0; form < SCANNED_FORMS; form++)
        if (found->left_out[form] > 0)
            report(EXIT_OK, "left out %" PRIu64 " that may be ids, which --forms %s counts",
                   found->left_out[form], uuidkit_form_name(form));
}

static void audit_input(input *in, void *found)
{
    uuidkit_match matches[SEARCH_BATCH];
    uuidkit_scanner scanner = search_start();
    scanner.forms = with_left_out(scanner.forms);
    while (search_read(&scanner, in))
        for (size_t count; (count = search_next(matches, &scanner)) > 0;)
            audit_add(found, matches, count);
    inputs_read++;
}

static void run(int count, char **paths)
{
    search_setup(count, paths);
    audit found;
    audit_start(&found);
    found.repeats_only = given.duplicates && !given.json;
    each_input(count, paths, audit_input, &found);
    histogram_finish(&found.times);
    if (given.json && inputs_read > 0)
        print_json_report(&found, given.duplicates);
    else if (given.duplicates)
        print_duplicates(&found);
    else if (inputs_read > 0)
        print_text_report(&found);
    audit_free(&found);
}

const command stats_command = {
    .name = "stats",
    .operands = "[FILE...]",
    .summary = "audit the ids in any text: kinds, duplicates, order, times and leaks",
    .description =
        "Finds ids as grep does, in lines of any length, and reports on all files together. Two "
        "spellings of one id are duplicates. Ids without hyphens count with --forms hex; without "
        "it, the report says how many were left out. An id with two readings is counted as "
        "ambiguous, and gives no time or address, until --from-kind settles it. "
        "Memory grows by at most 46 bytes for each distinct id, up to 2^31 of them.\n\n"
        "Apart from the totals, each id counts once, where it first appears. \"In order\" is the "
        "share of ids that are greater than the one before, which is about half for random ids. A "
        "byte order is named when it explains, beyond chance, the ids that have no valid version "
        "or a doubtful time. The first 100,000 MAC addresses are listed.\n\n"
        "The JSON keys are total, distinct, repeated (how many ids appear more than once), kinds "
        "(a total for each kind present), in_order and kinds_in_order (0 to 1, or null for under "
        "two ids), time (null, or count, earliest, latest, period and histogram), mac (count, "
        "complete and addresses), byte_swapped (a list of order, count, example and restored), "
        "left_out (a count for each form that --forms could add) and, "
        "if asked for, duplicates. What is found does not change the exit status; check --unique "
        "fails on a duplicate.",
    .examples = "# What kinds of id does this log hold, and from when?\n"
                "uuidkit stats app.log\n"
                "# Which ids repeat, in any spelling?\n"
                "uuidkit stats --duplicates --forms hex,ulid,typeid app.log\n"
                "# The same audit for a program\n"
                "uuidkit stats --json ids.txt\n",
    .options = {options, search_options, form_options, source_options, seq_options, zone_options,
                time_format_options, input_options, color_options},
    .run = run,
};

/* uuidkit stats: prints an audit as text or JSON. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/stats/audit.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/color.h"
#include "io/memory.h"
#include "io/output.h"
#include "options/io_options.h"

enum { BAR_WIDTH = 40, ADDRESSES_SHOWN = 10 };

static struct {
    bool duplicates, json;
} given;

static const option options[] = {
    {"duplicates", 0, NULL,
     "print only the repeated ids, each with a tab and its count; with --json, add them to it",
     .flag = &given.duplicates},
    {"json", 0, NULL, "print one JSON object", .flag = &given.json},
    {0}};

/* ---- What both outputs use ---------------------------------------------------------------- */

static void print_id(const char *before, const uuidkit_id *id, const char *after)
{
    output_text(before);
    char *out = output_reserve(37);
    uuidkit_format(out, id);
    output_commit(out + 36);
    output_text(after);
}

static void print_time(const char *before, uuidkit_instant time, int decimals, const char *after)
{
    char text[UUIDKIT_TIME_SIZE];
    time_write(text, time, decimals);
    output_printf("%s%s%s", before, text, after);
}

static void print_node(const uuidkit_id *id, const char *separator)
{
    for (size_t i = 10; i < sizeof id->bytes; i++)
        output_printf("%s%02x", i > 10 ? separator : "", id->bytes[i]);
}

/* Rounded down, so that only perfect order shows as 1. Needs two distinct ids. */
static double share_in_order(const id_counts *counts, uint64_t parts)
{
    uint64_t share = counts->rises * parts / (counts->distinct - 1);
    return (double)share / (double)parts;
}

static int commonest_first(const void *a, const void *b)
{
    const struct id_entry *first = a, *second = b;
    if (first->value != second->value)
        return first->value > second->value ? -1 : 1;
    return uuidkit_compare(&first->id, &second->id);
}

/* Returns an allocated copy of the entries. */
static struct id_entry *sorted_addresses(const audit *found)
{
    size_t count = id_set_size(found->addresses);
    struct id_entry *addresses = resize(NULL, count + 1, sizeof *addresses);
    for (size_t i = 0; i < count; i++)
        addresses[i] = *id_set_entry(found->addresses, i);
    qsort(addresses, count, sizeof *addresses, commonest_first);
    return addresses;
}

static void print_duplicates(const audit *found)
{
    for (size_t i = 0, printed = 0; printed < found->repeated; i++) {
        const struct id_entry *entry = id_set_entry(found->ids, i);
        if (entry->value == 1)
            continue;
        if (given.json)
            print_id(printed > 0 ? ",{\"uuid\":\"" : "{\"uuid\":\"", &entry->id, "\",\"count\":");
        else
            print_id("", &entry->id, "\t");
        output_number(entry->value);
        output_text(given.json ? "}" : "\n");
        printed++;
    }
}

/* ---- Text --------------------------------------------------------------------------------- */

static void print_heading(const char *heading)
{
    output_printf("%s%-14s%s", style(STYLE_BOLD), heading, style(STYLE_RESET));
}

static const char *plural(uint64_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

static void print_counts(const char *name, const id_counts *counts)
{
    output_printf("%-6s %12" PRIu64 " %12" PRIu64, name, counts->total, counts->distinct);
    if (counts->distinct > 1)
        output_printf(" %9.1f%%", 100 * share_in_order(counts, 1000));
    output_text("\n");
}

static void print_histogram(const histogram *times)
{
    uint64_t highest = 1;
    for (size_t i = 0; i < times->count; i++)
        if (times->rows[i].count > highest)
            highest = times->rows[i].count;

    output_printf("\n%sIds made in %s, from%s\n", style(STYLE_BOLD), histogram_period(times),
                  style(STYLE_RESET));
    for (size_t i = 0; i < times->count; i++) {
        uint64_t count = times->rows[i].count;
        print_time(histogram_gap(times, i) ? "  ...\n  " : "  ", histogram_start(times, i), 0, "");
        output_printf(" %*" PRIu64 " %s", snprintf(NULL, 0, " %" PRIu64, highest), count,
                      style(STYLE_CYAN));
        for (uint64_t drawn = 0; drawn * highest < count * BAR_WIDTH; drawn++)
            output_text("#");
        output_printf("%s\n", style(STYLE_RESET));
    }
}

static void print_addresses(const audit *found)
{
    size_t count = id_set_size(found->addresses);
    print_heading("MAC addresses");
    if (count == 0) {
        output_text("none\n");
        return;
    }
    output_printf("%s%zu, exposed by %" PRIu64 " id%s\n", found->addresses_cut ? "at least " : "",
                  count, found->exposing, plural(found->exposing, "s"));
    struct id_entry *addresses = sorted_addresses(found);
    for (size_t i = 0; i < count && i < ADDRESSES_SHOWN; i++) {
        print_heading("");
        print_node(&addresses[i].id, ":");
        output_printf(" in %" PRIu64 "\n", addresses[i].value);
    }
    if (count > ADDRESSES_SHOWN) {
        print_heading("");
        output_printf("and %zu more, which --json lists\n", count - ADDRESSES_SHOWN);
    }
    free(addresses);
}

static void print_swaps(const audit *found)
{
    swap_finding findings[ORDER_COUNT];
    size_t count = swapped_findings(findings, found->swaps);
    print_heading("Byte-swapped");
    if (count == 0)
        output_text("none\n");
    for (size_t i = 0; i < count; i++) {
        const char *order = uuidkit_byte_order_name(findings[i].order);
        if (i > 0)
            print_heading("");
        output_printf("at least %" PRIu64 " in %s order, it seems; try convert --from-order %s\n",
                      findings[i].count, order, order);
        print_heading("");
        print_id("", &findings[i].example, " would be ");
        print_id("", &findings[i].restored, "\n");
    }
}

static void print_text(const audit *found)
{
    output_printf("%s%-6s %12s %12s %10s%s\n", style(STYLE_BOLD), "Kind", "Total", "Distinct",
                  "In order", style(STYLE_RESET));
    for (id_kind i = 1; i <= KIND_COUNT; i++) {
        id_kind kind = i % KIND_COUNT; /* "other" comes last */
        if (found->kinds[kind].total > 0)
            print_counts(kind_name(kind), &found->kinds[kind]);
    }
    print_counts("all", &found->all);

    output_text("\n");
    print_heading("Duplicates");
    uint64_t extra = found->all.total - found->all.distinct;
    if (extra == 0)
        output_text("none\n");
    else
        output_printf("%" PRIu64 " repeat%s of %" PRIu64 " id%s, which --duplicates lists\n", extra,
                      plural(extra, "s"), found->repeated, plural(found->repeated, "s"));
    print_addresses(found);
    print_swaps(found);

    print_heading("Time span");
    if (found->timed == 0) {
        output_text("no id holds a time\n");
        return;
    }
    print_time("", found->earliest.time, time_decimals(found->earliest.kind), " to ");
    print_time("", found->latest.time, time_decimals(found->latest.kind), "\n");
    print_histogram(&found->times);
}

/* ---- JSON --------------------------------------------------------------------------------- */

static void print_json_share(const id_counts *counts)
{
    if (counts->distinct > 1)
        output_printf("%g", share_in_order(counts, 10000));
    else
        output_text("null");
}

static void print_json_kinds(const audit *found, const char *key, bool shares)
{
    output_printf(",\"%s\":{", key);
    for (id_kind kind = 0, printed = 0; kind < KIND_COUNT; kind++) {
        if (found->kinds[kind].total == 0)
            continue;
        output_printf("%s\"%s\":", printed++ > 0 ? "," : "", kind_name(kind));
        if (shares)
            print_json_share(&found->kinds[kind]);
        else
            output_number(found->kinds[kind].total);
    }
    output_text("}");
}

static void print_json_times(const audit *found)
{
    if (found->timed == 0) {
        output_text(",\"time\":null");
        return;
    }
    const histogram *times = &found->times;
    output_printf(",\"time\":{\"count\":%" PRIu64, found->timed);
    print_time(",\"earliest\":\"", found->earliest.time, time_decimals(found->earliest.kind), "\"");
    print_time(",\"latest\":\"", found->latest.time, time_decimals(found->latest.kind), "\"");
    output_printf(",\"period\":\"%s\",\"histogram\":[", histogram_period(times));
    for (size_t i = 0; i < times->count; i++) {
        print_time(i > 0 ? ",{\"start\":\"" : "{\"start\":\"", histogram_start(times, i), 0, "\"");
        output_printf(",\"count\":%" PRIu64 "}", times->rows[i].count);
    }
    output_text("]}");
}

static void print_json_addresses(const audit *found)
{
    output_printf(",\"mac\":{\"count\":%" PRIu64 ",\"complete\":%s,\"addresses\":[",
                  found->exposing, found->addresses_cut ? "false" : "true");
    struct id_entry *addresses = sorted_addresses(found);
    for (size_t i = 0; i < id_set_size(found->addresses); i++) {
        output_text(i > 0 ? ",{\"node\":\"" : "{\"node\":\"");
        print_node(&addresses[i].id, "");
        output_printf("\",\"count\":%" PRIu64 "}", addresses[i].value);
    }
    free(addresses);
    output_text("]}");
}

static void print_json_swaps(const audit *found)
{
    swap_finding findings[ORDER_COUNT];
    size_t count = swapped_findings(findings, found->swaps);
    output_text(",\"byte_swapped\":[");
    for (size_t i = 0; i < count; i++) {
        output_printf("%s{\"order\":\"%s\",\"count\":%" PRIu64, i > 0 ? "," : "",
                      uuidkit_byte_order_name(findings[i].order), findings[i].count);
        print_id(",\"example\":\"", &findings[i].example, "\"");
        print_id(",\"restored\":\"", &findings[i].restored, "\"}");
    }
    output_text("]");
}

static void print_json(const audit *found)
{
    output_printf("{\"total\":%" PRIu64 ",\"distinct\":%" PRIu64 ",\"repeated\":%" PRIu64,
                  found->all.total, found->all.distinct, found->repeated);
    print_json_kinds(found, "kinds", false);
    output_text(",\"in_order\":");
    print_json_share(&found->all);
    print_json_kinds(found, "kinds_in_order", true);
    print_json_times(found);
    print_json_addresses(found);
    print_json_swaps(found);
    if (given.duplicates) {
        output_text(",\"duplicates\":[");
        print_duplicates(found);
        output_text("]");
    }
    output_text("}\n");
}

/* ---- The subcommand ----------------------------------------------------------------------- */

static void audit_input(input *in, void *found)
{
    uuidkit_match matches[SEARCH_BATCH];
    for (uuidkit_scanner scanner = search_start(); search_read(&scanner, in);)
        for (size_t count; (count = search_next(matches, &scanner)) > 0;)
            audit_add(found, matches, count);
    ((audit *)found)->inputs++;
}

static void run(int count, char **paths)
{
    search_setup();
    audit found;
    audit_start(&found);
    found.repeats_only = given.duplicates && !given.json;
    each_input(count, paths, audit_input, &found);
    histogram_finish(&found.times);
    if (given.json && found.inputs > 0)
        print_json(&found);
    else if (given.duplicates)
        print_duplicates(&found);
    else if (found.inputs > 0)
        print_text(&found);
    audit_free(&found);
}

const command stats_command = {
    .name = "stats",
    .operands = "[FILE...]",
    .summary = "audit the ids in any text: kinds, duplicates, order, times and leaks",
    .description =
        "Finds ids as grep does, in lines of any length, and reports on all files together. Two "
        "spellings of one id are duplicates; add --forms hex to count ids without hyphens too. "
        "Memory grows by at most 46 bytes for each distinct id, up to 2^31 of them.\n\n"
        "Apart from the totals, each id counts once, where it first appears. \"In order\" is the "
        "share of ids that are greater than the one before, which is about half for random ids. A "
        "byte order is named when it explains, beyond chance, the ids that have no valid version "
        "or a time outside 1990-2099. The first 100,000 MAC addresses are listed.\n\n"
        "The JSON keys are total, distinct, repeated (how many ids appear more than once), kinds "
        "(a total for each kind present), in_order and kinds_in_order (0 to 1, or null for under "
        "two ids), time (null, or count, earliest, latest, period and histogram), mac (count, "
        "complete and addresses), byte_swapped (a list of order, count, example and restored) and, "
        "if asked for, duplicates. What is found does not change the exit status; check --unique "
        "fails on a duplicate.",
    .examples = "# What kinds of id does this log hold, and from when?\n"
                "uuidkit stats app.log\n"
                "# Which ids repeat, in any spelling?\n"
                "uuidkit stats --duplicates --forms hex,ulid,typeid app.log\n"
                "# The same audit for a program\n"
                "uuidkit stats --json ids.txt\n",
    .options = {options, search_options, seq_options, zone_options, time_format_options,
                input_options, color_options},
    .run = run,
};

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/stats/report.h"
#include "ids/zone.h"
#include "io/color.h"
#include "io/output.h"
#include "options/choices.h"

enum { BAR_WIDTH = 40, ADDRESSES_SHOWN = 10, NAME_AND_TOTAL_WIDTH = 18 };

static void print_id(const char *before, const uuidkit_id *id, const char *after)
{
    char text[37];
    uuidkit_format(text, id);
    output_printf("%s%s%s", before, text, after);
}

static void print_time(const char *before, uuidkit_instant time, int decimals, const char *after)
{
    char text[UUIDKIT_TIME_SIZE];
    time_write(text, time, decimals);
    output_printf("%s%s%s", before, text, after);
}

static void print_node(const uuidkit_id *id)
{
    for (size_t i = NODE_OFFSET; i < sizeof id->bytes; i++)
        output_printf("%s%02x", i > NODE_OFFSET ? ":" : "", id->bytes[i]);
}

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
    output_printf("%s %*" PRIu64 " %12" PRIu64, name, NAME_AND_TOTAL_WIDTH - (int)strlen(name),
                  counts->total, counts->distinct);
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
        print_node(&addresses[i].id);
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

static void print_ambiguous(const audit *found)
{
    uint64_t count = found->rows[AMBIGUOUS_ROW].distinct;
    if (count == 0)
        return;
    print_heading("Ambiguous");
    output_printf("%" PRIu64 " id%s could be %s\n", count, plural(count, "s"),
                  kinds_phrase(found->rival_kinds, " or "));
    print_heading("");
    output_text("no time or address is counted until --from-kind says which\n");
}

static void print_left_out(const audit *found)
{
    for (uuidkit_form form = 0; form < SCANNED_FORMS; form++) {
        uint64_t count = found->left_out[form];
        if (count == 0)
            continue;
        print_heading("Left out");
        output_printf("%" PRIu64 " that may be %s, which --forms %s counts\n", count,
                      count == 1 ? "an id" : "ids", uuidkit_form_name(form));
    }
}

void print_text_report(const audit *found)
{
    output_printf("%s%-6s %12s %12s %10s%s\n", style(STYLE_BOLD), "Kind", "Total", "Distinct",
                  "In order", style(STYLE_RESET));
    for (size_t i = 1; i <= ROW_COUNT; i++) {
        size_t row = i % ROW_COUNT; /* "other" comes last */
        if (found->rows[row].total > 0)
            print_counts(row_name(row), &found->rows[row]);
    }
    print_counts("all", &found->all);

    output_text("\n");
    print_ambiguous(found);
    print_left_out(found);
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
    print_time("", found->earliest.time, found->earliest.decimals, " to ");
    print_time("", found->latest.time, found->latest.decimals, "\n");
    print_histogram(&found->times);
}

#include "commands/stats/audit.h"

#include <stdlib.h>
#include <string.h>

#include "ids/reading.h"
#include "ids/times.h"
#include "io/memory.h"
#include "io/message.h"

void audit_start(audit *found)
{
    *found = (audit){.ids = id_set_new(), .addresses = id_set_new()};
    if (!found->ids || !found->addresses)
        fail(EXIT_TROUBLE, "out of memory");
}

void audit_free(audit *found)
{
    id_set_free(found->ids);
    id_set_free(found->addresses);
}

static void add_or_fail(struct id_entry **entries, struct id_set *set, const uuidkit_id *ids,
                        size_t count)
{
    if (!id_set_add(entries, set, ids, count))
        fail(EXIT_TROUBLE, "no room for more than %zu distinct ids", id_set_size(set));
}

static void count_distinct(id_counts *counts, const uuidkit_id *id)
{
    if (counts->distinct++ > 0)
        counts->rises += uuidkit_compare(id, &counts->last) > 0;
    counts->last = *id;
}

static void add_time(audit *found, audit_time time)
{
    if (found->timed == 0 || time_before(time.time, found->earliest.time))
        found->earliest = time;
    if (found->timed == 0 || time_before(found->latest.time, time.time))
        found->latest = time;
    found->timed++;
    histogram_add(&found->times, time.time.seconds);
}

static void add_addresses(audit *found, const uuidkit_id *addresses, size_t count)
{
    found->exposing += count;
    found->addresses_cut |= count > 0 && id_set_size(found->addresses) > AUDIT_ADDRESS_LIMIT;
    if (count == 0 || found->addresses_cut)
        return;
    struct id_entry *entries[SEARCH_BATCH];
    add_or_fail(entries, found->addresses, addresses, count);
    for (size_t i = 0; i < count; i++)
        entries[i]->value++;
}

/* Returns whether the id exposes a MAC address. */
static bool add_facts(audit *found, const uuidkit_id *id, uuidkit_form form)
{
    uuidkit_facts facts;
    facts.size = sizeof facts;
    if (uuidkit_inspect(&facts, 1, id, form, id_source(), present_time()) == 0)
        return false;
    if (facts.has_time)
        add_time(found, (audit_time){facts.time, facts.time_decimals});
    swapped_add(&found->swaps, id, &facts);
    return facts.exposes_mac;
}

static size_t row_of(uuidkit_kinds readings)
{
    if (readings & (readings - 1))
        return AMBIGUOUS_ROW;
    return readings ? (size_t)__builtin_ctz(readings) : UUIDKIT_KIND_OTHER;
}

/* Returns how many of the matches count, and stores their ids and forms. */
static size_t choose(uuidkit_id *ids, uuidkit_form *forms, audit *found,
                     const uuidkit_match *matches, size_t count)
{
    const unsigned sought = search_start().forms;
    size_t kept = 0;
    for (const uuidkit_match *match = matches; match < matches + count; match++) {
        ids[kept] = match->id;
        forms[kept] = match->form;
        if (is_sought(match, sought))
            kept++;
        else
            found->left_out[match->form] += is_likely_id(&match->id, match->form);
    }
    return kept;
}

void audit_add(audit *found, const uuidkit_match *matches, size_t count)
{
    uuidkit_id ids[SEARCH_BATCH], addresses[SEARCH_BATCH];
    uuidkit_form forms[SEARCH_BATCH];
    uuidkit_kinds readings[SEARCH_BATCH];
    struct id_entry *entries[SEARCH_BATCH];
    if ((count = choose(ids, forms, found, matches, count)) == 0)
        return;
    add_or_fail(entries, found->ids, ids, count);
    found->all.total += count;
    if (!found->repeats_only)
        uuidkit_readings_many(readings, ids, forms, count, id_source());

    /* Other kinds have no time, no node and no look of being swapped. */
    const uuidkit_kinds telling = uuidkit_kinds_with(UUIDKIT_HAS_TIME) | ODD_KINDS;
    size_t exposing = 0;
    for (size_t i = 0; i < count; i++) {
        const uuidkit_id *id = &ids[i];
        uint64_t earlier = entries[i]->value++;
        found->repeated += earlier == 1;
        if (found->repeats_only)
            continue;
        size_t row = row_of(readings[i]);
        found->rows[row].total++;
        if (earlier > 0)
            continue;

        count_distinct(&found->all, id);
        count_distinct(&found->rows[row], id);
        if (row == AMBIGUOUS_ROW) {
            found->rival_kinds |= readings[i];
        } else if (readings[i] & telling && add_facts(found, id, forms[i])) {
            addresses[exposing] = uuidkit_nil;
            memcpy(addresses[exposing++].bytes + NODE_OFFSET, id->bytes + NODE_OFFSET, NODE_SIZE);
        }
    }
    add_addresses(found, addresses, exposing);
}

/* ---- Results ------------------------------------------------------------------------------ */

const char *row_name(size_t row)
{
    return row == AMBIGUOUS_ROW ? "ambiguous" : uuidkit_kind_name((uuidkit_kind)row);
}

double share_in_order(const id_counts *counts, uint64_t parts)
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

struct id_entry *sorted_addresses(const audit *found)
{
    size_t count = id_set_size(found->addresses);
    struct id_entry *addresses = resize(NULL, count + 1, sizeof *addresses);
    for (size_t i = 0; i < count; i++)
        addresses[i] = *id_set_entry(found->addresses, i);
    qsort(addresses, count, sizeof *addresses, commonest_first);
    return addresses;
}

#include "commands/stats/audit.h"

#include <string.h>

#include "ids/times.h"
#include "io/message.h"

enum { NODE_OFFSET = 10, NODE_SIZE = 6 };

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

void audit_add(audit *found, const uuidkit_match *matches, size_t count)
{
    uuidkit_id ids[SEARCH_BATCH], addresses[SEARCH_BATCH];
    struct id_entry *entries[SEARCH_BATCH];
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++)
        ids[i] = matches[i].id;
    add_or_fail(entries, found->ids, ids, count);
    found->all.total += count;

    size_t exposing = 0;
    for (size_t i = 0; i < count; i++) {
        const uuidkit_id *id = &ids[i];
        uint64_t earlier = entries[i]->value++;
        found->repeated += earlier == 1;
        if (found->repeats_only)
            continue;
        id_kind kind = read_kind(id, matches[i].form);
        found->kinds[kind].total++;
        if (earlier > 0)
            continue;

        count_distinct(&found->all, id);
        count_distinct(&found->kinds[kind], id);
        uuidkit_instant time;
        bool timed = read_time(&time, id, kind);
        if (timed)
            add_time(found, (audit_time){time, kind});
        if (exposes_mac(id, kind)) {
            addresses[exposing] = uuidkit_nil;
            memcpy(addresses[exposing++].bytes + NODE_OFFSET, id->bytes + NODE_OFFSET, NODE_SIZE);
        }
        swapped_add(&found->swaps, id, kind, timed ? &time : NULL);
    }
    add_addresses(found, addresses, exposing);
}

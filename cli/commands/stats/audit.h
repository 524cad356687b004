/* What `uuidkit stats` learns from the ids that it is shown. Order, times, addresses and byte order
 * go by each id's first appearance, so a log that repeats a request's id counts it once. */
#ifndef CLI_AUDIT_H
#define CLI_AUDIT_H

#include "commands/stats/histogram.h"
#include "commands/stats/swapped.h"
#include "ids/id_set.h"
#include "ids/search.h"

/* Software that fills the node at random without marking it would otherwise double the memory. */
enum { AUDIT_ADDRESS_LIMIT = 100000 };

typedef struct {
    uint64_t total, distinct;
    uint64_t rises; /* how many distinct ids were greater than the one before */
    uuidkit_id last;
} id_counts;

typedef struct {
    uuidkit_instant time;
    id_kind kind; /* of the id that has it */
} audit_time;

typedef struct {
    bool repeats_only; /* fill in only `ids` and `repeated` */
    unsigned inputs;   /* how many could be opened */
    id_counts all, kinds[KIND_COUNT];
    struct id_set *ids; /* each value is how often the id appeared */
    uint64_t repeated;  /* how many did more than once */

    uint64_t timed;
    audit_time earliest, latest;
    histogram times;

    uint64_t exposing;        /* ids that hold a MAC address */
    struct id_set *addresses; /* as Nil with that node; each value is how many ids hold it */
    bool addresses_cut;       /* they passed the limit, and later ids were left out */

    swap_tally swaps;
} audit;

void audit_start(audit *found);
void audit_add(audit *found, const uuidkit_match *matches, size_t count); /* up to SEARCH_BATCH */
void audit_free(audit *found);

#endif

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

/* There is a row for each kind, and one for ids that have two readings. */
enum { AMBIGUOUS_ROW = UUIDKIT_KIND_COUNT, ROW_COUNT };

/* The forms that a match can have are below this. */
#define SCANNED_FORMS (UUIDKIT_FORM_TYPEID + 1)

enum { NODE_OFFSET = 10, NODE_SIZE = 6 };

typedef struct {
    uint64_t total, distinct;
    uint64_t rises; /* how many distinct ids were greater than the one before */
    uuidkit_id last;
} id_counts;

typedef struct {
    uuidkit_instant time;
    int decimals;
} audit_time;

typedef struct {
    bool repeats_only; /* fill in only `ids`, `repeated` and `left_out` */
    id_counts all, rows[ROW_COUNT];
    uuidkit_kinds rival_kinds; /* the readings of the ambiguous ids */
    struct id_set *ids;        /* each value is how often the id appeared */
    uint64_t repeated;         /* how many did more than once */

    /* Likely ids, by their form, which --forms did not name. They count towards nothing else. */
    uint64_t left_out[SCANNED_FORMS];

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

const char *row_name(size_t row);

/* Rounded down to so many parts, so that only perfect order shows as 1. Needs two distinct ids. */
double share_in_order(const id_counts *counts, uint64_t parts);

/* Returns an allocated copy of the addresses' entries, the commonest first. */
struct id_entry *sorted_addresses(const audit *found);

#endif

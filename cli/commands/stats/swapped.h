/* Ids that were stored in one byte order and read in another. One id proves little, since some of
 * any random values turn into valid ids when their bytes are moved, so they are judged together. */
#ifndef CLI_SWAPPED_H
#define CLI_SWAPPED_H

#include "uuidkit.h"

enum { ORDER_COUNT = UUIDKIT_ORDER_JAVA + 1 };

#define ODD_KINDS (UUIDKIT_KINDS(UUIDKIT_KIND_OTHER) | UUIDKIT_KINDS(UUIDKIT_KIND_V2))

/* Ids that make no sense as they stand, by the set of orders in which they would. All zeros is an
 * empty tally. */
typedef struct {
    struct {
        uint64_t count;
        uuidkit_id first;
    } by_orders[1 << ORDER_COUNT];
} swap_tally;

typedef struct {
    uuidkit_byte_order order;
    uint64_t count; /* a lower bound: some swapped ids still look valid */
    uuidkit_id example, restored;
} swap_finding;

void swapped_add(swap_tally *tally, const uuidkit_id *id, const uuidkit_facts *facts);

/* Stores the orders that explain more ids than chance would, best first, and returns their count.
 */
size_t swapped_findings(swap_finding findings[ORDER_COUNT], swap_tally tally);

#endif

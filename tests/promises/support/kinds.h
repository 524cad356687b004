/* Every kind of id that a generator makes. */
#ifndef UUIDKIT_TESTS_KINDS_H
#define UUIDKIT_TESTS_KINDS_H

#include <string.h>

#include "uuidkit.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct {
    const char *name;
    uuidkit_layout layout;
    int64_t unit;    /* of its time as read, in nanoseconds; 0 if it has none */
    int free_bits;   /* neither time as read nor fixed by the specification */
    int random_bits; /* the fewest fresh ones that the specification promises in a live id */
    uuidkit_status (*one)(uuidkit_id *); /* the calls named after it, if it has them */
    uuidkit_status (*many)(uuidkit_id *, size_t);
} id_kind;

#define SEQ_LAYOUT(precision, offset)                                                              \
    {                                                                                              \
        UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_##precision, (offset)                                  \
    }

static const id_kind kinds[] = {
    {"v1", {.kind = UUIDKIT_KIND_V1}, 100, 61, 47, uuidkit_v1, uuidkit_v1_many},
    {"v4", {.kind = UUIDKIT_KIND_V4}, 0, 122, 122, uuidkit_v4, uuidkit_v4_many},
    {"v6", {.kind = UUIDKIT_KIND_V6}, 100, 61, 47, uuidkit_v6, uuidkit_v6_many},
    {"v7", {.kind = UUIDKIT_KIND_V7}, 1000000, 74, 48, uuidkit_v7, uuidkit_v7_many},
    {"seq-second", SEQ_LAYOUT(SECOND, 0), 1000000000, 71, 32, uuidkit_seq, uuidkit_seq_many},
    {"seq-minute", SEQ_LAYOUT(MINUTE, 0), 60000000000, 73, 32, NULL, NULL},
    {"seq-millisecond+08:00", SEQ_LAYOUT(MILLISECOND, 480), 1000000, 60, 32, NULL, NULL},
};

/* Compares timed ids without their random ends, so that no order holds by luck. A v1 is ordered by
 * time and clock sequence, as its v6 is. */
static inline int compare_positions(const id_kind *kind, const uuidkit_id *a, const uuidkit_id *b)
{
    uuidkit_id first = *a, second = *b;
    if (kind->layout.kind == UUIDKIT_KIND_V1) {
        uuidkit_v1_to_v6(&first, a);
        uuidkit_v1_to_v6(&second, b);
    }
    return memcmp(&first, &second, (size_t)(128 - kind->random_bits) / 8);
}

#endif

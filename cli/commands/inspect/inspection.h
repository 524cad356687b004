/* The library's facts about an id. */
#ifndef CLI_INSPECTION_H
#define CLI_INSPECTION_H

#include "uuidkit.h"

/* An id can be a SeqUUID and a v1 to v7, and a ULID too if --from-kind lists all three. */
enum { MOST_READINGS = 3 };

typedef struct {
    uuidkit_id id;
    uuidkit_form form;
    size_t count; /* at least 1 */
    uuidkit_facts readings[MOST_READINGS];
} inspection;

static inline int64_t unix_ms(uuidkit_instant time)
{
    return time.seconds * 1000 + time.nanoseconds / 1000000;
}

/* Stores the first reading of the id that a doubt about byte order points to. Returns false if
 * there is no such doubt. */
bool inspect_reordered(uuidkit_facts *out, const uuidkit_facts *doubted);

#endif

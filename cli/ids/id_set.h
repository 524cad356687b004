/* The distinct ids seen so far, for finding duplicates. It takes at most 46 bytes for each. */
#ifndef CLI_ID_SET_H
#define CLI_ID_SET_H

#include "uuidkit.h"

struct id_set;

struct id_entry {
    uuidkit_id id;
    uint64_t value; /* the caller's, such as a count or a line number; 0 in a new entry */
};

/* Returns an empty set, or NULL if memory runs out. */
struct id_set *id_set_new(void);
void id_set_free(struct id_set *set);

/* Stores a pointer to each id's entry, adding those that are missing. Entries never move. Batches
 * of some hundreds are several times faster than single ids, as their cache misses overlap.
 * Returns false if memory runs out or the set would pass 2^31 ids; it can then only be freed. */
bool id_set_add(struct id_entry **entries, struct id_set *set, const uuidkit_id *ids, size_t count);

/* Stores whether each id is in a set to which something, if only no ids, has been added. */
void id_set_has(bool *out, const struct id_set *set, const uuidkit_id *ids, size_t count);

size_t id_set_size(const struct id_set *set);

/* Entries are numbered from 0 in the order in which they were added. */
const struct id_entry *id_set_entry(const struct id_set *set, size_t number);

#endif

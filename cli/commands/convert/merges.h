/* Remembers which id gave each result, to notice when a different one gives it too. */
#ifndef CLI_MERGES_H
#define CLI_MERGES_H

#include "uuidkit.h"

/* Stores for each of up to BATCH results the first id that ever gave it, which is `ids[i]` unless
 * two ids merge. It takes at most 62 bytes for each distinct result. */
void first_sources(uuidkit_id *out, const uuidkit_id *results, const uuidkit_id *ids, size_t count);

#endif

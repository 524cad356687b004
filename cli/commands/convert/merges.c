#include "commands/convert/merges.h"

#include "ids/id_set.h"
#include "ids/spelling.h"
#include "io/memory.h"
#include "io/message.h"

/* The value of a result's entry is the number of its source, counted from 1. */
static struct id_set *seen;
static uuidkit_id *sources;
static size_t source_count, source_capacity;

void first_sources(uuidkit_id *out, const uuidkit_id *results, const uuidkit_id *ids, size_t count)
{
    struct id_entry *entries[BATCH];
    if ((!seen && !(seen = id_set_new())) || !id_set_add(entries, seen, results, count))
        fail(EXIT_TROUBLE, "out of memory: every id is kept, unless --allow-merges is given");
    if (source_count + count > source_capacity) {
        source_capacity = 2 * (source_count + count);
        sources = resize(sources, source_capacity, sizeof *sources);
    }
    for (size_t i = 0; i < count; i++) {
        if (entries[i]->value == 0) {
            sources[source_count++] = ids[i];
            entries[i]->value = source_count;
        }
        out[i] = sources[entries[i]->value - 1];
    }
}

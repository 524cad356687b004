/* What batch calls share. */
#ifndef UUIDKIT_CORE_BATCH_H
#define UUIDKIT_CORE_BATCH_H

#include "core/bits.h"
#include "kernel/kernel.h"

/* How many ids are hashed side by side: enough to fill the lanes, and few enough for the stack. */
enum { HASH_BATCH = 64 };

/* A single call can go through the same code as a batch, and still get its quicker kernel. */
INLINE void hash_names(uuidkit_id *out, enum hash hash, const uuidkit_id *ns,
                       const uuidkit_name *names, size_t count, const struct bitmask *bitmask)
{
    if (count == 1)
        kernels()->hash[hash](out, ns, names->bytes, names->length, bitmask);
    else if (count > 1)
        kernels()->hash_many[hash](out, ns, names, count, bitmask);
}

/* Stores one id's status, and returns the batch's, which so far was `first`. */
INLINE uuidkit_status record_status(uuidkit_status *statuses, size_t index, uuidkit_status status,
                                    uuidkit_status first)
{
    if (statuses)
        statuses[index] = status;
    return first == UUIDKIT_OK ? status : first;
}

INLINE uuidkit_status fail_all(uuidkit_id *out, uuidkit_status *statuses, size_t count,
                               uuidkit_status status)
{
    for (size_t i = 0; statuses && i < count; i++)
        statuses[i] = status;
    return fail_with_nil(out, count, status);
}

#endif

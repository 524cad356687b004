/* An id as two numbers, and loads and stores that do not depend on the machine's byte order. */
#ifndef UUIDKIT_CORE_BITS_H
#define UUIDKIT_CORE_BITS_H

#include <string.h>

#include "kernel/compiler.h"
#include "uuidkit.h"

struct id_bits {
    uint64_t high, low;
};

INLINE uint64_t load_big64(const void *bytes)
{
    uint64_t value;
    memcpy(&value, bytes, sizeof value);
    return big64(value);
}

INLINE void store_big64(void *bytes, uint64_t value)
{
    value = big64(value);
    memcpy(bytes, &value, sizeof value);
}

INLINE struct id_bits load_id(const uuidkit_id *id)
{
    return (struct id_bits){load_big64(id->bytes), load_big64(id->bytes + 8)};
}

INLINE void store_id(uuidkit_id *out, struct id_bits bits)
{
    store_big64(out->bytes, bits.high);
    store_big64(out->bytes + 8, bits.low);
}

/* Returns -1 unless the id has the RFC variant. */
INLINE int version_of(const uuidkit_id *id)
{
    return id->bytes[8] >> 6 == 2 ? id->bytes[6] >> 4 : -1;
}

INLINE uint64_t low_bits(unsigned count)
{
    return (UINT64_C(1) << count) - 1;
}

/* Every failing call leaves Nil, so that an ignored error cannot pass for an id. */
INLINE uuidkit_status fail_with_nil(uuidkit_id *out, size_t count, uuidkit_status status)
{
    if (count > 0)
        memset(out, 0, count * sizeof *out);
    return status;
}

#endif

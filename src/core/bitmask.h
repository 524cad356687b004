/* The fixed bits of an id, in the form that the kernels apply. */
#ifndef UUIDKIT_CORE_BITMASK_H
#define UUIDKIT_CORE_BITMASK_H

#include "core/bits.h"
#include "kernel/kernel.h"

#define ID_OF_ONES_BUT(byte6, byte8)                                                               \
    {                                                                                              \
        {                                                                                          \
            0xff, 0xff, 0xff, 0xff, 0xff, 0xff, byte6, 0xff, byte8, 0xff, 0xff, 0xff, 0xff, 0xff,  \
                0xff, 0xff                                                                         \
        }                                                                                          \
    }

#define VERSION_BITMASK(version)                                                                   \
    {                                                                                              \
        ID_OF_ONES_BUT(0x0f, 0x3f),                                                                \
        {                                                                                          \
            {                                                                                      \
                [6] = (version) << 4, [8] = 0x80                                                   \
            }                                                                                      \
        }                                                                                          \
    }

static const struct bitmask v3_bitmask = VERSION_BITMASK(3), v4_bitmask = VERSION_BITMASK(4),
                            v5_bitmask = VERSION_BITMASK(5), v8_bitmask = VERSION_BITMASK(8),
                            open_bitmask = {ID_OF_ONES_BUT(0xff, 0xff), {{0}}};

/* Each half is stored whole, since a load that spans two recent stores stalls. */
INLINE void store_bitmask(struct bitmask *out, struct id_bits keep, struct id_bits set)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    memcpy(&out->keep, &(halves){big64(keep.high), big64(keep.low)}, sizeof out->keep);
    memcpy(&out->set, &(halves){big64(set.high), big64(set.low)}, sizeof out->set);
}

INLINE void apply_bitmask(uuidkit_id *out, const struct bitmask *bitmask, const uint8_t bytes[16])
{
    uint8_t __attribute__((vector_size(16))) id, keep, set;
    memcpy(&id, bytes, sizeof id);
    memcpy(&keep, &bitmask->keep, sizeof keep);
    memcpy(&set, &bitmask->set, sizeof set);
    id = (id & keep) | set;
    memcpy(out, &id, sizeof id);
}

#endif

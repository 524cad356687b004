/* Version and variant bits, in the form that the kernels apply. */
#ifndef UUIDKIT_CORE_STENCIL_H
#define UUIDKIT_CORE_STENCIL_H

#include "kernel/kernel.h"

#define ID_OF_ONES_BUT(byte6, byte8)                                                               \
    {                                                                                              \
        {                                                                                          \
            0xff, 0xff, 0xff, 0xff, 0xff, 0xff, byte6, 0xff, byte8, 0xff, 0xff, 0xff, 0xff, 0xff,  \
                0xff, 0xff                                                                         \
        }                                                                                          \
    }

#define VERSION_STENCIL(version)                                                                   \
    {                                                                                              \
        ID_OF_ONES_BUT(0x0f, 0x3f),                                                                \
        {                                                                                          \
            {                                                                                      \
                [6] = (version) << 4, [8] = 0x80                                                   \
            }                                                                                      \
        }                                                                                          \
    }

static const struct stencil v3_stencil = VERSION_STENCIL(3), v4_stencil = VERSION_STENCIL(4),
                            v5_stencil = VERSION_STENCIL(5), v8_stencil = VERSION_STENCIL(8),
                            open_stencil = {ID_OF_ONES_BUT(0xff, 0xff), {{0}}};

INLINE void apply_stencil(uuidkit_id *out, const struct stencil *stencil, const uint8_t bytes[16])
{
    uint8_t __attribute__((vector_size(16))) id, keep, set;
    memcpy(&id, bytes, sizeof id);
    memcpy(&keep, &stencil->keep, sizeof keep);
    memcpy(&set, &stencil->set, sizeof set);
    id = (id & keep) | set;
    memcpy(out, &id, sizeof id);
}

#endif

/* Where keys come from. */
#ifndef UUIDKIT_SYSTEM_ENTROPY_H
#define UUIDKIT_SYSTEM_ENTROPY_H

#include "kernel/compiler.h"

/* Stores up to `size` bytes, which is at most 256, from the operating system. Returns their count,
 * or 0 on failure. */
HIDDEN size_t uk_system_entropy(void *buffer, size_t size);

/* Returns the output of the processor's random instruction, or 0 if there is none. It is only ever
 * extra input: it tells clones apart on a kernel that does not know it was cloned. */
HIDDEN uint64_t uk_processor_random(void);

#endif

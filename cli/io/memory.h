/* Allocation that does not return on failure. */
#ifndef CLI_MEMORY_H
#define CLI_MEMORY_H

#include <stddef.h>

/* realloc for `count` items, failing with a message if memory runs out. */
void *resize(void *memory, size_t count, size_t size);

#endif

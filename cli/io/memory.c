#include "io/memory.h"

#include <stdlib.h>

#include "io/message.h"

void *resize(void *memory, size_t count, size_t size)
{
    void *resized = reallocarray(memory, count ? count : 1, size);
    if (!resized)
        fail(EXIT_TROUBLE, "out of memory");
    return resized;
}

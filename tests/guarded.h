/* Memory between two pages that fault, to catch a read or write one byte out of bounds. */
#ifndef UUIDKIT_TESTS_GUARDED_H
#define UUIDKIT_TESTS_GUARDED_H

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#include "support.h"

enum { GUARD_SIZE = 64 * 1024, GUARDED_SIZE = 2 * GUARD_SIZE };

/* Returns GUARDED_SIZE usable bytes, which last as long as the program. */
static inline uint8_t *new_guarded(void)
{
    const size_t total = GUARDED_SIZE + 2 * GUARD_SIZE;
#ifdef _WIN32
    uint8_t *all = VirtualAlloc(NULL, total, MEM_RESERVE, PAGE_NOACCESS);
    assert_non_null(VirtualAlloc(all + GUARD_SIZE, GUARDED_SIZE, MEM_COMMIT, PAGE_READWRITE));
#else
    uint8_t *all = mmap(NULL, total, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(all + GUARD_SIZE, GUARDED_SIZE, PROT_READ | PROT_WRITE), 0);
#endif
    return all + GUARD_SIZE;
}

/* Returns `size` bytes that touch the guard after them, or the one before. */
static inline void *against_guard(uint8_t *guarded, size_t size, bool at_end)
{
    return at_end ? guarded + GUARDED_SIZE - size : guarded;
}

#endif

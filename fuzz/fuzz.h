/* What the fuzz targets share. */
#ifndef UUIDKIT_FUZZ_H
#define UUIDKIT_FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernel/kernel.h"
#include "uuidkit.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* It prints to standard output because the fuzzers run with standard error closed. */
static inline void require(bool holds, const char *condition, int line)
{
    if (holds)
        return;
    printf("line %d: %s\n", line, condition);
    (void)fflush(stdout);
    abort();
}

#define REQUIRE(condition) require((condition), #condition, __LINE__)

static inline void require_sound_diagnosis(const uuidkit_diagnosis *why, size_t length)
{
    REQUIRE(why->offset <= length);
    REQUIRE(why->message[0] != '\0' && memchr(why->message, '\0', sizeof why->message));
    for (const char *c = why->message; *c; c++)
        REQUIRE(*c >= ' ' && *c <= '~');
}

/* Makes the library use tier number `index`, or returns false if the processor has no such tier. */
static inline bool use_tier(size_t index)
{
    static const struct kernels *tiers[MAX_TIERS];
    static size_t count;
    if (count == 0)
        count = uk_usable_kernels(tiers);
    if (index < count)
        uk_chosen_kernels = tiers[index];
    return index < count;
}

#endif

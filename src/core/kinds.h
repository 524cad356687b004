/* The one table of kinds. */
#ifndef UUIDKIT_CORE_KINDS_H
#define UUIDKIT_CORE_KINDS_H

#include "kernel/compiler.h"
#include "uuidkit.h"

/* Text is in arrays, because every start of a program would have to relocate pointers. */
HIDDEN extern const struct kind_info {
    char word[8];  /* for options and JSON */
    char noun[16]; /* for messages, after "a" */
    unsigned abilities;
    char range[44];
} uk_kinds[UUIDKIT_KIND_COUNT];

INLINE bool kind_can(uuidkit_kind kind, unsigned abilities)
{
    return (unsigned)kind < UUIDKIT_KIND_COUNT &&
           (uk_kinds[kind].abilities & abilities) == abilities;
}

/* For a set that is not empty. */
INLINE uuidkit_kind first_kind(uuidkit_kinds kinds)
{
    return (uuidkit_kind)__builtin_ctz(kinds);
}

INLINE uuidkit_kinds without_first(uuidkit_kinds kinds)
{
    return kinds & (kinds - 1);
}

#endif

/* The rule for a TypeID's prefix, which writing and reading share. */
#ifndef UUIDKIT_CORE_TYPEID_H
#define UUIDKIT_CORE_TYPEID_H

#include "core/ascii.h"
#include "core/diagnosis.h"

enum { MAX_TYPEID_PREFIX = 63 };

/* For a prefix that is not empty. */
static inline uuidkit_status check_typeid_prefix(const char *prefix, size_t length,
                                                 uuidkit_diagnosis *why)
{
    if (length > MAX_TYPEID_PREFIX)
        return uk_refuse(why, MAX_TYPEID_PREFIX, "a TypeID's prefix has at most %d characters",
                         MAX_TYPEID_PREFIX);
    for (size_t i = 0; i < length; i++)
        if (!ascii_is_lower(prefix[i]) && (prefix[i] != '_' || i == 0 || i == length - 1))
            return uk_refuse_byte(why, prefix, length, i, "a to z in a TypeID's prefix");
    return UUIDKIT_OK;
}

#endif

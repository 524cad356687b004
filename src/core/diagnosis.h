/* Saying where and why text was refused. */
#ifndef UUIDKIT_CORE_DIAGNOSIS_H
#define UUIDKIT_CORE_DIAGNOSIS_H

#include "kernel/compiler.h"
#include "uuidkit.h"

/* Fills `why`, unless it is NULL, and returns UUIDKIT_ERROR_SYNTAX. */
COLD PRINTF_LIKE(3, 4) uuidkit_status
    uk_refuse(uuidkit_diagnosis *why, size_t offset, const char *format, ...);

/* The same for a fault that has no position in a text. Returns `status`. */
#define REFUSE_AS(why, status, ...) (uk_refuse(why, 0, __VA_ARGS__), (uuidkit_status)(status))

/* As uk_refuse, with "expected WHAT, found X", where X names the character at `offset` or the end.
 */
COLD uuidkit_status uk_refuse_byte(uuidkit_diagnosis *why, const char *text, size_t length,
                                   size_t offset, const char *expected);

/* Writes "a, b or c", or if `terse` "a b c", and a NUL, cut to `size`. */
COLD void uk_join_words(char *out, size_t size, const char *const *words, size_t count, bool terse);

#endif

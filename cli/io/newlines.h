/* Finding and counting the ends of lines in a block of text. */
#ifndef CLI_NEWLINES_H
#define CLI_NEWLINES_H

#include <stdint.h>
#include <string.h>

/* Returns the offset after the first newline in [from, to), or `otherwise`. */
static inline size_t after_newline(const char *text, size_t from, size_t to, size_t otherwise)
{
    const char *newline = to > from ? memchr(text + from, '\n', to - from) : NULL;
    return newline ? (size_t)(newline - text) + 1 : otherwise;
}

/* Returns the offset after the last newline in [from, to), or `from` if there is none. */
static inline size_t after_last_newline(const char *text, size_t from, size_t to)
{
#ifdef __APPLE__
    while (to > from && text[to - 1] != '\n')
        to--;
    return to;
#else
    const char *newline = to > from ? memrchr(text + from, '\n', to - from) : NULL;
    return newline ? (size_t)(newline - text) + 1 : from;
#endif
}

uint64_t count_newlines(const char *text, size_t length);

#endif

/* Makes text from outside safe to show. */
#ifndef CLI_ESCAPE_H
#define CLI_ESCAPE_H

#include <stddef.h>

/* The most bytes that one character becomes. */
enum { ESCAPED_CHARACTER_SIZE = 12 };

/* Each copies whole characters from *text, advancing it, until it reaches `end` or the `size` bytes
 * at `out` might not hold another. They return the end of what they wrote. */
typedef char *escaper(char *out, size_t size, const char **text, const char *end);

/* Writes control and invisible characters and invalid UTF-8 as \n, \x1b or \u202e. */
escaper escape_for_terminal;

/* Writes the inside of a JSON string. Invalid UTF-8 becomes U+FFFD. */
escaper escape_for_json;

#endif

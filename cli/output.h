/* Buffered standard output. A failed write exits with EXIT_TROUBLE; a closed pipe exits quietly.
 * It is flushed before each message, before waiting for input, and when a subcommand returns. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stddef.h>

#include "message.h"

enum { OUTPUT_CAPACITY = 128 * 1024 };

void output_bytes(const void *bytes, size_t length);
void output_text(const char *text);
PRINTF_LIKE(1) void output_printf(const char *format, ...);

/* Writes text as a JSON string, with its quotes. Invalid UTF-8 becomes U+FFFD. */
void output_json_string(const char *text, size_t length);

/* Writes text that came from outside, such as a file name, with control characters escaped. */
void output_escaped(const char *text, size_t length);

/* To format in place: get room for up to OUTPUT_CAPACITY bytes, then commit the end of those used.
 */
char *output_reserve(size_t size);
void output_commit(const char *end);

void output_flush(void);

/* Flushes, then sends later output to `descriptor`, which messages call `name`. */
void output_redirect(int descriptor, const char *name);

#endif

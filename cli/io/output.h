/* Buffered standard output. A failed write exits with EXIT_TROUBLE; a closed pipe exits quietly.
 * It is flushed before each message, before waiting for input, and when a subcommand returns. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stddef.h>
#include <stdint.h>

#define CHECKED_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

enum { OUTPUT_CAPACITY = 128 * 1024 };

void output_bytes(const void *bytes, size_t length);
void output_text(const char *text);
CHECKED_FORMAT(1) void output_printf(const char *format, ...);

/* Decimal numbers at a small part of printf's cost. put_number writes up to 20 bytes at `out`, with
 * no NUL, and returns their end. */
void output_number(uint64_t number);
char *put_number(char *out, uint64_t number);

/* Writes text that came from outside, such as a file name, with control characters escaped. */
void output_escaped(const char *text, size_t length);

/* To format in place: get room for up to OUTPUT_CAPACITY bytes, then commit the end of those used.
 */
char *output_reserve(size_t size);
void output_commit(const char *end);

void output_flush(void);

/* Flushes, and exits with the status raised so far. */
_Noreturn void output_finish(void);

#endif

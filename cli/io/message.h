/* Messages on standard error, and the exit status. Each message is one line after "uuidkit: ".
 * Control characters and invalid UTF-8 in it are escaped, so any text may be passed. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <stddef.h>

#define CHECKED_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

typedef enum {
    EXIT_OK = 0,
    EXIT_DATA = 1,   /* bad data, or no match */
    EXIT_TROUBLE = 2 /* wrong usage, or an I/O failure */
} exit_code;

/* The process ends with the highest status that was ever raised. */
void raise_status(exit_code status);
exit_code exit_status(void);

/* Prints a message and raises the status. With EXIT_OK it is a note. */
CHECKED_FORMAT(2) void report(exit_code status, const char *format, ...);

/* The same, then exit(), so handlers given to atexit() run. */
CHECKED_FORMAT(2) _Noreturn void fail(exit_code status, const char *format, ...);

/* Fails with EXIT_TROUBLE, pointing to the --help of the subcommand last named here. */
CHECKED_FORMAT(1) _Noreturn void fail_usage(const char *format, ...);
void name_subcommand(const char *name);

/* Returns text in single quotes, escaped and cut short if long. It may hold NULs. The result lasts
 * for three more calls. */
const char *quoted(const char *text, size_t length);

/* realloc for `count` items, failing with a message if memory runs out. */
void *resize(void *memory, size_t count, size_t size);

#endif

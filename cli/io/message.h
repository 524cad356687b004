/* Messages on standard error. Each message is one line after "uuidkit: ".
 * Control characters and invalid UTF-8 in it are escaped, so any text may be passed. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <stddef.h>

#include "io/output.h"
#include "io/status.h"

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

#endif

#include "io/message.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/escape.h"
#include "io/output.h"
#include "io/terminal.h"

/* A message has room for the longest path; a quotation, for the longest spelling of an id. */
enum { MESSAGE_SIZE = 8192, QUOTE_SIZE = 112, QUOTES = 4 };

static exit_code worst;
static const char *subcommand_name;

void raise_status(exit_code status)
{
    if (status > worst)
        worst = status;
}

exit_code exit_status(void)
{
    return worst;
}

void name_subcommand(const char *name)
{
    subcommand_name = name;
}

static void print_line(const char *text)
{
    char line[MESSAGE_SIZE];
    char *end = stpcpy(line, "uuidkit: ");
    end = escape_for_terminal(end, sizeof line - 16, &text, text + strlen(text));
    *end++ = '\n';

    output_flush();
    progress_make_way(STDERR_FILENO);
    if (write_fully(STDERR_FILENO, line, (size_t)(end - line)) == EPIPE)
        exit((int)worst);
}

__attribute__((format(printf, 2, 0))) static void report_list(exit_code status, const char *format,
                                                              va_list arguments)
{
    char text[MESSAGE_SIZE];
    (void)vsnprintf(text, sizeof text, format, arguments);
    raise_status(status);
    print_line(text);
}

void report(exit_code status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(status, format, arguments);
    va_end(arguments);
}

void fail(exit_code status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(status, format, arguments);
    va_end(arguments);
    exit((int)worst);
}

void fail_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(EXIT_TROUBLE, format, arguments);
    va_end(arguments);
    if (subcommand_name)
        fail(EXIT_TROUBLE, "see 'uuidkit %s --help'", subcommand_name);
    fail(EXIT_TROUBLE, "see 'uuidkit --help'");
}

const char *quoted(const char *text, size_t length)
{
    static char quotes[QUOTES][QUOTE_SIZE + sizeof "'...'"];
    static unsigned turn;
    char *quote = quotes[turn++ % QUOTES];

    const char *end = text + length;
    quote[0] = '\'';
    char *rest = escape_for_terminal(quote + 1, QUOTE_SIZE, &text, end);
    (void)stpcpy(rest, text < end ? "...'" : "'");
    return quote;
}

void *resize(void *memory, size_t count, size_t size)
{
    void *resized = reallocarray(memory, count ? count : 1, size);
    if (!resized)
        fail(EXIT_TROUBLE, "out of memory");
    return resized;
}

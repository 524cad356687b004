#include "io/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/escape.h"
#include "io/output.h"
#include "io/standard_error.h"

/* A quotation has room for the longest spelling of an id. */
enum { QUOTE_SIZE = 112, QUOTES = 4 };

static const char *subcommand_name;

void name_subcommand(const char *name)
{
    subcommand_name = name;
}

__attribute__((format(printf, 2, 0))) static void report_list(exit_code status, const char *format,
                                                              va_list arguments)
{
    char text[MESSAGE_SIZE];
    (void)vsnprintf(text, sizeof text, format, arguments);
    raise_status(status);
    output_flush();
    print_error_line(text);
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
    exit((int)exit_status());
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

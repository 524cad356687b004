#include "io/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/descriptor.h"
#include "io/escape.h"
#include "io/progress.h"
#include "io/standard_error.h"
#include "io/status.h"

static char buffer[OUTPUT_CAPACITY];
static size_t used;

/* message.c flushes this buffer before it prints, so it cannot be called from here. */
_Noreturn static void fail_to_write(int error)
{
    char text[128];
    (void)snprintf(text, sizeof text, "cannot write to standard output: %s", strerror(error));
    raise_status(EXIT_TROUBLE);
    print_error_line(text);
    exit(EXIT_TROUBLE);
}

static void deliver(const void *bytes, size_t length)
{
    progress_make_way(STDOUT_FILENO);
    int error = write_fully(STDOUT_FILENO, bytes, length);
    if (error == EPIPE) {
        progress_end();
        exit((int)exit_status());
    }
    if (error)
        fail_to_write(error);
}

void output_flush(void)
{
    if (used > 0)
        deliver(buffer, used);
    used = 0;
}

void output_finish(void)
{
    output_flush();
    /* A network file system may report a full disk only now. */
    if (close(STDOUT_FILENO) != 0 && errno != EBADF)
        fail_to_write(errno);
    exit((int)exit_status());
}

char *output_reserve(size_t size)
{
    if (size > OUTPUT_CAPACITY - used)
        output_flush();
    return buffer + used;
}

void output_commit(const char *end)
{
    used = (size_t)(end - buffer);
}

void output_bytes(const void *bytes, size_t length)
{
    if (length >= OUTPUT_CAPACITY / 2) {
        output_flush();
        deliver(bytes, length);
    } else if (length > 0) {
        output_commit(mempcpy(output_reserve(length), bytes, length));
    }
}

void output_text(const char *text)
{
    output_bytes(text, strlen(text));
}

enum { NUMBER_DIGITS = 20 };

char *put_number(char *out, uint64_t number)
{
    char digits[NUMBER_DIGITS];
    char *first = digits + NUMBER_DIGITS;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    return mempcpy(out, first, (size_t)(digits + NUMBER_DIGITS - first));
}

void output_number(uint64_t number)
{
    output_commit(put_number(output_reserve(NUMBER_DIGITS), number));
}

void output_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(buffer + used, OUTPUT_CAPACITY - used, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length < OUTPUT_CAPACITY - used) {
        used += (size_t)length;
        return;
    }

    char *text;
    va_start(arguments, format);
    length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        fail_to_write(ENOMEM);
    output_bytes(text, (size_t)length);
    free(text);
}

void output_escaped(const char *text, size_t length)
{
    enum { PIECE = 1024 };
    for (const char *end = text + length; text < end;)
        output_commit(escape_for_terminal(output_reserve(PIECE), PIECE, &text, end));
}

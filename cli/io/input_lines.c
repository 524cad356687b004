#include <inttypes.h>
#include <string.h>

#include "io/input.h"
#include "io/message.h"

/* Reads until the data holds a line end, or all that is left. Returns false if no line remains. */
static bool await_line(input *in)
{
    for (size_t searched = 0;;) {
        const char *start = in->data + in->line_start;
        size_t length = in->length - in->line_start;
        const char *newline = memchr(start + searched, '\n', length - searched);
        size_t line_length = newline ? (size_t)(newline - start) : length;

        if (line_length > INPUT_LINE_LIMIT + (line_length > 0 && start[line_length - 1] == '\r')) {
            report(EXIT_DATA,
                   "%s:%" PRIu64 ": the line is longer than %zu MiB; the rest is not read",
                   in->name, in->line + 1, INPUT_LINE_LIMIT >> 20);
            in->line_start = in->length;
            in->ended = in->failed = true;
            return false;
        }
        /* The last line of input that failed may be only part of one. */
        if (newline || in->ended)
            return newline || (length > 0 && !in->failed);

        (void)input_fill(in, in->line_start);
        in->line_start = 0;
        searched = length;
    }
}

size_t input_lines(input *in, uuidkit_name *lines, size_t capacity)
{
    if (in->line == 0)
        in->cr = CR_UNDECIDED;
    if (!await_line(in))
        return 0;

    /* Only the first line can be over the limit: the others came whole in the last read. */
    const char *next = in->data + in->line_start;
    const char *end = in->data + in->length;
    size_t count = 0;
    for (const char *newline;
         count < capacity && (newline = memchr(next, '\n', (size_t)(end - next)));) {
        size_t length = (size_t)(newline - next);
        lines[count++] = (uuidkit_name){next, length - (length > 0 && newline[-1] == '\r')};
        next = newline + 1;
    }
    if (count == 0) {
        lines[count++] = (uuidkit_name){next, (size_t)(end - next)};
        next = end;
    }
    in->line_start = (size_t)(next - in->data);
    in->line += count;
    return count;
}

#include "io/standard_error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/descriptor.h"
#include "io/escape.h"
#include "io/progress.h"
#include "io/status.h"

void print_error_line(const char *text)
{
    char line[MESSAGE_SIZE];
    char *end = stpcpy(line, "uuidkit: ");
    end = escape_for_terminal(end, sizeof line - 16, &text, text + strlen(text));
    *end++ = '\n';

    progress_make_way(STDERR_FILENO);
    if (write_fully(STDERR_FILENO, line, (size_t)(end - line)) == EPIPE)
        exit((int)exit_status());
}

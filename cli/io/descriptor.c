#include "io/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Whoever shares the descriptor may have made it non-blocking. */
static bool should_retry(int descriptor, short event)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    (void)poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, -1);
    return true;
}

ssize_t read_some(int descriptor, void *out, size_t size)
{
    ssize_t length;
    do
        length = read(descriptor, out, size);
    while (length < 0 && should_retry(descriptor, POLLIN));
    return length;
}

int write_fully(int descriptor, const void *bytes, size_t length)
{
    for (const char *next = bytes; length > 0;) {
        ssize_t written = write(descriptor, next, length);
        if (written >= 0) {
            next += written;
            length -= (size_t)written;
        } else if (!should_retry(descriptor, POLLOUT)) {
            return errno;
        }
    }
    return 0;
}

bool is_capable_terminal(int descriptor)
{
    const char *term = getenv("TERM");
    return isatty(descriptor) && !(term && strcmp(term, "dumb") == 0);
}

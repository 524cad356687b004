#include "io/stream.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/memory.h"

static size_t produce(stream *self, char *out, size_t size)
{
    size_t length = self->ended ? 0 : self->produce(self, out, size);
    self->ended |= length == 0;
    return length;
}

size_t stream_read(stream *self, char *out, size_t size)
{
    if (self->waiting == 0)
        return produce(self, out, size);
    size_t length = self->waiting < size ? self->waiting : size;
    memcpy(out, self->next, length);
    stream_skip(self, length);
    return length;
}

bool stream_read_ahead(stream *self)
{
    if (!self->buffer)
        self->next = self->buffer = resize(NULL, BUFFER_LEAD + STREAM_BLOCK, 1);
    self->next = memmove(self->buffer + BUFFER_LEAD, self->next, self->waiting);
    size_t added = produce(self, self->next + self->waiting, STREAM_BLOCK - self->waiting);
    self->waiting += added;
    return added > 0;
}

void stream_skip(stream *self, size_t length)
{
    self->next += length;
    self->waiting -= length;
}

bool stream_starts_with(stream *self, const char *pattern, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (i == self->waiting && !stream_read_ahead(self))
            return false;
        if (pattern[i] != '?' && pattern[i] != self->next[i])
            return false;
    }
    return true;
}

size_t stream_fail(stream *self, exit_code status, const char *format, ...)
{
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    if (!stream_failed(self))
        report(status, "%s: %s", self->name, cause);
    self->ended = self->failed = true;
    return 0;
}

bool stream_failed(const stream *self)
{
    while (self && !self->failed)
        self = self->below;
    return self != NULL;
}

void stream_close(stream *self)
{
    while (self) {
        stream *below = self->below;
        self->release(self);
        free(self->buffer);
        free(self);
        self = below;
    }
}

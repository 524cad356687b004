/* A source of bytes. Streams are stacked: a file, then perhaps a decompressor, then a decoder. */
#ifndef CLI_STREAM_H
#define CLI_STREAM_H

#include <stdbool.h>
#include <stddef.h>

#include "io/message.h"

/* One read: large enough to hide the system call, small enough to stay in the cache. */
enum { STREAM_BLOCK = 128 * 1024 };

/* Bytes left unused at the start of a buffer for reads. AMD's Zen copies four times more slowly to
 * an address 1 to 31 bytes into a page, which is just where malloc puts a large block. */
enum { BUFFER_LEAD = 64 };

/* Each kind of stream is an allocated struct that has this as its first member. */
typedef struct stream {
    const char *name;
    struct stream *below; /* NULL for a file */

    /* Returns as soon as it has anything, and returns 0 only at the end or after a failure. */
    size_t (*produce)(struct stream *self, char *out, size_t size);
    void (*release)(struct stream *self);

    /* Bytes that were read ahead. */
    char *buffer, *next;
    size_t waiting;

    bool ended, failed;
} stream;

/* As `produce`, but what was read ahead comes first. */
size_t stream_read(stream *self, char *out, size_t size);

/* Adds one read to the waiting bytes, which may move. Returns false if there was nothing to add. */
bool stream_read_ahead(stream *self);

/* Drops that many of the waiting bytes. */
void stream_skip(stream *self, size_t length);

/* Whether the next bytes are `pattern`, in which '?' stands for any. It reads only while they still
 * could be, so that a short first line on a live pipe is not held up. */
bool stream_starts_with(stream *self, const char *pattern, size_t length);

/* Ends the stream, and reports the cause unless one below has failed first. Returns 0. */
CHECKED_FORMAT(3) size_t stream_fail(stream *self, exit_code status, const char *format, ...);

/* These two take in the streams below. */
bool stream_failed(const stream *self);
void stream_close(stream *self);

#endif

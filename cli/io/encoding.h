/* Turns a stream of text into UTF-8. */
#ifndef CLI_ENCODING_H
#define CLI_ENCODING_H

#include "io/stream.h"

typedef struct {
    char bytes[5], encoding[9];
    size_t length;
} byte_order_mark;

/* Removes the stream's byte-order mark and returns it, or returns NULL. */
const byte_order_mark *take_byte_order_mark(stream *text);

/* Is given each run of bytes that has been decoded, unless `see` is NULL. */
typedef struct {
    void (*see)(void *context, const char *bytes, size_t length);
    void *context;
} byte_observer;

/* Returns the text, which is in iconv's `encoding`, as UTF-8. `offset` is the count of bytes that
 * were taken before it, for messages. An unknown encoding exits as wrong usage. */
stream *decode_text(stream *text, const char *encoding, size_t offset, byte_observer observer);

#endif

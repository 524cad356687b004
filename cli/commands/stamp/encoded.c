#include "commands/stamp/encoded.h"

#include <stdlib.h>
#include <string.h>

#include "io/message.h"

/* No encoding takes more bytes for a byte of UTF-8 than UTF-32. A shift takes a few. */
enum { WIDEST = 4, SHIFT_ROOM = 16, PIECE = 4096 };

void encoded_feed(encoded_copy *copy, const char *bytes, size_t length)
{
    text_buffer *source = &copy->source;
    if (copy->used > source->length / 2) {
        source->length -= copy->used;
        memmove(source->bytes, source->bytes + copy->used, source->length);
        copy->used = 0;
    }
    buffer_append(source, bytes, length);
}

/* Appends the text to `added`, and returns how many bytes that took. */
static size_t encode(encoded_copy *copy, span text)
{
    size_t room = 2 * WIDEST * text.length + SHIFT_ROOM;
    char *next = (char *)text.text, *start = buffer_room(&copy->added, room), *end = start;
    if (iconv(copy->encoder, &next, &text.length, &end, &room) != 0)
        fail(EXIT_TROUBLE, "cannot write %s in %s", quoted(next, text.length), copy->encoding);
    copy->added.length += (size_t)(end - start);
    return (size_t)(end - start);
}

void encoded_open(encoded_copy *copy, const char *encoding)
{
    copy->encoding = encoding;
    copy->decoder = iconv_open("UTF-8", encoding);
    copy->encoder = iconv_open(encoding, "UTF-8");
    if ((intptr_t)copy->decoder == -1 || (intptr_t)copy->encoder == -1)
        fail(EXIT_TROUBLE, "cannot write text in %s", encoding);
    (void)buffer_room(&copy->source, 0);
    /* Some encoders begin with a byte-order mark, which goes with this. */
    (void)encode(copy, (span){"\n", 1});
}

void encoded_close(encoded_copy *copy)
{
    if (copy->encoding) {
        (void)iconv_close(copy->decoder);
        (void)iconv_close(copy->encoder);
    }
    free(copy->source.bytes);
    free(copy->added.bytes);
}

/* Decodes up to `offered` bytes into up to `wanted` of text, and returns whether either moved.
 * glibc works through all that it is offered, however little is wanted. */
static bool decode(encoded_copy *copy, size_t offered, size_t *wanted, bool keep)
{
    char text[PIECE], *end = text, *start = copy->source.bytes + copy->used, *next = start;
    size_t room = *wanted < sizeof text ? *wanted : sizeof text;
    if (offered > copy->source.length - copy->used)
        offered = copy->source.length - copy->used;
    (void)iconv(copy->decoder, &next, &offered, &end, &room);
    if (keep)
        copy->write(copy->context, start, (size_t)(next - start));
    copy->used += (size_t)(next - start);
    *wanted -= (size_t)(end - text);
    return next > start || end > text;
}

/* A decoder may hold a letter back until it has seen that no accent follows, so some can stay owed.
 */
void encoded_pass(encoded_copy *copy, size_t length, bool keep)
{
    copy->owed += length;
    while (copy->owed > 0) {
        const size_t piece = copy->owed < PIECE ? copy->owed : PIECE;
        if (!decode(copy, WIDEST * piece + SHIFT_ROOM, &copy->owed, keep))
            break;
    }
}

/* Passes bytes that hold no text, such as a shift back to ASCII, up to those of `next`. */
static bool pass_shifts(encoded_copy *copy, span next)
{
    for (size_t offered = 1; copy->owed == 0 && offered <= SHIFT_ROOM;) {
        if (copy->source.length - copy->used >= next.length &&
            memcmp(copy->source.bytes + copy->used, next.text, next.length) == 0)
            return true;
        size_t room = PIECE;
        offered = decode(copy, offered, &room, true) ? 1 : offered + 1;
        if (room < PIECE)
            break;
    }
    return false;
}

void encoded_insert(encoded_copy *copy, span text, char next)
{
    /* The first line end shifts the encoder back to ASCII, and the second shows its own length. */
    copy->added.length = 0;
    (void)encode(copy, text);
    (void)encode(copy, (span){"\n", 1});
    const size_t with_line_end = copy->added.length;
    const size_t length = with_line_end - encode(copy, (span){"\n", 1});

    if (next) {
        const size_t start = copy->added.length, size = encode(copy, (span){&next, 1});
        if (!pass_shifts(copy, (span){copy->added.bytes + start, size}))
            fail(EXIT_DATA, "cannot add to this %s text and keep its bytes; convert it to UTF-8",
                 copy->encoding);
    } else {
        copy->write(copy->context, copy->source.bytes + copy->used,
                    copy->source.length - copy->used);
        copy->used = copy->source.length;
    }
    copy->write(copy->context, copy->added.bytes, length);
}

#include "io/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <string.h>

#include "io/memory.h"

const byte_order_mark *take_byte_order_mark(stream *text)
{
    /* UTF-32LE's mark begins with UTF-16LE's, so it comes first. */
    static const byte_order_mark marks[] = {{"\xef\xbb\xbf", "UTF-8", 3},
                                            {"\xff\xfe\0\0", "UTF-32LE", 4},
                                            {"\xff\xfe", "UTF-16LE", 2},
                                            {"\0\0\xfe\xff", "UTF-32BE", 4},
                                            {"\xfe\xff", "UTF-16BE", 2}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (stream_starts_with(text, marks[i].bytes, marks[i].length)) {
            stream_skip(text, marks[i].length);
            return &marks[i];
        }
    }
    return NULL;
}

typedef struct {
    stream base;
    const char *encoding;
    iconv_t converter;
    uint64_t offset;
    byte_observer observer;
} decoder;

static size_t refuse(decoder *self)
{
    return stream_fail(&self->base, EXIT_DATA,
                       "the text is not valid %s at byte %" PRIu64 "; the rest is not read",
                       self->encoding, self->offset + 1);
}

static size_t produce(stream *base, char *out, size_t size)
{
    decoder *self = (decoder *)base;
    stream *text = base->below;
    for (size_t room = size;;) {
        const char *start = text->next;
        const size_t result = iconv(self->converter, &text->next, &text->waiting, &out, &room);
        const bool invalid = result == (size_t)-1 && errno == EILSEQ;
        const size_t taken = (size_t)(text->next - start);
        self->offset += taken;
        if (taken > 0 && self->observer.see)
            self->observer.see(self->observer.context, start, taken);
        if (room < size)
            return size - room;
        if (invalid)
            return refuse(self);

        /* What is left is the start of a character. */
        if (!stream_read_ahead(text)) {
            /* Some encodings hold back a letter in case an accent follows. */
            (void)iconv(self->converter, NULL, NULL, &out, &room);
            return text->waiting > 0 ? refuse(self) : size - room;
        }
    }
}

static void release(stream *base)
{
    (void)iconv_close(((decoder *)base)->converter);
}

stream *decode_text(stream *text, const char *encoding, size_t offset, byte_observer observer)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        fail_usage("--encoding %s: unknown encoding; 'iconv --list' names them",
                   quoted(encoding, strlen(encoding)));
    decoder *self = resize(NULL, 1, sizeof *self);
    *self = (decoder){
        .base = {.name = text->name, .below = text, .produce = produce, .release = release},
        .encoding = encoding,
        .converter = converter,
        .offset = offset,
        .observer = observer};
    return &self->base;
}

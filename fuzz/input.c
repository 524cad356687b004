/* Compressed and encoded input: any bytes come to an end, and the size of each read makes no
 * difference to what a sound file gives. */
#include "fuzz.h"
#include "io/compression.h"
#include "io/encoding.h"
#include "io/memory.h"

/* A few bytes can unpack to gigabytes. */
enum { MOST_OUTPUT = 1 << 16 };

typedef struct {
    stream base;
    const uint8_t *data;
    size_t left, step;
} memory_stream;

static size_t produce(stream *base, char *out, size_t size)
{
    memory_stream *self = (memory_stream *)base;
    size_t length = self->left < self->step ? self->left : self->step;
    length = length < size ? length : size;
    memcpy(out, self->data, length);
    self->data += length;
    self->left -= length;
    return length;
}

static void release(stream *base)
{
    (void)base;
}

typedef struct {
    char text[2 * MOST_OUTPUT];
    size_t length;
    bool whole;
} result;

static void read_all(result *out, const uint8_t *data, size_t size, size_t step)
{
    memory_stream *file = resize(NULL, 1, sizeof *file);
    *file =
        (memory_stream){{.name = "fuzz", .produce = produce, .release = release}, data, size, step};
    const char *compression;
    stream *text = decompress(&compression, &file->base);
    const byte_order_mark *mark = take_byte_order_mark(text);
    if (mark)
        text = decode_text(text, mark->encoding, mark->length, (byte_observer){0});

    size_t added = 1;
    for (out->length = 0; added > 0 && out->length < MOST_OUTPUT; out->length += added)
        added = stream_read(text, out->text + out->length, MOST_OUTPUT);
    out->whole = added == 0 && !stream_failed(text);
    if (out->whole && !compression && !mark)
        REQUIRE(out->length == size && memcmp(out->text, data, size) == 0);
    stream_close(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static result at_once, in_pieces;
    if (size == 0)
        return 0;
    read_all(&at_once, data, size, SIZE_MAX);
    read_all(&in_pieces, data, size, 1 + size % 7);
    if (at_once.whole && in_pieces.whole)
        REQUIRE(at_once.length == in_pieces.length &&
                memcmp(at_once.text, in_pieces.text, at_once.length) == 0);
    return 0;
}

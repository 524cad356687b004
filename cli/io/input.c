#include "io/input.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/compression.h"
#include "io/encoding.h"
#include "io/file.h"
#include "io/memory.h"
#include "io/prefetch.h"

struct input_source {
    stream *bytes;
    bool examined; /* for compression and a byte-order mark */
    char *buffer;  /* holds the input's data, unless that is in a block which the file has lent */
    size_t capacity;
    bool lent;
    bool after_cr;
};

static const char *named_encoding;

void input_set_encoding(const char *encoding)
{
    named_encoding = encoding;
}

const char *input_encoding(void)
{
    return named_encoding;
}

/* Searching these would find no id, and say nothing of why. */
static const char *why_not_text(stream *bytes)
{
    static const struct {
        char bytes[7];
        const char *cause;
    } formats[] = {
        {"PK\3\4", "it is a zip archive or a spreadsheet; unpack it, or export it as CSV"},
        {"\xd0\xcf\x11\xe0", "it is a spreadsheet or a document; export it as CSV"},
        {"7z\xbc\xaf", "it is a 7z archive; unpack it"},
        {"Rar!\x1a\x07", "it is a rar archive; unpack it"},
        {"\x04\x22\x4d\x18", "it is compressed with lz4; pipe it through lz4 -dc"},
        {"LZIP\1", "it is compressed with lzip; pipe it through lzip -dc"},
        {"\x89LZO", "it is compressed with lzop; pipe it through lzop -dc"},
        {"\x1f\x9d", "it is compressed with compress; pipe it through gzip -dc"}};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (stream_starts_with(bytes, formats[i].bytes, strlen(formats[i].bytes)))
            return formats[i].cause;
    }
    if (stream_starts_with(bytes, "\x5d\0\0?\0\xff", 6))
        return "it is compressed with lzma; pipe it through xz -dc";
    return is_compressed(bytes) ? "it is compressed twice; unpack it once first" : NULL;
}

static const char *why_not_utf8(stream *bytes)
{
    enum { LETTERS = 8 };
    size_t little = 0, big = 0;
    for (size_t i = 0; i < LETTERS && 2 * i + 1 < bytes->waiting; i++) {
        little += bytes->next[2 * i] && !bytes->next[2 * i + 1];
        big += !bytes->next[2 * i] && bytes->next[2 * i + 1];
    }
    if (little == LETTERS)
        return "it looks like UTF-16 with no byte-order mark; give --encoding utf-16le";
    if (big == LETTERS)
        return "it looks like UTF-16 with no byte-order mark; give --encoding utf-16be";
    return NULL;
}

/* Stacks on the file the streams that make it plain UTF-8. */
static stream *as_text(input *in, stream *file)
{
    stream *text = decompress(&in->compression, file);
    const char *encoding = named_encoding;
    const byte_order_mark *mark = take_byte_order_mark(text);
    if (mark) {
        encoding = mark->encoding;
        in->mark = mark->bytes;
        in->mark_length = mark->length;
    }

    const char *refusal = mark ? NULL : why_not_text(text);
    if (!refusal && !encoding)
        refusal = why_not_utf8(text);
    if (refusal)
        text->waiting = stream_fail(text, EXIT_DATA, "%s", refusal);
    if (!encoding || strcasecmp(encoding, "UTF-8") == 0 || strcasecmp(encoding, "UTF8") == 0)
        return text;
    in->encoding = encoding;
    return decode_text(text, encoding, in->mark_length,
                       (byte_observer){in->on_decoded, in->context});
}

/* Moves the data to the front of our own buffer, with room for `more` after it. */
static void make_room(input *in, size_t more)
{
    struct input_source *source = in->source;
    if (source->capacity < in->length + more) {
        const size_t offset = source->lent ? 0 : (size_t)(in->data - source->buffer);
        source->capacity = 2 * (in->length + more);
        source->buffer = resize(source->buffer, BUFFER_LEAD + source->capacity + INPUT_PADDING, 1);
        if (!source->lent)
            in->data = source->buffer + offset;
    }
    if (in->data != source->buffer + BUFFER_LEAD)
        in->data = memmove(source->buffer + BUFFER_LEAD, in->data, in->length);
    source->lent = false;
}

/* What is kept is usually part of a line, and so is the cheaper one to copy. */
static void join_block(input *in, char *block, size_t length)
{
    _Static_assert((int)INPUT_PADDING <= (int)PREFETCH_MARGIN, "a block has its padding");
    if (in->length <= PREFETCH_MARGIN) {
        in->data = memcpy(block - in->length, in->data, in->length);
        in->source->lent = true;
    } else {
        make_room(in, length);
        memcpy(in->data + in->length, block, length);
    }
}

static bool append(input *in)
{
    struct input_source *source = in->source;
    if (!source->examined)
        source->bytes = as_text(in, source->bytes);
    source->examined = true;
    if (in->ended)
        return false;

    char *block;
    size_t added;
    if (file_lend(source->bytes, &block, &added)) {
        join_block(in, block, added);
    } else {
        make_room(in, STREAM_BLOCK);
        added = stream_read(source->bytes, in->data + in->length, STREAM_BLOCK);
    }
    in->length += added;
    in->ended = added == 0;
    in->failed |= in->ended && stream_failed(source->bytes);
    return added > 0;
}

/* In a file that has LFs a lone CR is text, as in grep: logs hold progress bars. */
static void decide_cr(input *in, size_t start)
{
    if (!memchr(in->data + start, '\n', in->length - start)) {
        const char *cr = memchr(in->data + start, '\r', in->length - start);
        if (!cr)
            return;
        if (cr + 1 == in->data + in->length)
            (void)append(in); /* it may be half of a CRLF */
    }
    in->cr = memchr(in->data + start, '\n', in->length - start) ? CR_IS_TEXT : CR_ENDS_LINE;
}

static void replace_crs(input *in, size_t start)
{
    char *out = in->data + start;
    bool after_cr = in->source->after_cr;
    for (const char *next = out, *end = in->data + in->length; next < end; next++) {
        const char byte = *next;
        *out = (char)(byte == '\r' ? '\n' : byte);
        out += byte != '\n' || !after_cr;
        after_cr = byte == '\r';
    }
    in->source->after_cr = after_cr;
    in->length = (size_t)(out - in->data);
}

bool input_fill(input *in, size_t used)
{
    const size_t kept = in->length -= used;
    in->data += used;
    while (in->length == kept && append(in)) {
        if (in->cr == CR_UNDECIDED)
            decide_cr(in, kept);
        if (in->cr == CR_ENDS_LINE)
            replace_crs(in, kept);
    }
    return in->length > kept;
}

bool input_open(input *in, const char *path)
{
    stream *file = file_open(path);
    *in = (input){.name = file_name(path), .mark = "", .failed = !file};
    if (!file)
        return false;
    in->source = resize(NULL, 1, sizeof *in->source);
    *in->source = (struct input_source){.bytes = file, .capacity = 2 * (size_t)STREAM_BLOCK};
    in->source->buffer = resize(NULL, BUFFER_LEAD + in->source->capacity + INPUT_PADDING, 1);
    in->data = in->source->buffer + BUFFER_LEAD;
    return true;
}

bool input_open_binary(input *in, const char *path)
{
    if (!input_open(in, path))
        return false;
    in->source->examined = true;
    return true;
}

void input_close(input *in)
{
    stream_close(in->source->bytes);
    free(in->source->buffer);
    free(in->source);
    in->source = NULL;
    in->data = NULL;
}

void each_input(int count, char **paths, void (*visit)(input *in, void *context), void *context)
{
    for (int i = 0; i < (count > 0 ? count : 1); i++) {
        input in;
        if (input_open(&in, count > 0 ? paths[i] : "-")) {
            visit(&in, context);
            input_close(&in);
        }
    }
}

#include "io/compression.h"

#include <zlib.h>

#include "io/memory.h"

typedef union {
    z_stream gzip;
} library_state;

/* A step takes bytes from `in` and puts bytes at `out`, and stores how many of each are left. */
typedef struct {
    char *in, *out;
    size_t in_left, out_left;
} buffers;

typedef enum { STEP_MORE, STEP_MEMBER_ENDED, STEP_DAMAGED } step_result;

static bool gzip_start(library_state *state)
{
    return inflateInit2(&state->gzip, 16 + MAX_WBITS) == Z_OK;
}

static step_result gzip_step(library_state *state, buffers *io)
{
    z_stream *z = &state->gzip;
    z->next_in = (Bytef *)io->in;
    z->avail_in = (uInt)io->in_left;
    z->next_out = (Bytef *)io->out;
    z->avail_out = (uInt)io->out_left;
    const int status = inflate(z, Z_SYNC_FLUSH);
    io->in_left = z->avail_in;
    io->out_left = z->avail_out;
    if (status == Z_STREAM_END)
        return STEP_MEMBER_ENDED;
    return status == Z_OK || status == Z_BUF_ERROR ? STEP_MORE : STEP_DAMAGED;
}

static void gzip_stop(library_state *state)
{
    (void)inflateEnd(&state->gzip);
}

typedef struct {
    const char *name;
    bool (*start)(library_state *state);
    step_result (*step)(library_state *state, buffers *io);
    void (*stop)(library_state *state);
} format;

static const format gzip = {"gzip", gzip_start, gzip_step, gzip_stop};

static const format *format_of(stream *packed)
{
    return stream_starts_with(packed, "\x1f\x8b\x08", 3) ? &gzip : NULL;
}

typedef struct {
    stream base;
    const format *format;
    library_state state; /* started unless the last step ended a member */
    step_result last_step;
} decompressor;

/* Like gzip itself, this accepts files that were joined by cat, and padding with zeros. */
static bool start_member(decompressor *self)
{
    stream *packed = self->base.below;
    while (stream_starts_with(packed, "\0", 1))
        stream_skip(packed, 1);
    if (packed->waiting == 0)
        return false;
    self->state = (library_state){0};
    if (!self->format->start(&self->state))
        fail(EXIT_TROUBLE, "out of memory");
    return true;
}

static size_t produce(stream *base, char *out, size_t size)
{
    decompressor *self = (decompressor *)base;
    stream *packed = base->below;
    while (self->last_step != STEP_DAMAGED) {
        if (self->last_step == STEP_MEMBER_ENDED && !start_member(self))
            return 0;
        buffers io = {packed->next, out, packed->waiting, size};
        self->last_step = self->format->step(&self->state, &io);
        stream_skip(packed, packed->waiting - io.in_left);
        if (self->last_step == STEP_MEMBER_ENDED)
            self->format->stop(&self->state);
        if (io.out_left < size)
            return size - io.out_left;
        if (self->last_step == STEP_MORE && packed->waiting == 0 && !stream_read_ahead(packed))
            return stream_fail(base, EXIT_TROUBLE, "the %s data is cut short", self->format->name);
    }
    return stream_fail(base, EXIT_TROUBLE, "the %s data is damaged", self->format->name);
}

static void release(stream *base)
{
    decompressor *self = (decompressor *)base;
    if (self->last_step != STEP_MEMBER_ENDED)
        self->format->stop(&self->state);
}

stream *decompress(const char **format_name, stream *packed)
{
    const format *found = format_of(packed);
    *format_name = found ? found->name : NULL;
    if (!found)
        return packed;
    decompressor *self = resize(NULL, 1, sizeof *self);
    *self = (decompressor){.base = {packed->name, packed, produce, release},
                           .format = found,
                           .last_step = STEP_MEMBER_ENDED};
    return &self->base;
}

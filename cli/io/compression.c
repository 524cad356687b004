#include "io/compression.h"

#include <bzlib.h>
#include <lzma.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "io/memory.h"

/* A header says how much memory its data takes to unpack: up to 1 GiB is allowed. */
enum { WINDOW_BITS = 30 };

typedef union {
    z_stream gzip;
    ZSTD_DStream *zstd;
    lzma_stream xz;
    bz_stream bzip2;
} library_state;

/* A step takes bytes from `in` and puts bytes at `out`, and stores how many of each are left. */
typedef struct {
    char *in, *out;
    size_t in_left, out_left;
} buffers;

typedef enum { STEP_MORE, STEP_MEMBER_ENDED, STEP_DAMAGED, STEP_NO_MEMORY } step_result;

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

static bool zstd_start(library_state *state)
{
    state->zstd = ZSTD_createDStream();
    return state->zstd &&
           !ZSTD_isError(ZSTD_DCtx_setParameter(state->zstd, ZSTD_d_windowLogMax, WINDOW_BITS));
}

static step_result zstd_step(library_state *state, buffers *io)
{
    ZSTD_inBuffer in = {io->in, io->in_left, 0};
    ZSTD_outBuffer out = {io->out, io->out_left, 0};
    const size_t status = ZSTD_decompressStream(state->zstd, &out, &in);
    io->in_left -= in.pos;
    io->out_left -= out.pos;
    if (!ZSTD_isError(status))
        return status == 0 ? STEP_MEMBER_ENDED : STEP_MORE;
    const ZSTD_ErrorCode error = ZSTD_getErrorCode(status);
    return error == ZSTD_error_frameParameter_windowTooLarge ||
                   error == ZSTD_error_memory_allocation
               ? STEP_NO_MEMORY
               : STEP_DAMAGED;
}

static void zstd_stop(library_state *state)
{
    (void)ZSTD_freeDStream(state->zstd);
}

static bool xz_start(library_state *state)
{
    return lzma_stream_decoder(&state->xz, UINT64_C(1) << WINDOW_BITS, 0) == LZMA_OK;
}

static step_result xz_step(library_state *state, buffers *io)
{
    lzma_stream *xz = &state->xz;
    xz->next_in = (const uint8_t *)io->in;
    xz->avail_in = io->in_left;
    xz->next_out = (uint8_t *)io->out;
    xz->avail_out = io->out_left;
    const lzma_ret status = lzma_code(xz, LZMA_RUN);
    io->in_left = xz->avail_in;
    io->out_left = xz->avail_out;
    if (status == LZMA_STREAM_END)
        return STEP_MEMBER_ENDED;
    if (status == LZMA_MEMLIMIT_ERROR || status == LZMA_MEM_ERROR)
        return STEP_NO_MEMORY;
    return status == LZMA_OK || status == LZMA_BUF_ERROR ? STEP_MORE : STEP_DAMAGED;
}

static void xz_stop(library_state *state)
{
    lzma_end(&state->xz);
}

static bool bzip2_start(library_state *state)
{
    return BZ2_bzDecompressInit(&state->bzip2, 0, 0) == BZ_OK;
}

static step_result bzip2_step(library_state *state, buffers *io)
{
    bz_stream *bzip2 = &state->bzip2;
    bzip2->next_in = io->in;
    bzip2->avail_in = (unsigned)io->in_left;
    bzip2->next_out = io->out;
    bzip2->avail_out = (unsigned)io->out_left;
    const int status = BZ2_bzDecompress(bzip2);
    io->in_left = bzip2->avail_in;
    io->out_left = bzip2->avail_out;
    if (status == BZ_STREAM_END)
        return STEP_MEMBER_ENDED;
    if (status == BZ_MEM_ERROR)
        return STEP_NO_MEMORY;
    return status == BZ_OK ? STEP_MORE : STEP_DAMAGED;
}

static void bzip2_stop(library_state *state)
{
    (void)BZ2_bzDecompressEnd(&state->bzip2);
}

typedef struct {
    const char *name;
    bool (*start)(library_state *state);
    step_result (*step)(library_state *state, buffers *io);
    void (*stop)(library_state *state);
} format;

static const format gzip = {"gzip", gzip_start, gzip_step, gzip_stop};
static const format zstd = {"zstd", zstd_start, zstd_step, zstd_stop};
static const format xz = {"xz", xz_start, xz_step, xz_stop};
static const format bzip2 = {"bzip2", bzip2_start, bzip2_step, bzip2_stop};

/* pzstd starts with a frame to skip, whose first byte is any of 0x50 to 0x5f. */
static bool starts_with_skippable_frame(stream *packed)
{
    return stream_starts_with(packed, "?", 1) && (packed->next[0] & 0xf0) == 0x50 &&
           stream_starts_with(packed, "?\x2a\x4d\x18", 4);
}

static const format *format_of(stream *packed)
{
    if (stream_starts_with(packed, "\x1f\x8b\x08", 3))
        return &gzip;
    if (stream_starts_with(packed, "\x28\xb5\x2f\xfd", 4) || starts_with_skippable_frame(packed))
        return &zstd;
    if (stream_starts_with(packed, "\3757zXZ\0", 6))
        return &xz;
    /* After the level comes a block or, in an empty file, the end. */
    if (stream_starts_with(packed, "BZh?1AY&SY", 10) ||
        stream_starts_with(packed, "BZh?\x17\x72\x45\x38\x50\x90", 10))
        return &bzip2;
    return NULL;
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
    memset(&self->state, 0, sizeof self->state);
    if (!self->format->start(&self->state))
        fail(EXIT_TROUBLE, "out of memory");
    return true;
}

static size_t produce(stream *base, char *out, size_t size)
{
    decompressor *self = (decompressor *)base;
    stream *packed = base->below;
    while (self->last_step == STEP_MORE || self->last_step == STEP_MEMBER_ENDED) {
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
    if (self->last_step == STEP_NO_MEMORY)
        return stream_fail(base, EXIT_TROUBLE, "the %s data takes too much memory to unpack",
                           self->format->name);
    return stream_fail(base, EXIT_TROUBLE, "the %s data is damaged", self->format->name);
}

static void release(stream *base)
{
    decompressor *self = (decompressor *)base;
    if (self->last_step != STEP_MEMBER_ENDED)
        self->format->stop(&self->state);
}

bool is_compressed(stream *bytes)
{
    return format_of(bytes) != NULL;
}

stream *decompress(const char **format_name, stream *packed)
{
    const format *found = format_of(packed);
    *format_name = found ? found->name : NULL;
    if (!found)
        return packed;
    decompressor *self = resize(NULL, 1, sizeof *self);
    *self = (decompressor){
        .base = {.name = packed->name, .below = packed, .produce = produce, .release = release},
        .format = found,
        .last_step = STEP_MEMBER_ENDED};
    return &self->base;
}

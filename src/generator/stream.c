#include "generator/stream.h"

#include "core/bitmask.h"
#include "system/entropy.h"

/* What callers of uuidkit_reseed have added. It goes into every later seed. */
static _Atomic uint64_t callers_input[2];

void uuidkit_reseed(const void *extra, size_t length)
{
    if (length > 0) {
        uuidkit_id digest;
        uint64_t halves[2];
        kernels()->hash[HASH_SHA256](&digest, &uuidkit_nil, extra, length, &open_bitmask);
        memcpy(halves, &digest, sizeof halves);
        callers_input[0] += halves[0];
        callers_input[1] += halves[1];
    }
    uk_end_epoch();
}

/* A caller's entropy source stands alone, so that a test can replay it. */
static uint64_t processor_input(const struct stream *stream)
{
    return stream->entropy ? 0 : uk_processor_random();
}

static bool seed(struct stream *stream)
{
    uint64_t key[KEY_SIZE / sizeof(uint64_t)];
    size_t filled = 0;
    while (filled < KEY_SIZE) {
        uint8_t *rest = (uint8_t *)key + filled;
        size_t wanted = KEY_SIZE - filled;
        size_t stored = stream->entropy ? stream->entropy(stream->context, rest, wanted)
                                        : uk_system_entropy(rest, wanted);
        if (stored == 0 || stored > wanted)
            return false;
        filled += stored;
    }
    key[0] ^= callers_input[0];
    key[1] ^= callers_input[1];
    key[2] ^= processor_input(stream);
    memcpy(stream->key, key, KEY_SIZE);
    wipe(key, sizeof key);
    return true;
}

/* The next key comes from the output, so the state never reveals ids already made. */
static void refill(struct stream *stream, size_t groups)
{
    kernels()->keystream(stream->buffer, groups, stream->key, processor_input(stream),
                         &open_bitmask);
    stream->available = groups * GROUP_SIZE;
    stream_take(stream, stream->key, KEY_SIZE);
}

uuidkit_status uk_stream_restock(struct stream *stream, size_t size, struct stamp now)
{
    uint64_t epoch = uk_epoch();
    if (epoch == stream->epoch && seed_is_fresh(stream, now)) {
        if (stream->available < size)
            refill(stream, STREAM_GROUPS);
        return UUIDKIT_OK;
    }
    memset(stream->buffer, 0, stream->available);
    stream->available = 0;
    stream->epoch = 0;
    if (!seed(stream))
        return UUIDKIT_ERROR_ENTROPY;
    stream->marker = uk_epoch_marker();
    stream->epoch = epoch;
    stream->seeded_at[now.clock] = now.nanoseconds;
    /* A caller who seldom makes an id would never use a full buffer. */
    refill(stream, 1);
    return UUIDKIT_OK;
}

void uk_stream_pour(struct stream *stream, void *out, size_t groups, const struct bitmask *bitmask)
{
    uint8_t *key = stream_claim(stream, KEY_SIZE);
    kernels()->keystream(out, groups, key, processor_input(stream), bitmask);
    memset(key, 0, KEY_SIZE);
}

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

/* And it always keys ChaCha12, so that it gives the same ids on every processor. */
static void write_keystream(const struct stream *stream, void *out, size_t groups,
                            const uint8_t key[KEY_SIZE], const struct bitmask *bitmask)
{
    const struct kernels *tier = kernels();
    keystream_function *keystream =
        tier->aes_keystream && !stream->entropy ? tier->aes_keystream : tier->keystream;
    keystream(out, groups, key, processor_input(stream), bitmask);
}

static bool draw_key(struct stream *stream)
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
    write_keystream(stream, stream->buffer, groups, stream->key, &open_bitmask);
    stream->available = groups * GROUP_SIZE;
    stream_take(stream, stream->key, KEY_SIZE);
}

static bool is_in_epoch(const struct stream *stream)
{
    return stream->marker && stream->epoch != NO_EPOCH && stream->epoch == uk_epoch();
}

/* Returns the epoch under which a new key's bytes may be kept for later calls, or NO_EPOCH.
 *
 * They may be kept only under the fork guard, which a process can lose by being saved and restored.
 * That shows as a rest. Renewing the guard takes a system call, so the first call after a rest
 * keeps nothing, and the second renews it. A stream that never rests renews it every few keys. */
static uint64_t epoch_for_new_key(struct stream *stream, struct clock_time now)
{
    enum { MOST_KEYS_UNDER_GUARD = 8 };
    if (stream->entropy) {
        /* It may be a constant, which would repeat one id if it keyed each call. */
        uk_renew_fork_guard();
        return uk_epoch();
    }
    if (!is_recent(stream->used_at, now))
        return NO_EPOCH;
    if (is_in_epoch(stream) && ++stream->keys_under_guard < MOST_KEYS_UNDER_GUARD)
        return stream->epoch;
    stream->keys_under_guard = 0;
    return uk_renew_fork_guard() ? uk_epoch() : NO_EPOCH;
}

static bool reseed(struct stream *stream, struct clock_time now)
{
    uint64_t epoch = epoch_for_new_key(stream, now);
    memset(stream->buffer, 0, stream->available);
    stream->available = 0;
    stream->epoch = NO_EPOCH;
    if (!draw_key(stream))
        return false;
    stream->marker = uk_epoch_marker();
    stream->epoch = epoch;
    stream->seeded_at[now.clock] = now.nanoseconds;
    /* A caller who seldom makes an id would never use a full buffer. */
    refill(stream, 1);
    return true;
}

uuidkit_status uk_stream_prepare(struct stream *stream, size_t size, struct clock_time now)
{
    if (is_recent(stream->seeded_at, now) && is_in_epoch(stream)) {
        if (stream->available < size)
            refill(stream, STREAM_GROUPS);
    } else if (!reseed(stream, now)) {
        return UUIDKIT_ERROR_ENTROPY;
    }
    stream->used_at[now.clock] = now.nanoseconds;
    return UUIDKIT_OK;
}

void uk_stream_fill(struct stream *stream, void *out, size_t groups, const struct bitmask *bitmask)
{
    uint8_t *key = stream_claim(stream, KEY_SIZE);
    write_keystream(stream, out, groups, key, bitmask);
    memset(key, 0, KEY_SIZE);
}

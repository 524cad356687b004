/* Buffered ChaCha12 output that is never used twice: not after a fork, nor in a machine's clone. */
#ifndef UUIDKIT_GENERATOR_STREAM_H
#define UUIDKIT_GENERATOR_STREAM_H

#include "core/calendar.h"
#include "kernel/kernel.h"
#include "system/clock.h"
#include "system/epoch.h"

enum { STREAM_GROUPS = 4 };

/* All zeros is an unseeded stream on the system's entropy. */
struct stream {
    uint8_t buffer[STREAM_GROUPS * GROUP_SIZE]; /* used from the top down, and zeroed as it goes */
    size_t available;
    const _Atomic uint64_t *marker;
    uint64_t epoch;
    uint64_t seeded_at[2]; /* for each clock_kind; the two clocks cannot be compared */
    uint8_t key[KEY_SIZE];
    size_t (*entropy)(void *context, void *buffer, size_t size);
    void *context;
};

/* A clock reading, for telling a seed's age. */
struct stamp {
    uint64_t nanoseconds; /* modulo 2^64 */
    enum clock_kind clock;
};

INLINE struct stamp stamp_of(uuidkit_instant time, enum clock_kind clock)
{
    return (struct stamp){(uint64_t)time.seconds * NANOSECONDS_PER_SECOND + time.nanoseconds,
                          clock};
}

/* A seed must be stale once 20 ms have passed, so that a snapshot of an idle process holds none
 * that is usable. The coarse clock can hide 10 ms of that. A step back makes it stale too. */
INLINE bool seed_is_fresh(const struct stream *stream, struct stamp now)
{
    uint64_t lifetime = now.clock == COARSE_CLOCK ? 8000000 : 16000000;
    return now.nanoseconds - stream->seeded_at[now.clock] < lifetime;
}

/* The slow side of stream_ensure. */
uuidkit_status uk_stream_restock(struct stream *stream, size_t size, struct stamp now);

INLINE bool stream_is_ready(const struct stream *stream, size_t size, struct stamp now)
{
    return LIKELY(stream->available >= size) &&
           LIKELY(atomic_load_explicit(stream->marker, memory_order_relaxed) == stream->epoch) &&
           LIKELY(seed_is_fresh(stream, now));
}

/* Makes `size` bytes, at most KEY_SIZE, safe to take. Fails with UUIDKIT_ERROR_ENTROPY. */
INLINE uuidkit_status stream_ensure(struct stream *stream, size_t size, struct stamp now)
{
    return LIKELY(stream_is_ready(stream, size, now)) ? UUIDKIT_OK
                                                      : uk_stream_restock(stream, size, now);
}

/* Returns `size` of the available bytes, which the caller must zero. */
INLINE uint8_t *stream_claim(struct stream *stream, size_t size)
{
    stream->available -= size;
    return stream->buffer + stream->available;
}

/* Returns the next 8 available bytes, and leaves them there. */
INLINE uint64_t stream_peek(const struct stream *stream)
{
    uint64_t next;
    memcpy(&next, stream->buffer + stream->available - sizeof next, sizeof next);
    return next;
}

INLINE void stream_take(struct stream *stream, void *out, size_t size)
{
    uint8_t *bytes = stream_claim(stream, size);
    memcpy(out, bytes, size);
    memset(bytes, 0, size);
}

/* Writes whole groups straight to `out`, for the price of KEY_SIZE available bytes. */
void uk_stream_pour(struct stream *stream, void *out, size_t groups, const struct bitmask *bitmask);

#endif

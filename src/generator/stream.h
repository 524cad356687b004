/* A buffered keystream that is never used twice: not after a fork, nor in a machine's clone. */
#ifndef UUIDKIT_GENERATOR_STREAM_H
#define UUIDKIT_GENERATOR_STREAM_H

#include "core/calendar.h"
#include "kernel/kernel.h"
#include "system/clock.h"
#include "system/epoch.h"

enum { STREAM_GROUPS = 4 };
#define NO_EPOCH UINT64_MAX

/* All zeros is an unseeded stream on the system's entropy. */
struct stream {
    uint8_t buffer[STREAM_GROUPS * GROUP_SIZE]; /* used from the top down, and zeroed as it goes */
    size_t available;
    const _Atomic uint64_t *marker;
    uint64_t epoch;                    /* NO_EPOCH if the buffer is for one call only */
    uint64_t seeded_at[2], used_at[2]; /* for each clock_kind; the two clocks cannot be compared */
    unsigned keys_under_guard;         /* since the fork guard was renewed */
    uint8_t key[KEY_SIZE];
    size_t (*entropy)(void *context, void *buffer, size_t size);
    void *context;
};

/* What a clock said, for telling a seed's age. */
struct clock_time {
    uint64_t nanoseconds; /* modulo 2^64 */
    enum clock_kind clock;
};

INLINE struct clock_time clock_time_of(uuidkit_instant time, enum clock_kind clock)
{
    return (struct clock_time){(uint64_t)time.seconds * NANOSECONDS_PER_SECOND + time.nanoseconds,
                               clock};
}

/* A seed soon goes stale, so that a snapshot of an idle process holds none that is usable: within
 * 20 ms, unless the coarse clock misses steps. A step back makes it stale too. */
INLINE bool is_recent(const uint64_t then[2], struct clock_time now)
{
    return now.nanoseconds - then[now.clock] < (now.clock == COARSE_CLOCK ? 8000000U : 16000000U);
}

/* The slow side of stream_ensure: it reseeds or refills. */
HIDDEN uuidkit_status uk_stream_prepare(struct stream *stream, size_t size, struct clock_time now);

/* The fast side. If it returns true, the stream counts as used. */
INLINE bool stream_is_ready(struct stream *stream, size_t size, struct clock_time now)
{
    if (UNLIKELY(stream->available < size) ||
        UNLIKELY(atomic_load_explicit(stream->marker, memory_order_relaxed) != stream->epoch) ||
        UNLIKELY(!is_recent(stream->seeded_at, now)))
        return false;
    stream->used_at[now.clock] = now.nanoseconds;
    return true;
}

/* Makes `size` bytes, at most KEY_SIZE, safe to take. Fails with UUIDKIT_ERROR_ENTROPY. */
INLINE uuidkit_status stream_ensure(struct stream *stream, size_t size, struct clock_time now)
{
    return LIKELY(stream_is_ready(stream, size, now)) ? UUIDKIT_OK
                                                      : uk_stream_prepare(stream, size, now);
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
HIDDEN void uk_stream_fill(struct stream *stream, void *out, size_t groups,
                           const struct bitmask *bitmask);

#endif

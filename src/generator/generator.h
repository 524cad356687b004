/* A generator's state. Each thread has one for the default calls, and callers can make more. */
#ifndef UUIDKIT_GENERATOR_GENERATOR_H
#define UUIDKIT_GENERATOR_GENERATOR_H

#include "core/own_order.h"
#include "generator/clock_cache.h"
#include "generator/stream.h"

/* What a thread or a caller's generator needs in order to make any id. */
struct generator_state {
    struct stream stream;
    struct minute_memo minute;
    struct clock_cache clock;
    /* In a thread's state: the position that it last took in each shared order, through any
     * generator. It tells another thread's ids from its own. */
    uint64_t last_positions[SHAPE_COUNT];
};

struct uuidkit_generator {
    struct generator_state state;
    uuidkit_generator_options options;
    struct timed_layout layout;
    enum { SHARED_ORDER, NODE_ORDER, OWN_ORDER } ordering;
    struct own_order order;
    uint64_t rollbacks;
};

/* Here and below, `own` is NULL for the default generator. */
INLINE bool read_clock(uuidkit_instant *out, const uuidkit_generator *own, enum clock_kind kind)
{
    if (own && own->options.clock)
        return own->options.clock(own->options.context, out) &&
               out->nanoseconds < NANOSECONDS_PER_SECOND;
    return kind == COARSE_CLOCK ? read_coarse_clock(out) : uk_system_clock(out, kind);
}

/* A caller's clock may be frozen, so it ages only a seed from the caller's entropy. */
INLINE bool clock_ages_seed(const uuidkit_generator *own)
{
    return !own || !own->options.clock || own->options.entropy;
}

/* As stream_ensure, for a caller that has not read the clock. */
INLINE uuidkit_status ensure_random(struct stream *stream, size_t size,
                                    const uuidkit_generator *own)
{
    uuidkit_instant now;
    if (UNLIKELY(!read_clock(&now, clock_ages_seed(own) ? own : NULL, COARSE_CLOCK)))
        return UUIDKIT_ERROR_CLOCK;
    return stream_ensure(stream, size, clock_time_of(now, COARSE_CLOCK));
}

HIDDEN extern _Thread_local struct generator_state uk_thread_state;

INLINE struct generator_state *thread_state(void)
{
    struct generator_state *state = &uk_thread_state;
    /* In a shared library this address costs a call, which the compiler would repeat each time. */
    __asm__("" : "+r"(state));
    return state;
}

INLINE struct generator_state *state_of(uuidkit_generator *own)
{
    return own ? &own->state : thread_state();
}

/* Reserves `count` positions in the generator's order. */
HIDDEN uuidkit_status uk_reserve(struct reservation *out, enum shape shape, int64_t tick,
                                 uint64_t random, size_t count, uuidkit_generator *own);

/* The two ways of making ids; each leaves Nil on failure. */
HIDDEN uuidkit_status uk_make_random(uuidkit_id *out, size_t count, const struct bitmask *bitmask,
                                     uuidkit_generator *own);
HIDDEN uuidkit_status uk_make_timed(uuidkit_id *out, size_t count, struct timed_layout layout,
                                    uuidkit_generator *own);

#endif

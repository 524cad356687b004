/* Live ids in order: v1, v6, v7 and SeqUUID. The calls that take a layout pass v4 on. */
#include "generator/generator.h"
#include "generator/shared_order.h"

/* Returns the ids that begin at a tick and counter. */
INLINE struct run run_from(struct timed_layout layout, int64_t tick, uint32_t counter,
                           struct generator_state *state, const uuidkit_generator *own)
{
    struct id_bits bits = tick_bits(layout, tick, &state->minute);
    uint64_t step = UINT64_C(1) << shapes[layout.shape].random_bits;
    struct run run = {bits.high, bits.low + counter * step, step, step - 1};
    if (own && own->options.has_node) {
        uint64_t node_bits = low_bits(is_seq(layout.shape) ? SEQ_NODE_BITS : NODE_BITS);
        run.low = (run.low & ~node_bits) | own->options.node;
        run.keep &= ~node_bits;
    }
    return run;
}

uuidkit_status uk_reserve(struct reservation *out, enum shape shape, int64_t tick, uint64_t random,
                          size_t count, uuidkit_generator *own)
{
    if (own && own->ordering == OWN_ORDER) {
        *out = uk_reserve_own(&own->order, tick, random, count);
    } else {
        uuidkit_status status = (own && own->ordering == NODE_ORDER
                                     ? uk_reserve_for_node
                                     : uk_reserve_shared)(out, shape, tick, random, count);
        if (UNLIKELY(status != UUIDKIT_OK))
            return status;
        thread_state()->last_positions[shape] = out->last;
    }
    if (own)
        own->rollbacks += out->rolled_back;
    return UUIDKIT_OK;
}

/* A batch pays for the clock and the compare-and-swap once for hundreds of ids.
 *
 * Makes some of the `*count` ids, from one look at the clock, and leaves their number there. Each
 * takes 8 random bytes. The top bits, which no layout keeps, start the counter. */
INLINE uuidkit_status make_piece(struct timed_layout layout, uuidkit_id *out, size_t *count,
                                 uuidkit_generator *own)
{
    struct generator_state *state = state_of(own);
    struct stream *stream = &state->stream;
    uuidkit_instant now;
    if (UNLIKELY(!read_clock(&now, own, FINE_CLOCK)))
        return UUIDKIT_ERROR_CLOCK;
    uuidkit_status status = clock_ages_seed(own) ? stream_ensure(stream, sizeof(uint64_t),
                                                                 clock_time_of(now, FINE_CLOCK))
                                                 : ensure_random(stream, sizeof(uint64_t), own);
    if (UNLIKELY(status != UUIDKIT_OK))
        return status;
    if (UNLIKELY(!has_tick(now)))
        return UUIDKIT_ERROR_RANGE;
    int64_t tick = tick_at(layout.shape, now);
    if (UNLIKELY(!holds_tick(layout, tick)))
        return UUIDKIT_ERROR_RANGE;

    uint64_t random = stream_peek(stream);
    size_t left = smaller(smaller(*count, MAX_RESERVATION), stream->available / sizeof random);
    *count = left;
    struct reservation at;
    status = uk_reserve(&at, layout.shape, tick, random, left, own);
    if (UNLIKELY(status != UUIDKIT_OK))
        return status;

    for (; left > 0; at.tick++, at.counter = 0) {
        if (UNLIKELY(!holds_tick(layout, at.tick)))
            return UUIDKIT_ERROR_RANGE;
        struct run run = run_from(layout, at.tick, at.counter, state, own);
        size_t length = smaller(left, COUNTER_SPAN - at.counter);
        kernels()->count_up(out, length, &run, stream_claim(stream, length * sizeof random));
        out += length;
        left -= length;
    }
    return UUIDKIT_OK;
}

NOINLINE static uuidkit_status make_any_piece(struct timed_layout layout, uuidkit_id *out,
                                              size_t *count, uuidkit_generator *own)
{
    RETURN_FOR_SHAPE(make_piece, layout, out, count, own);
}

NOINLINE static uuidkit_status make_many(struct timed_layout layout, uuidkit_id *out, size_t count,
                                         uuidkit_generator *own)
{
    for (size_t done = 0, piece; done < count; done += piece) {
        piece = count - done;
        uuidkit_status status = make_any_piece(layout, out + done, &piece, own);
        if (status != UUIDKIT_OK)
            return fail_with_nil(out, count, status);
    }
    return UUIDKIT_OK;
}

/* One id in the shared order. It is fast because it leaves everything unusual to make_many, and in
 * the usual case calls nothing: the time comes from the thread's cache, the random bits from its
 * buffer, and the position from one compare-and-swap, which runs while the cycle counter is read.
 * The shape is a constant in each copy, so no division is left. */
INLINE uuidkit_status make_one(struct timed_layout layout, uuidkit_id *out, uuidkit_generator *own)
{
    struct generator_state *threads = thread_state(), *state = own ? &own->state : threads;
    struct stream *stream = &state->stream;
    if (UNLIKELY(!update_clock_cache(&threads->clock)))
        return make_many(layout, out, 1, own);
    uuidkit_instant now = threads->clock.time;
    if (UNLIKELY(!is_held_by_every_layout(now) ||
                 !stream_is_ready(stream, sizeof(uint64_t), clock_time_of(now, FINE_CLOCK))))
        return make_many(layout, out, 1, own);

    uint64_t random = stream_peek(stream), *mine = &threads->last_positions[layout.shape];
    struct reservation at;
    if (UNLIKELY(
            !reserve_shared_quickly(&at, layout.shape, tick_at(layout.shape, now), random, *mine)))
        return make_many(layout, out, 1, own);
    *mine = at.last;
    memset(stream_claim(stream, sizeof random), 0, sizeof random);
    /* The counter is the last to be known, so it goes in last. */
    struct run run = run_from(layout, at.tick, 0, state, own);
    store_id(out,
             (struct id_bits){run.high, (run.low | (random & run.keep)) + at.counter * run.step});
    return UUIDKIT_OK;
}

uuidkit_status uk_make_timed(uuidkit_id *out, size_t count, struct timed_layout layout,
                             uuidkit_generator *own)
{
    if (count != 1 || (own && own->ordering != SHARED_ORDER))
        return make_many(layout, out, count, own);
    RETURN_FOR_SHAPE(make_one, layout, out, own);
}

uuidkit_status uuidkit_new_many(uuidkit_id *out, const uuidkit_layout *layout, size_t count)
{
    if (layout->kind == UUIDKIT_KIND_V4)
        return uk_make_random(out, count, &v4_bitmask, NULL);
    struct timed_layout checked;
    uuidkit_status status = check_layout(&checked, layout);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, count, status);
    return uk_make_timed(out, count, checked, NULL);
}

uuidkit_status uuidkit_new(uuidkit_id *out, const uuidkit_layout *layout)
{
    struct timed_layout checked;
    if (check_layout(&checked, layout) != UUIDKIT_OK)
        return uuidkit_new_many(out, layout, 1);
    RETURN_FOR_SHAPE(make_one, checked, out, NULL);
}

LINE_ALIGNED uuidkit_status uuidkit_v1(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_V1, 0}, out, NULL);
}

LINE_ALIGNED uuidkit_status uuidkit_v6(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_V6, 0}, out, NULL);
}

LINE_ALIGNED uuidkit_status uuidkit_v7(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_V7, 0}, out, NULL);
}

LINE_ALIGNED uuidkit_status uuidkit_seq(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_SECOND, 0}, out, NULL);
}

uuidkit_status uuidkit_v1_many(uuidkit_id *out, size_t count)
{
    return uk_make_timed(out, count, (struct timed_layout){SHAPE_V1, 0}, NULL);
}

uuidkit_status uuidkit_v6_many(uuidkit_id *out, size_t count)
{
    return uk_make_timed(out, count, (struct timed_layout){SHAPE_V6, 0}, NULL);
}

uuidkit_status uuidkit_v7_many(uuidkit_id *out, size_t count)
{
    return uk_make_timed(out, count, (struct timed_layout){SHAPE_V7, 0}, NULL);
}

uuidkit_status uuidkit_seq_many(uuidkit_id *out, size_t count)
{
    return uk_make_timed(out, count, (struct timed_layout){SHAPE_SECOND, 0}, NULL);
}

/* Live ids in order: v1, v6, v7 and SeqUUID. */
#include "generator/generator.h"
#include "generator/shared_order.h"

/* Returns the ids that begin at a tick and counter. */
INLINE struct run run_from(struct timed_layout layout, int64_t tick, uint32_t counter,
                           struct supply *supply, const uuidkit_generator *own)
{
    struct id_bits bits = tick_bits(layout, tick, &supply->minute);
    uint64_t step = UINT64_C(1) << shapes[layout.shape].random_bits;
    struct run run = {bits.high, bits.low + counter * step, step, step - 1};
    if (own && own->options.has_node) {
        uint64_t node_bits = low_bits(is_seq(layout.shape) ? SEQ_NODE_BITS : NODE_BITS);
        run.low = (run.low & ~node_bits) | own->options.node;
        run.keep &= ~node_bits;
    }
    return run;
}

/* Makes some of the `*count` ids, from one clock reading, and leaves their number there. Each takes
 * 8 random bytes. The top bits, which no layout keeps, start the counter. */
INLINE uuidkit_status make_piece(struct timed_layout layout, uuidkit_id *out, size_t *count,
                                 uuidkit_generator *own)
{
    struct supply *supply = supply_of(own);
    struct stream *stream = &supply->stream;
    uuidkit_instant now;
    if (UNLIKELY(!read_clock(&now, own, FINE_CLOCK)))
        return UUIDKIT_ERROR_CLOCK;
    uuidkit_status status = clock_ages_seed(own)
                                ? stream_ensure(stream, sizeof(uint64_t), stamp_of(now, FINE_CLOCK))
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
    if (own && own->has_own_order) {
        at = uk_reserve_own(&own->order, tick, random, left);
    } else {
        status = uk_reserve_shared(&at, layout.shape, tick, random, left);
        if (UNLIKELY(status != UUIDKIT_OK))
            return status;
        (own ? supply_of(NULL) : supply)->last_places[layout.shape] = at.last;
    }
    if (own)
        own->rollbacks += at.rolled_back;

    for (; left > 0; at.tick++, at.counter = 0) {
        if (UNLIKELY(!holds_tick(layout, at.tick)))
            return UUIDKIT_ERROR_RANGE;
        struct run run = run_from(layout, at.tick, at.counter, supply, own);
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

/* Returns false, having made nothing, if anything is unusual. */
INLINE bool make_quickly(struct timed_layout layout, uuidkit_id *out, uuidkit_instant now,
                         uuidkit_generator *own)
{
    struct supply *threads = threads_supply(), *supply = own ? &own->supply : threads;
    if (UNLIKELY(!stream_is_ready(&supply->stream, sizeof(uint64_t), stamp_of(now, FINE_CLOCK))))
        return false;

    uint64_t random = stream_peek(&supply->stream), *mine = &threads->last_places[layout.shape];
    struct reservation at;
    if (UNLIKELY(
            !reserve_shared_quickly(&at, layout.shape, tick_at(layout.shape, now), random, *mine)))
        return false;
    *mine = at.last;
    memset(stream_claim(&supply->stream, sizeof random), 0, sizeof random);
    /* The counter is the last to be known, so it goes in last. */
    struct run run = run_from(layout, at.tick, 0, supply, own);
    store_id(out,
             (struct id_bits){run.high, (run.low | (random & run.keep)) + at.counter * run.step});
    return true;
}

/* One id in the shared order. */
INLINE uuidkit_status make_one(struct timed_layout layout, uuidkit_id *out, uuidkit_generator *own)
{
    uuidkit_instant now;
    if (LIKELY(uk_system_clock(&now, FINE_CLOCK) && is_held_by_every_layout(now)) &&
        LIKELY(make_quickly(layout, out, now, own)))
        return UUIDKIT_OK;
    return make_many(layout, out, 1, own);
}

uuidkit_status uk_make_timed(uuidkit_id *out, size_t count, struct timed_layout layout,
                             uuidkit_generator *own)
{
    if (count != 1 || (own && own->has_own_order))
        return make_many(layout, out, count, own);
    RETURN_FOR_SHAPE(make_one, layout, out, own);
}

uuidkit_status uuidkit_v1(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_V1, 0}, out, NULL);
}

uuidkit_status uuidkit_v6(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_V6, 0}, out, NULL);
}

uuidkit_status uuidkit_v7(uuidkit_id *out)
{
    return make_one((struct timed_layout){SHAPE_V7, 0}, out, NULL);
}

uuidkit_status uuidkit_seq(uuidkit_id *out)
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

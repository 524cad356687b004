/* Live ids in order: v1, v6, v7 and SeqUUID. */
#include "generator/generator.h"

/* The last place used for each shape, each on a cache line of its own. */
static struct {
    _Alignas(128) _Atomic uint64_t last;
    _Atomic int64_t landmark; /* a whole tick within seconds of `last`, which has only low bits */
} shared_orders[SHAPE_COUNT];

static _Atomic uint64_t shared_rollbacks;

uint64_t uuidkit_rollbacks(void)
{
    return shared_rollbacks;
}

uint64_t uk_shared_place(enum shape shape)
{
    return shared_orders[shape].last;
}

/* A place's bits from here up change every few seconds. */
enum { LANDMARK_SHIFT = COUNTER_BITS + 24 };

/* Counts a rollback. Places alone cannot tell which way a step of years went. */
COLD static void note_long_move(enum shape shape, uint64_t from, int64_t tick, int64_t limit,
                                uuidkit_generator *own)
{
    int64_t landmark = atomic_exchange(&shared_orders[shape].landmark, tick);
    int64_t from_tick = landmark + ((int64_t)(from + 1 - place_of(landmark, 0)) >> COUNTER_BITS);
    if (from != NO_PLACE && from_tick - tick > limit) {
        shared_rollbacks++;
        if (own)
            own->rollbacks++;
    }
}

INLINE uuidkit_status reserve_shared(struct reservation *out, enum shape shape, int64_t tick,
                                     uint64_t random, size_t count, uuidkit_generator *own)
{
    /* Carries push the last place a little past the furthest reading. They are no rollback. */
    enum { CARRY_TICKS = 512 };
    const int64_t limit = ticks_per_minute(shape) * DEFAULT_ROLLBACK_MS / 60000 + CARRY_TICKS;
    _Atomic uint64_t *word = &shared_orders[shape].last;
    uint64_t last = *word;
    do {
        *out = order_step(last, tick, random, count, limit);
        if (UNLIKELY(out->rolled_back)) {
            /* This thread may only have been paused. Trust a reading taken after `last` was. */
            uuidkit_instant now;
            if (!read_system_clock(&now, FINE_CLOCK))
                return UUIDKIT_ERROR_CLOCK;
            if (!has_tick(now))
                return UUIDKIT_ERROR_RANGE;
            tick = tick_at(shape, now);
            *out = order_step(last, tick, random, count, limit);
        }
    } while (UNLIKELY(!atomic_compare_exchange_weak(word, &last, out->last)));
    if (UNLIKELY(out->rolled_back || (last ^ out->last) >> LANDMARK_SHIFT))
        note_long_move(shape, last, tick, limit, own);
    return UUIDKIT_OK;
}

INLINE struct reservation reserve_own(uuidkit_generator *own, int64_t tick, uint64_t random,
                                      size_t count)
{
    /* Places further apart than this could compare the wrong way round. */
    const int64_t far_ahead = INT64_C(1) << 48;
    struct own_order *order = &own->order;
    if (order->last != NO_PLACE) {
        int64_t behind = order->latest_tick - tick;
        if (behind > order->limit || behind < -far_ahead) {
            own->rollbacks += behind > 0;
            order->last = NO_PLACE;
        } else if (behind > 0) {
            tick = order->latest_tick;
        }
    }
    struct reservation reserved = order_step(order->last, tick, random, count, INT64_MAX);
    order->latest_tick = tick;
    order->last = reserved.last;
    return reserved;
}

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
                                 bool single, uuidkit_generator *own)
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

    uint64_t random;
    size_t left =
        single ? 1 : smaller(smaller(*count, MAX_RESERVATION), stream->available / sizeof random);
    *count = left;
    memcpy(&random, stream->buffer + stream->available - sizeof random, sizeof random);
    struct reservation at;
    if (own && own->has_own_order)
        at = reserve_own(own, tick, random, left);
    else if ((status = reserve_shared(&at, layout.shape, tick, random, left, own)) != UUIDKIT_OK)
        return status;

    for (; left > 0; at.tick++, at.counter = 0) {
        if (UNLIKELY(!holds_tick(layout, at.tick)))
            return UUIDKIT_ERROR_RANGE;
        struct run run = run_from(layout, at.tick, at.counter, supply, own);
        size_t length = single ? 1 : smaller(left, COUNTER_SPAN - at.counter);
        uint8_t *bytes = stream_claim(stream, length * sizeof random);
        if (single) {
            memset(bytes, 0, sizeof random);
            store_id(out, (struct id_bits){run.high, run.low | (random & run.keep)});
        } else {
            kernels()->count_up(out, length, &run, bytes);
        }
        out += length;
        left -= length;
    }
    return UUIDKIT_OK;
}

INLINE uuidkit_status make_one(struct timed_layout layout, uuidkit_id *out, uuidkit_generator *own)
{
    uuidkit_status status = make_piece(layout, out, &(size_t){1}, true, own);
    return LIKELY(status == UUIDKIT_OK) ? status : fail_with_nil(out, 1, status);
}

INLINE uuidkit_status make_many(struct timed_layout layout, uuidkit_id *out, size_t count,
                                uuidkit_generator *own)
{
    if (count == 1)
        return make_one(layout, out, own);
    for (size_t done = 0, piece; done < count; done += piece) {
        piece = count - done;
        uuidkit_status status = make_piece(layout, out + done, &piece, false, own);
        if (status != UUIDKIT_OK)
            return fail_with_nil(out, count, status);
    }
    return UUIDKIT_OK;
}

uuidkit_status uk_make_timed(uuidkit_id *out, size_t count, struct timed_layout layout,
                             uuidkit_generator *own){
    RETURN_FOR_SHAPE(make_many, layout, out, count, own)}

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

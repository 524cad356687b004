/* Callers' own generators. */
#include "generator/generator.h"

#include <stdlib.h>

#include "core/bitmask.h"
#include "generator/shared_order.h"

static bool node_fits(const uuidkit_generator_options *options)
{
    switch (options->layout.kind) {
    case UUIDKIT_KIND_V1:
    case UUIDKIT_KIND_V6:
        return options->node >> NODE_BITS == 0;
    case UUIDKIT_KIND_SEQ:
        return options->node >> SEQ_NODE_BITS == 0;
    default:
        return false;
    }
}

static int64_t limit_in_ticks(enum shape shape, uint64_t ms)
{
    if (ms / 1000 > FURTHEST_SECONDS)
        return INT64_MAX;
    /* One more, since two times that far apart can round in different directions. */
    return 1 +
           tick_at(shape, (uuidkit_instant){(int64_t)(ms / 1000), (uint32_t)(ms % 1000) * 1000000});
}

uuidkit_status uuidkit_generator_new(uuidkit_generator **out,
                                     const uuidkit_generator_options *options)
{
    *out = NULL;
    struct timed_layout layout;
    uuidkit_status status = check_layout(&layout, &options->layout);
    if (status != UUIDKIT_OK && options->layout.kind != UUIDKIT_KIND_V4)
        return status;
    if (options->has_node && !node_fits(options))
        return UUIDKIT_ERROR_ARGUMENT;
    uuidkit_generator *generator = calloc(1, sizeof *generator);
    if (!generator)
        return UUIDKIT_ERROR_MEMORY;

    /* A node leaves a v1 or v6 no random bits, so following the clock back would repeat ids. */
    bool never_follows =
        options->has_node && is_gregorian(layout.shape) && !options->rollback_limit_ms;
    uint64_t limit_ms =
        options->rollback_limit_ms ? options->rollback_limit_ms : DEFAULT_ROLLBACK_MS;
    generator->options = *options;
    generator->layout = layout;
    generator->state.stream.entropy = options->entropy;
    generator->state.stream.context = options->context;
    generator->ordering = options->clock || limit_ms != DEFAULT_ROLLBACK_MS ? OWN_ORDER
                          : never_follows                                   ? NODE_ORDER
                                                                            : SHARED_ORDER;
    generator->order.limit = never_follows ? INT64_MAX : limit_in_ticks(layout.shape, limit_ms);
    *out = generator;
    return UUIDKIT_OK;
}

void uuidkit_generator_free(uuidkit_generator *generator)
{
    if (generator)
        wipe(generator, sizeof *generator);
    free(generator);
}

uuidkit_status uuidkit_generate_many(uuidkit_id *out, uuidkit_generator *generator, size_t count)
{
    if (generator->options.layout.kind == UUIDKIT_KIND_V4)
        return uk_make_random(out, count, &v4_bitmask, generator);
    return uk_make_timed(out, count, generator->layout, generator);
}

uuidkit_status uuidkit_generate(uuidkit_id *out, uuidkit_generator *generator)
{
    return uuidkit_generate_many(out, generator, 1);
}

uuidkit_status uuidkit_generator_resume(uuidkit_generator *generator, const uuidkit_id *id)
{
    int64_t tick;
    uint32_t counter;
    if (generator->options.layout.kind == UUIDKIT_KIND_V4 ||
        !uk_read_position(&tick, &counter, generator->layout, id))
        return UUIDKIT_ERROR_KIND;
    uuidkit_instant now;
    if (!read_clock(&now, generator, FINE_CLOCK))
        return UUIDKIT_ERROR_CLOCK;
    if (!has_tick(now))
        return UUIDKIT_ERROR_RANGE;
    int64_t tick_now = tick_at(generator->layout.shape, now);
    if (!holds_tick(generator->layout, tick_now))
        return UUIDKIT_ERROR_RANGE;
    /* The id's time is its whole units: in another's id, the fraction's bits may be random. */
    int64_t time_of_id = tick & -ticks_per_unit(generator->layout.shape);
    if (time_of_id - tick_now > generator->order.limit)
        return UUIDKIT_ERROR_AHEAD;

    /* One caller's stored id must not move the whole process's time, so the generator leaves the
     * shared order. It takes its position there along, to stay after the ids that it has made. */
    if (generator->ordering != OWN_ORDER) {
        struct reservation shared;
        uuidkit_status status =
            uk_reserve(&shared, generator->layout.shape, tick_now, 0, 1, generator);
        if (status != UUIDKIT_OK)
            return status;
        uk_advance_own(&generator->order, shared.tick, shared.tick, shared.counter);
        generator->ordering = OWN_ORDER;
    }
    uk_advance_own(&generator->order, time_of_id, tick, counter);
    return UUIDKIT_OK;
}

uint64_t uuidkit_generator_rollbacks(const uuidkit_generator *generator)
{
    return generator->rollbacks;
}

/* What the generator keeps between calls, where no id would show a fault. */
#include "generator/generator.h"
#include "generator/shared_order.h"
#include "support.h"

static uuidkit_id ids[200];

/* Taking its own position for another's, a thread would give way on each call: 50 times slower. */
TEST(a_thread_knows_its_own_position_whichever_generator_took_it)
{
    const struct generator_state *mine = state_of(NULL);
    uuidkit_generator *own;
    assert_ok(
        uuidkit_generator_new(&own, &(uuidkit_generator_options){.layout = uuidkit_layout_v6}));
    for (size_t turn = 0; turn < 12; turn++) {
        size_t count = 1 + turn % 3;
        assert_ok(turn % 2 ? uuidkit_generate_many(ids, own, count) : uuidkit_v6_many(ids, count));
        assert_ok(uuidkit_v1_many(ids, count));
        assert_int_equal(mine->last_positions[SHAPE_V6], uk_shared_orders[SHAPE_V6].last);
        assert_int_equal(mine->last_positions[SHAPE_V1], uk_shared_orders[SHAPE_V1].last);
    }
    uuidkit_generator_free(own);
}

/* A core dump must not reveal ids already made, nor the key of a batch. */
TEST(random_bytes_are_zeroed_as_they_are_used)
{
    static const size_t counts[] = {1, 1, 3, 64, COUNT_OF(ids), 1};
    const uuidkit_layout layouts[] = {{.kind = UUIDKIT_KIND_V4}, uuidkit_layout_v7};
    const struct stream *stream = &state_of(NULL)->stream;
    for (size_t layout = 0; layout < COUNT_OF(layouts); layout++) {
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            assert_ok(uuidkit_new_many(ids, &layouts[layout], counts[i]));
            for (size_t at = stream->available; at < sizeof stream->buffer; at++)
                assert_int_equal(stream->buffer[at], 0);
        }
    }
}

/* Returns whether a cache is used, after two times a millisecond and `cycles` apart. */
static bool is_used_after(uint64_t cycles)
{
    const uint64_t start = 5000000000;
    struct clock_cache cache = {0};
    store_in_clock_cache(&cache, (uuidkit_instant){1791498639, 999500000}, start);
    assert_false(clock_cache_holds(&cache, start));
    store_in_clock_cache(&cache, (uuidkit_instant){1791498640, 500000}, start + cycles);
    assert_false(clock_cache_holds(&cache, start + cycles - 1));
    assert_false(clock_cache_holds(&cache, start + cycles + CACHE_CYCLES + 1));
    return clock_cache_holds(&cache, start + cycles + CACHE_CYCLES);
}

/* An emulator's cycle counter can be slow or stuck, and two cores' can disagree. */
TEST(a_time_is_reused_only_while_the_cycle_counter_is_fast)
{
    assert_true(is_used_after(2400000));
    assert_false(is_used_after(999999));
    assert_false(is_used_after(0));
    assert_false(is_used_after((uint64_t)-2400000));
}

/* A counter that moves in long steps looks fast just after each. */
TEST(a_time_is_not_reused_while_the_cycle_counter_stands_still)
{
    struct clock_cache cache = {{1791498639, 0}, 1, 0};
    store_in_clock_cache(&cache, (uuidkit_instant){1791498639, 4000000}, 12000000);
    assert_true(clock_cache_holds(&cache, 12000001));
    assert_false(clock_cache_holds(&cache, 12000000));
}

TEST(a_time_is_not_reused_into_the_next_millisecond)
{
    struct clock_cache cache = {{1791498639, 0}, 1, 0};
    store_in_clock_cache(&cache, (uuidkit_instant){1791498639, 990000}, 3000000);
    assert_true(clock_cache_holds(&cache, 3000001));
    store_in_clock_cache(&cache, (uuidkit_instant){1791498639, 998000}, 3030000);
    assert_false(clock_cache_holds(&cache, 3030001));
}

static size_t constant_entropy(__attribute__((unused)) void *context, void *buffer, size_t size)
{
    memset(buffer, 7, size);
    return size;
}

/* A test that passes on one processor must pass on the next, with or without AES. */
TEST(a_callers_entropy_gives_the_same_distinct_ids_on_every_tier)
{
    uuidkit_instant now = {1791498639, 0};
    const uuidkit_generator_options options = {.layout.kind = UUIDKIT_KIND_V4,
                                               .clock = clock_from_context,
                                               .entropy = constant_entropy,
                                               .context = &now};
    const struct kernels *tiers[MAX_TIERS];
    uuidkit_id first[COUNT_OF(ids)];
    for (size_t tier = 0, count = uk_usable_kernels(tiers); tier < count; tier++) {
        uuidkit_generator *generator;
        uk_chosen_kernels = tiers[tier];
        assert_ok(uuidkit_generator_new(&generator, &options));
        assert_ok(uuidkit_generate(&ids[0], generator));
        assert_ok(uuidkit_generate(&ids[1], generator));
        assert_ok(uuidkit_generate_many(ids + 2, generator, COUNT_OF(ids) - 2));
        uuidkit_generator_free(generator);
        if (tier == 0)
            memcpy(first, ids, sizeof ids);
        assert_memory_equal(ids, first, sizeof ids);
        assert_false(uuidkit_equal(&ids[0], &ids[1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_knows_its_own_position_whichever_generator_took_it),
        cmocka_unit_test(random_bytes_are_zeroed_as_they_are_used),
        cmocka_unit_test(a_time_is_reused_only_while_the_cycle_counter_is_fast),
        cmocka_unit_test(a_time_is_not_reused_while_the_cycle_counter_stands_still),
        cmocka_unit_test(a_time_is_not_reused_into_the_next_millisecond),
        cmocka_unit_test(a_callers_entropy_gives_the_same_distinct_ids_on_every_tier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

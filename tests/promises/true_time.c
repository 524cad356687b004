/* Promises 4 and 6: an id's time is the clock's, or exactly the one given. */
#include "trial.h"

TRIAL(time_lies_between_readings_around_the_call, LIVE | TIMED)
{
    enum { LARGEST = 1 << 16 };
    uuidkit_id *ids = shared_ids(LARGEST);
    /* The run crosses the end of a minute, so that the coarsest kind can be wrong too. */
    clock_freeze_at(START - 200 * MICROSECOND);
    clock_run();
    for (size_t count = 1; count <= (s->batch ? LARGEST : 4096); count *= 4) {
        int64_t before = clock_now();
        make_ids(ids, s, count);
        int64_t after = clock_now();
        assert_dated(s, &ids[0], before, after);
        assert_dated(s, &ids[count - 1], before, after);
    }
}

TRIAL(time_is_right_at_any_date, LIVE | TIMED)
{
    uint64_t seed = 4;
    uuidkit_id last = uuidkit_nil;
    clock_freeze_at(0);
    while (clock_now() < 250 * YEAR) {
        make_increasing(&last, s, 2);
        assert_dated(s, &last, clock_now(), clock_now());
        uint64_t choice = next_random(&seed);
        clock_step((int64_t)(choice >> (6 + choice % 48)));
    }
    assert_int_equal(rollbacks_of(s), 0);
}

/* The counter has 14 bits, so these fill it at least twice. Waiting would run out of time. */
TRIAL(a_full_counter_carries_into_the_time, LIVE | TIMED)
{
    uuidkit_id last = uuidkit_nil;
    clock_freeze_at(START - 1);
    make_increasing(&last, s, 40000);
    assert_dated(s, &last, START, START);
}

TRIAL(millions_increase_on_a_frozen_clock, DEFAULT)
{
    uuidkit_kind kind = s->kind->layout.kind;
    size_t millions =
        kind == UUIDKIT_KIND_V7 && s->batch ? 5 : kind == UUIDKIT_KIND_V1 && !s->batch;
    uuidkit_id last = uuidkit_nil;
    for (size_t i = 0; i < 100 * millions; i++) {
        make_increasing(&last, s, 10000);
        assert_dated(s, &last, START, START);
    }
}

TRIAL(entropy_of_all_ones_or_zeros_keeps_the_order, LIVE | TIMED)
{
    static const uint8_t bytes[] = {0xff, 0x00};
    uuidkit_id last = uuidkit_nil;
    for (size_t i = 0; i < COUNT_OF(bytes); i++) {
        faults = (system_faults){.script = &bytes[i], .script_size = 1};
        make_increasing(&last, s, 2);
        clock_step(SECOND);
    }
}

/* First ids of one instant differ in the counter's start as well as in their random bits. */
TRIAL(the_counter_starts_at_random, OWN_HOOKS | TIMED)
{
    uuidkit_generator_options options = options_of(s);
    uuidkit_id first = make_id(s), varied = uuidkit_nil;
    for (int i = 0; i < 64; i++) {
        replace_generator(s, &options);
        uuidkit_id id = make_id(s);
        for (int byte = 0; byte < 16; byte++)
            varied.bytes[byte] |= id.bytes[byte] ^ first.bytes[byte];
    }
    int bits = 0;
    for (int byte = 0; byte < 16; byte++)
        bits += __builtin_popcount(varied.bytes[byte]);
    assert_in_range(bits, s->kind->random_bits + 13, s->kind->free_bits);
}

TRIAL(given_times_and_the_live_order_ignore_each_other, LIVE | TIMED)
{
    static const int64_t distances[] = {5 * SECOND, -5 * SECOND, 70 * YEAR, -YEAR, 0};
    uuidkit_id last = make_id(s), given[3];
    for (size_t i = 0; i < COUNT_OF(distances); i++) {
        int64_t time = START + distances[i];
        assert_ok(uuidkit_at(given, &s->kind->layout, instant_of(time)));
        assert_ok(uuidkit_at_many(given + 1, &s->kind->layout, instant_of(time), 2));
        for (size_t j = 0; j < COUNT_OF(given); j++)
            assert_int_equal(time_of(s, &given[j]), time - time % s->kind->unit);
        make_increasing(&last, s, 1);
        assert_int_equal(time_of(s, &last), START);
    }
    assert_int_equal(rollbacks_of(s), 0);
}

TEST(a_given_time_does_not_disturb_the_next)
{
    uuidkit_id id;
    assert_ok(uuidkit_at(&id, &uuidkit_layout_v7, instant_of(4102444800000 * MILLISECOND)));
    assert_ok(uuidkit_at(&id, &uuidkit_layout_v7, instant_of(1645557742000 * MILLISECOND)));
    char text[37];
    uuidkit_format(text, &id);
    assert_memory_equal(text, "017f22e2-79b0-7", 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_lies_between_readings_around_the_call),
        cmocka_unit_test(time_is_right_at_any_date),
        cmocka_unit_test(a_full_counter_carries_into_the_time),
        cmocka_unit_test(millions_increase_on_a_frozen_clock),
        cmocka_unit_test(entropy_of_all_ones_or_zeros_keeps_the_order),
        cmocka_unit_test(the_counter_starts_at_random),
        cmocka_unit_test(given_times_and_the_live_order_ignore_each_other),
        /* Last, as it uses the library in the process that the trials are forked from. */
        cmocka_unit_test(a_given_time_does_not_disturb_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Promise 5: a small step back keeps the order, and a large one is followed and counted. */
#include "trial.h"

/* The ordering word holds only the low bits of the time, so distances of years matter. */
static const int64_t far[] = {11 * SECOND, DAY,      YEAR,      2 * YEAR,  3 * YEAR,
                              5 * YEAR,    7 * YEAR, 20 * YEAR, 30 * YEAR, 56 * YEAR};

static void assert_holds_after(const subject *s, int64_t step_back, size_t count)
{
    int64_t time = clock_now();
    uint64_t rollbacks = rollbacks_of(s);
    uuidkit_id last = make_id(s);
    clock_step(-step_back);
    make_increasing(&last, s, count);
    assert_dated(s, &last, time, time);

    clock_freeze_at(time + MINUTE);
    make_increasing(&last, s, 1);
    assert_dated(s, &last, clock_now(), clock_now());
    assert_int_equal(rollbacks_of(s), rollbacks);
}

static void assert_follows_after(const subject *s, int64_t step_back)
{
    make_id(s);
    uint64_t rollbacks = rollbacks_of(s);
    clock_step(-step_back);
    uuidkit_id last = make_id(s);
    assert_dated(s, &last, clock_now(), clock_now());
    make_increasing(&last, s, 10);
    assert_int_equal(rollbacks_of(s), rollbacks + 1);
}

static void set_limit(subject *s, uint64_t milliseconds)
{
    uuidkit_generator_options options = options_of(s);
    options.rollback_limit_ms = milliseconds;
    replace_generator(s, &options);
}

TRIAL(a_step_back_of_up_to_10_s_keeps_the_order, LIVE | TIMED)
{
    assert_holds_after(s, 1, 10);
    assert_holds_after(s, SECOND, 10000);
    assert_holds_after(s, 10 * SECOND - MILLISECOND, 10000);
    assert_holds_after(s, 10 * SECOND, 100);
}

TRIAL(a_longer_step_back_is_followed_and_counted, LIVE | TIMED)
{
    assert_follows_after(s, 10 * SECOND + MILLISECOND);
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        clock_freeze_at(START);
        assert_follows_after(s, far[i]);
    }
}

TRIAL(one_wrong_reading_dates_only_its_own_id, LIVE | TIMED)
{
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        uuidkit_id last = make_id(s);
        assert_dated(s, &last, START, START);
        clock_step(far[i]);
        make_increasing(&last, s, 1);
        assert_dated(s, &last, clock_now(), clock_now());
        assert_int_equal(rollbacks_of(s), i);
        clock_step(-far[i]);
    }
}

/* A seeded walk of the clock, in steps from a nanosecond to a minute, against the promise itself.
 */
TRIAL(any_sequence_of_steps_keeps_the_promise, LIVE | TIMED)
{
    uint64_t seed = 5, rollbacks = 0;
    int64_t furthest = START;
    uuidkit_id last = make_id(s);
    for (int step = 0; step < 1000; step++) {
        uint64_t choice = next_random(&seed);
        int64_t size = (int64_t)(next_random(&seed) >> (28 + choice % (choice & 256 ? 4 : 36)));
        clock_step(choice & 512 ? size : -size);
        int64_t behind = furthest - clock_now();
        if (behind > 10 * SECOND && behind < 10 * SECOND + MILLISECOND)
            continue; /* the slack for carries, where either outcome is right */
        if (behind > 10 * SECOND) {
            rollbacks++;
            last = uuidkit_nil;
        }
        if (behind < 0 || behind > 10 * SECOND)
            furthest = clock_now();
        make_increasing(&last, s, 1 + (choice >> 32) % 3);
        assert_dated(s, &last, furthest, furthest);
        assert_int_equal(rollbacks_of(s), rollbacks);
    }
    assert_true(rollbacks > 50);
}

TRIAL(the_limit_can_be_set, OWN | OWN_HOOKS | TIMED)
{
    set_limit(s, 50);
    assert_holds_after(s, 49 * MILLISECOND, 100);
    assert_follows_after(s, 51 * MILLISECOND);

    set_limit(s, DAY / MILLISECOND);
    assert_holds_after(s, DAY - MILLISECOND, 100);
    assert_follows_after(s, DAY + MILLISECOND);

    set_limit(s, 25 * YEAR / MILLISECOND);
    assert_holds_after(s, 24 * YEAR, 100);
    assert_follows_after(s, 26 * YEAR);
}

TRIAL(the_limit_can_be_never, OWN | OWN_HOOKS | TIMED)
{
    set_limit(s, UUIDKIT_ROLLBACK_NEVER);
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        assert_holds_after(s, far[i], 100);
        clock_step(far[i]);
        uuidkit_id id = make_id(s);
        assert_dated(s, &id, clock_now(), clock_now());
    }
}

static bool give_a_node(subject *s)
{
    uuidkit_generator_options options = options_of(s);
    if (options.layout.kind != UUIDKIT_KIND_V1 && options.layout.kind != UUIDKIT_KIND_V6)
        return false;
    options.has_node = true;
    options.node = 0xabcd;
    replace_generator(s, &options);
    return true;
}

/* A node leaves a v1 or v6 no random bits, so a time that is used again repeats ids. */
TRIAL(with_a_node_the_order_holds_after_any_step, OWN | OWN_HOOKS | TIMED)
{
    if (!give_a_node(s))
        return;
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        assert_holds_after(s, far[i], 20000);
        clock_step(far[i]);
        uuidkit_id id = make_id(s);
        assert_dated(s, &id, clock_now(), clock_now());
    }
}

TRIAL(generators_with_one_node_hold_together_while_others_follow, OWN | TIMED)
{
    subject plain = {s->kind, DEFAULT, s->batch, NULL}, later = sibling_of(s);
    if (!give_a_node(s))
        return;
    uuidkit_id last = uuidkit_nil;
    for (size_t turn = 0; turn < 10; turn++)
        make_increasing(&last, turn % 2 ? s : &plain, 3);
    assert_follows_after(&plain, 20 * SECOND);
    give_a_node(&later);
    for (size_t turn = 0; turn < 30; turn++) {
        make_increasing(&last, turn % 2 ? s : &later, 3);
        clock_step(turn < 25 ? SECOND : -SECOND);
    }
    clock_step(-MINUTE);
    uuidkit_id old = make_id(&plain);
    assert_ok(uuidkit_generator_resume(s->generator, &old));
    make_increasing(&last, s, 3);
}

static struct {
    subject s;
    uuidkit_id id;
    int readings;
} rival;

static void *make_rivals_id(__attribute__((unused)) void *unused)
{
    rival.id = make_id(&rival.s);
    return NULL;
}

/* The second look at the clock confirms the step, in the midst of taking a position. */
static void let_the_rival_in(void)
{
    if (++rival.readings == 2)
        join_thread(start_thread(make_rivals_id, NULL));
}

TRIAL(threads_with_one_node_never_take_one_position, OWN | TIMED)
{
    rival.s = sibling_of(s);
    if (!give_a_node(s) || !give_a_node(&rival.s))
        return;
    make_id(s);
    clock_step(-MINUTE);
    after_clock_reading = let_the_rival_in;
    uuidkit_id id = make_id(s);
    assert_true(rival.readings >= 2);
    assert_before(s, &rival.id, &id);
}

static uuidkit_id id_at(const subject *s, int64_t time)
{
    uuidkit_id id;
    assert_ok(uuidkit_at(&id, &s->kind->layout, instant_of(time)));
    return id;
}

TRIAL(ids_follow_the_one_resumed_after, OWN | OWN_HOOKS | TIMED)
{
    uuidkit_generator_options options = options_of(s);
    for (int round = 0; round < 50; round++) {
        clock_step(9 * SECOND + round * INT64_C(1234567));
        int64_t ahead = clock_now();
        uuidkit_id last = make_id(s);
        make_increasing(&last, s, 1 + (size_t)round);

        /* The restart lands on a clock that is 9 s slow. */
        clock_step(-9 * SECOND);
        replace_generator(s, &options);
        assert_ok(uuidkit_generator_resume(s->generator, &last));
        make_increasing(&last, s, 3);
        assert_dated(s, &last, ahead, ahead);
        clock_step(MINUTE);
    }
}

/* In an id for a given time, or another program's, the bits after the time are random. Read as a
 * fraction, they can be most of a minute ahead, but the id's time is not. */
TRIAL(ids_follow_a_foreign_id_of_the_present, OWN | OWN_HOOKS | TIMED)
{
    uuidkit_generator_options options = options_of(s);
    for (int round = 0; round < 50; round++) {
        replace_generator(s, &options);
        uuidkit_id last = id_at(s, START);
        assert_ok(uuidkit_generator_resume(s->generator, &last));
        make_increasing(&last, s, 3);
        assert_dated(s, &last, START, START);
    }
}

TRIAL(resuming_after_an_old_id_changes_nothing, OWN | OWN_HOOKS | TIMED)
{
    uuidkit_id last = make_id(s);
    for (size_t i = 1; i < COUNT_OF(far); i++) {
        uuidkit_id old = id_at(s, START - far[i]);
        assert_ok(uuidkit_generator_resume(s->generator, &old));
        make_increasing(&last, s, 3);
        assert_dated(s, &last, START, START);
    }
    assert_int_equal(rollbacks_of(s), 0);
}

TRIAL(resuming_too_far_ahead_is_an_error, OWN | OWN_HOOKS | TIMED)
{
    clock_freeze_at(START - 11 * SECOND);
    for (size_t i = 0; i < COUNT_OF(far); i++) {
        uuidkit_id ahead = id_at(s, START + far[i] - 11 * SECOND);
        assert_int_equal(uuidkit_generator_resume(s->generator, &ahead), UUIDKIT_ERROR_AHEAD);
        uuidkit_id id = make_id(s);
        assert_dated(s, &id, clock_now(), clock_now());
    }
    set_limit(s, UUIDKIT_ROLLBACK_NEVER);
    uuidkit_id last = id_at(s, START + 56 * YEAR);
    assert_ok(uuidkit_generator_resume(s->generator, &last));
    make_increasing(&last, s, 3);
}

static struct {
    subject other;
    uuidkit_id last;
    unsigned readings; /* a bit for each coming reading: whether the thread is paused after it */
} pause_plan;

static void *overtake(__attribute__((unused)) void *unused)
{
    clock_step(MINUTE);
    make_increasing(&pause_plan.last, &pause_plan.other, 2);
    return NULL;
}

static void pause_as_planned(void)
{
    if (pause_plan.readings & 1)
        join_thread(start_thread(overtake, NULL));
    pause_plan.readings >>= 1;
}

/* While this thread holds a reading, a minute passes and another thread makes ids. */
TRIAL(a_paused_thread_is_no_rollback, DEFAULT | OWN | TIMED)
{
    pause_plan.other = sibling_of(s);
    for (unsigned readings = 1; readings < 16; readings++) {
        int64_t before = clock_now();
        uuidkit_id earlier = make_id(s);
        pause_plan.readings = readings;
        outwait_clock_cache();
        after_clock_reading = pause_as_planned;
        uuidkit_id paused = make_id(s);
        after_clock_reading = NULL;
        assert_before(s, &earlier, &paused);
        assert_dated(s, &paused, before, clock_now());

        /* Had the order been set back, a clock that is slightly slow would now show it. */
        clock_step(-SECOND);
        make_increasing(&pause_plan.last, s, 1);
        assert_before(s, &paused, &pause_plan.last);
        clock_step(SECOND);
    }
    assert_int_equal(rollbacks_of(s), 0);
    assert_int_equal(uuidkit_rollbacks(), 0);
}

static void *make_after_rollback(void *argument)
{
    subject mine = sibling_of(argument);
    uuidkit_id last = uuidkit_nil;
    for (int i = 0; i < 20; i++) {
        make_increasing(&last, &mine, 2);
        assert_dated(&mine, &last, clock_now(), clock_now());
    }
    uuidkit_generator_free(mine.generator);
    return NULL;
}

TRIAL(threads_that_meet_one_rollback_count_it_once, DEFAULT | OWN | TIMED)
{
    make_id(s);
    for (uint64_t round = 1; round <= 5; round++) {
        clock_step(-DAY);
        pthread_t threads[3];
        for (size_t i = 0; i < COUNT_OF(threads); i++)
            threads[i] = start_thread(make_after_rollback, s);
        for (size_t i = 0; i < COUNT_OF(threads); i++)
            join_thread(threads[i]);
        assert_int_equal(uuidkit_rollbacks(), round);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_back_of_up_to_10_s_keeps_the_order),
        cmocka_unit_test(a_longer_step_back_is_followed_and_counted),
        cmocka_unit_test(one_wrong_reading_dates_only_its_own_id),
        cmocka_unit_test(any_sequence_of_steps_keeps_the_promise),
        cmocka_unit_test(the_limit_can_be_set),
        cmocka_unit_test(the_limit_can_be_never),
        cmocka_unit_test(with_a_node_the_order_holds_after_any_step),
        cmocka_unit_test(generators_with_one_node_hold_together_while_others_follow),
        cmocka_unit_test(threads_with_one_node_never_take_one_position),
        cmocka_unit_test(ids_follow_the_one_resumed_after),
        cmocka_unit_test(ids_follow_a_foreign_id_of_the_present),
        cmocka_unit_test(resuming_after_an_old_id_changes_nothing),
        cmocka_unit_test(resuming_too_far_ahead_is_an_error),
        cmocka_unit_test(a_paused_thread_is_no_rollback),
        cmocka_unit_test(threads_that_meet_one_rollback_count_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

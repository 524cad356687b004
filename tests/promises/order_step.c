/* Properties of the pure ordering step, over seeded sequences of clock times and batch sizes.
 * The model keeps the whole tick, where the step keeps only its low bits. */
#include "core/order.h"
#include "support.h"

enum { SEQUENCES = 2000, STEPS = 300 };

typedef struct {
    int64_t tick;
    int64_t counter;
} full_position;

static full_position advance(full_position from, int64_t count)
{
    int64_t counter = from.counter + count;
    return (full_position){from.tick + counter / COUNTER_SPAN, counter % COUNTER_SPAN};
}

static bool is_before(full_position a, full_position b)
{
    return a.tick < b.tick || (a.tick == b.tick && a.counter < b.counter);
}

/* Mostly a frozen or creeping clock, with steps of every size and steps to the limit's edge. */
static int64_t next_tick(int64_t tick, full_position next, int64_t limit, uint64_t *seed)
{
    uint64_t choice = next_random(seed);
    int64_t size = (int64_t)(next_random(seed) >> (18 + (choice >> 8) % 46));
    switch (choice % 32) {
    case 0:
        return tick + size;
    case 1:
        return tick - size;
    case 2:
        return next.tick - limit - 1 + size % 3;
    case 3:
    case 4:
        return tick + 1;
    default:
        return tick;
    }
}

static uint64_t next_start(uint64_t *seed)
{
    uint64_t choice = next_random(seed);
    return choice % 4 == 0 ? 0 : choice % 4 == 1 ? UINT64_MAX : next_random(seed);
}

static struct {
    size_t fresh, held, carried, followed;
} seen;

static void check_sequence(uint64_t seed)
{
    /* Each begins just short of where the word wraps, on either side of 1970. */
    int64_t tick = ((int64_t)(seed % 7) - 3) * (INT64_C(1) << 49) - (int64_t)(seed % 3);
    int64_t limit = (INT64_C(1) << seed % 40) - 1;
    uint64_t word = NO_POSITION;
    full_position next = {tick, 0}; /* the lowest that is after every id so far */

    for (int step = 0; step < STEPS; step++) {
        uint64_t random = next_start(&seed), choice = next_random(&seed);
        size_t count = choice % 2 ? 1 + (choice >> 8) % MAX_RESERVATION : MAX_RESERVATION;
        struct reservation got = order_step(word, tick, random, count, limit);
        full_position first = {got.tick, got.counter}, start = {tick, (int64_t)(random >> 51)};

        assert_int_equal(got.rolled_back, next.tick - tick > limit);
        assert_in_range(got.counter, 0, COUNTER_SPAN - 1);
        /* It is the clock's own position if order allows, and otherwise no later than order needs.
         */
        bool follows_clock = got.rolled_back || is_before(next, start);
        full_position expected = follows_clock ? start : next;
        assert_memory_equal(&first, &expected, sizeof first);

        /* A word of 0 would mean that nothing has been made, so one position is passed over. */
        full_position last = advance(first, (int64_t)count - 1);
        bool wraps_to_zero = last.counter == 0 && last.tick % (INT64_C(1) << 50) == 0;
        next = advance(last, wraps_to_zero ? 2 : 1);
        word = got.last;
        assert_int_not_equal(word, NO_POSITION);

        seen.followed += got.rolled_back;
        seen.fresh += follows_clock;
        seen.held += first.tick > tick;
        seen.carried += last.tick > first.tick;
        tick = next_tick(tick, next, limit, &seed);
    }
}

TEST(each_step_takes_the_earliest_position_that_keeps_order)
{
    for (uint64_t seed = 0; seed < SEQUENCES; seed++)
        check_sequence(seed);
    assert_true(seen.fresh > 1000 && seen.held > 1000);
    assert_true(seen.carried > 1000 && seen.followed > 1000);
}

TEST(the_position_zero_is_not_mistaken_for_a_new_generator)
{
    struct reservation first = order_step(NO_POSITION, INT64_C(1) << 50, 0, 1, 10);
    struct reservation second = order_step(first.last, first.tick, 0, 1, 10);
    assert_true(second.tick == first.tick && second.counter > first.counter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_takes_the_earliest_position_that_keeps_order),
        cmocka_unit_test(the_position_zero_is_not_mistaken_for_a_new_generator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Promise 1: random bits are keyed by the system, and without it a call fails. */
#include <errno.h>

#include "trial.h"

enum { KEY_SIZE = 32, FEW = 40 };

static void assert_fails(const subject *s, size_t count, uuidkit_status expected)
{
    uuidkit_id *ids = shared_ids(count);
    memset(ids, 0xa5, count * sizeof *ids);
    assert_int_equal(try_ids(ids, s, count), expected);
    for (size_t i = 0; i < count; i++)
        assert_nil(&ids[i]);
}

TRIAL(no_entropy_gives_an_error_and_nil, EVERY_SOURCE)
{
    static const int errors[] = {EIO, ENOSYS, EPERM, EAGAIN};
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        faults.entropy_error = errors[i];
        assert_fails(s, FEW, UUIDKIT_ERROR_ENTROPY);
    }
    faults.entropy_error = 0;
    make_id(s);
    assert_true(entropy_given >= KEY_SIZE);
}

TRIAL(an_old_key_is_no_fallback, EVERY_SOURCE)
{
    fill_buffer(s);
    faults.entropy_error = EIO;
    clock_step(SECOND);
    assert_fails(s, FEW, UUIDKIT_ERROR_ENTROPY);

    /* Nor does the key become good again when the clock returns to its time. */
    clock_step(-SECOND);
    assert_fails(s, FEW, UUIDKIT_ERROR_ENTROPY);
}

TRIAL(part_of_a_key_is_no_key, EVERY_SOURCE)
{
    faults = (system_faults){
        .entropy_error = EIO, .entropy_error_after = KEY_SIZE - 1, .entropy_piece = 1};
    assert_fails(s, FEW, UUIDKIT_ERROR_ENTROPY);
}

TRIAL(short_reads_fill_the_key, EVERY_SOURCE)
{
    faults.entropy_piece = 2;
    make_id(s);
    assert_true(entropy_given >= KEY_SIZE);
}

TRIAL(interrupted_reads_are_tried_again, DEFAULT | OWN | GIVEN_TIME)
{
    faults.interruptions = 5;
    make_id(s);
    assert_true(entropy_given >= KEY_SIZE);
}

static uuidkit_id id_from_script(subject *s, const uint8_t *script, size_t size, size_t piece)
{
    faults = (system_faults){.script = script, .script_size = size, .entropy_piece = piece};
    entropy_given = 0;
    uuidkit_generator_options options = options_of(s);
    replace_generator(s, &options);
    return make_id(s);
}

TRIAL(every_bit_of_the_key_counts_however_it_arrives, OWN_HOOKS)
{
    enum { BITS = 8 * KEY_SIZE };
    uint8_t script[2 * KEY_SIZE];
    fill_random(script, sizeof script, &(uint64_t){1});

    uuidkit_id ids[BITS + 1];
    for (size_t bit = 0; bit <= BITS; bit++) {
        ids[bit] = id_from_script(s, script, sizeof script, 0);
        uuidkit_id from_pieces = id_from_script(s, script, sizeof script, 1 + bit % 7);
        assert_memory_equal(&ids[bit], &from_pieces, sizeof from_pieces);
        script[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_int_equal(count_repeats(ids, BITS + 1), 0);
}

TRIAL(a_failed_clock_gives_an_error_and_nil, LIVE | TIMED)
{
    uuidkit_id last = make_id(s);
    faults.clock_fails = true;
    outwait_clock_cache();
    assert_fails(s, FEW, UUIDKIT_ERROR_CLOCK);
    faults.clock_fails = false;
    make_increasing(&last, s, FEW);
}

static void lose_entropy_as_time_passes(void)
{
    static int readings;
    if (++readings == 2) {
        faults.entropy_error = EIO;
        clock_step(SECOND);
    }
}

TRIAL(a_batch_that_fails_halfway_is_all_nil, LIVE | TIMED)
{
    s->batch = true;
    after_clock_reading = lose_entropy_as_time_passes;
    assert_fails(s, 10000, UUIDKIT_ERROR_ENTROPY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_entropy_gives_an_error_and_nil),
        cmocka_unit_test(an_old_key_is_no_fallback),
        cmocka_unit_test(part_of_a_key_is_no_key),
        cmocka_unit_test(short_reads_fill_the_key),
        cmocka_unit_test(interrupted_reads_are_tried_again),
        cmocka_unit_test(every_bit_of_the_key_counts_however_it_arrives),
        cmocka_unit_test(a_failed_clock_gives_an_error_and_nil),
        cmocka_unit_test(a_batch_that_fails_halfway_is_all_nil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

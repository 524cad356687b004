/* Promise 8 on simulated clones: children whose fork the library cannot see hold an exact copy of
 * its state, as restored machines do. vm/ runs the same trial on real ones. */
#include <stdio.h>
#include <unistd.h>
#if defined(__x86_64__)
#include <cpuid.h>
#endif

#include "trial.h"

enum { CLONES = 2, EACH = 4 };

#define IDLE (20 * MILLISECOND)

static size_t repeats_among_clones(const subject *s, void (*restore_hook)(int clone))
{
    uuidkit_id *ids = shared_ids(CLONES * EACH);
    for (int clone = 0; clone < CLONES; clone++) {
        pid_t child = fork();
        if (child == 0) {
            if (restore_hook)
                restore_hook(clone);
            make_ids(ids + clone * EACH, s, EACH);
            _exit(0);
        }
        assert_child_succeeds(child);
    }
    return count_repeats(ids, CLONES * EACH);
}

/* As on a kernel that is not told of the clone. */
static void repeat_the_kernels_entropy(void)
{
    static uint8_t script[256];
    fill_random(script, sizeof script, &(uint64_t){8});
    faults.script = script;
    faults.script_size = sizeof script;
}

/* The limit of the promise, and the proof that the trials below can fail. */
TRIAL(clones_of_a_busy_process_repeat_its_buffer, EVERY_SOURCE)
{
    s->batch = false;
    fill_buffer(s);
    assert_true(repeats_among_clones(s, NULL) > 0);
}

TRIAL(clones_differ_after_20_ms_of_rest, EVERY_SOURCE)
{
    fill_buffer(s);
    clock_step(IDLE);
    assert_int_equal(repeats_among_clones(s, NULL), 0);
}

/* Ids with no live time age their key by the coarse clock, which can miss its ticks. */
TRIAL(a_lagging_coarse_clock_needs_100_ms_of_rest, EVERY_SOURCE)
{
    bool reads_the_time = s->kind->unit && s->source != GIVEN_TIME;
    s->batch = false;
    fill_buffer(s);
    clock_step(IDLE);
    faults.coarse_clock_lag = IDLE;
    assert_int_equal(repeats_among_clones(s, NULL) == 0, reads_the_time || s->source == OWN_HOOKS);
    clock_step(100 * MILLISECOND - IDLE);
    faults.coarse_clock_lag = 80 * MILLISECOND;
    assert_int_equal(repeats_among_clones(s, NULL), 0);
}

/* v4 reads the coarse clock and the others the fine one, yet they may share a buffer. */
TRIAL(any_20_ms_of_rest_ends_a_key, EVERY_SOURCE)
{
    uint64_t seed = 8;
    for (int round = 0; round < 200; round++) {
        uuidkit_id other;
        for (uint64_t calls = next_random(&seed) % 8; calls > 0; calls--) {
            clock_step((int64_t)(next_random(&seed) % COARSE_TICK));
            assert_ok(next_random(&seed) % 2 ? uuidkit_v4(&other) : uuidkit_v7(&other));
            make_id(s);
        }
        size_t before = entropy_given;
        clock_step(IDLE);
        make_id(s);
        assert_true(entropy_given >= before + 32);
    }
}

TRIAL(a_clock_set_back_on_restore_ends_a_key, EVERY_SOURCE)
{
    fill_buffer(s);
    size_t before = entropy_given;
    clock_step(-IDLE);
    make_id(s);
    assert_true(entropy_given >= before + 32);
}

static bool frozen_clock(__attribute__((unused)) void *context, uuidkit_instant *now)
{
    *now = instant_of(START);
    return true;
}

TRIAL(a_callers_frozen_clock_does_not_keep_a_key_alive, OWN)
{
    replace_generator(
        s, &(uuidkit_generator_options){.layout = s->kind->layout, .clock = frozen_clock});
    fill_buffer(s);
    clock_step(IDLE);
    assert_int_equal(repeats_among_clones(s, NULL), 0);
}

TRIAL(the_processor_parts_clones_whose_kernels_repeat, DEFAULT | OWN | GIVEN_TIME)
{
    repeat_the_kernels_entropy();
    fill_buffer(s);
    clock_step(IDLE);
    assert_int_equal(repeats_among_clones(s, NULL), 0);
}

static void reseed_plainly(__attribute__((unused)) int clone)
{
    uuidkit_reseed(NULL, 0);
}

static void reseed_with_a_name(int clone)
{
    /* They differ in the last byte alone, so all of a long name must count. */
    uint8_t name[1000] = {0};
    name[sizeof name - 1] = (uint8_t)clone;
    uuidkit_reseed(name, sizeof name);
}

TRIAL(a_restore_hook_parts_clones_of_a_busy_process, EVERY_SOURCE)
{
    fill_buffer(s);
    assert_int_equal(repeats_among_clones(s, reseed_plainly), 0);
}

/* A generator with its own entropy takes nothing from the processor. */
TRIAL(a_restore_hooks_bytes_part_clones_with_no_other_help, OWN_HOOKS)
{
    repeat_the_kernels_entropy();
    make_id(s);
    assert_int_equal(repeats_among_clones(s, reseed_plainly), EACH);
    assert_int_equal(repeats_among_clones(s, reseed_with_a_name), 0);
}

static void *reseed_often(__attribute__((unused)) void *unused)
{
    for (int i = 0; i < 200; i++)
        reseed_with_a_name(i);
    return NULL;
}

TRIAL(a_reseed_reaches_other_threads, EVERY_SOURCE)
{
    pthread_t thread = start_thread(reseed_often, NULL);
    make_ids(shared_ids(1000), s, 1000);
    join_thread(thread);

    fill_buffer(s);
    size_t before = entropy_given;
    join_thread(start_thread(reseed_often, NULL));
    make_id(s);
    assert_true(entropy_given >= before + 32);
}

static int has_random_instruction(void)
{
#if defined(__x86_64__)
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) && ecx & bit_RDRND;
#else
    return 0;
#endif
}

TEST(the_processors_random_input)
{
    if (!has_random_instruction()) {
        puts("skipped: this is not an x86-64 processor with RDRAND");
        skip();
    }
    the_processor_parts_clones_whose_kernels_repeat(state);
}

int main(void)
{
    faults.wipe = WIPE_ON_FORK_UNSEEN;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clones_of_a_busy_process_repeat_its_buffer),
        cmocka_unit_test(clones_differ_after_20_ms_of_rest),
        cmocka_unit_test(a_lagging_coarse_clock_needs_100_ms_of_rest),
        cmocka_unit_test(any_20_ms_of_rest_ends_a_key),
        cmocka_unit_test(a_clock_set_back_on_restore_ends_a_key),
        cmocka_unit_test(a_callers_frozen_clock_does_not_keep_a_key_alive),
        cmocka_unit_test(the_processors_random_input),
        cmocka_unit_test(a_restore_hook_parts_clones_of_a_busy_process),
        cmocka_unit_test(a_restore_hooks_bytes_part_clones_with_no_other_help),
        cmocka_unit_test(a_reseed_reaches_other_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Promise 7: no id repeats after a fork. The clock is frozen across most forks, or the passing of
 * time would rekey the child and hide a missed one. The argument "refused" or "ignored" says what
 * the system does with MADV_WIPEONFORK. */
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "trial.h"

/* On a frozen clock, relatives count through the same positions, and only their random bits differ:
 * as few as 33. This many keeps a repeat by chance below one in a million runs of all the trials.
 */
enum { FEW = 4 };

static pid_t raw_clone(void)
{
    return (pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
}

static void assert_child_differs(const subject *s, pid_t (*split)(void), size_t count)
{
    uuidkit_id *ids = shared_ids(2 * count);
    fill_buffer(s);
    pid_t child = split();
    make_ids(ids + (child == 0 ? count : 0), s, count);
    if (child == 0)
        _exit(0);
    assert_child_succeeds(child);
    assert_int_equal(count_repeats(ids, 2 * count), 0);
}

TRIAL(after_fork, EVERY_SOURCE)
{
    assert_child_differs(s, fork, FEW);
}

TRIAL(after_fork_without_handlers, EVERY_SOURCE)
{
    assert_child_differs(s, _Fork, FEW);
}

TRIAL(after_raw_clone, EVERY_SOURCE)
{
    assert_child_differs(s, raw_clone, FEW);
}

TRIAL(thousands_on_each_side_differ, DEFAULT)
{
    clock_run();
    assert_child_differs(s, fork, 2000);
}

/* A process that is saved and restored rests meanwhile. */
TRIAL(after_a_restore_that_lost_the_guard, EVERY_SOURCE)
{
    fill_buffer(s);
    lose_wipe_on_fork();
    clock_step(20 * MILLISECOND);
    assert_child_differs(s, fork, FEW);
}

TRIAL(a_process_that_never_rests_regains_the_guard, EVERY_SOURCE)
{
    fill_buffer(s);
    lose_wipe_on_fork();
    for (int ms = 0; ms < 200; ms++) {
        clock_step(MILLISECOND);
        make_id(s);
    }
    assert_child_differs(s, fork, FEW);
}

TRIAL(after_a_single_id, EVERY_SOURCE)
{
    uuidkit_id *ids = shared_ids(2);
    make_id(s);
    pid_t child = fork();
    ids[child == 0] = make_id(s);
    if (child == 0)
        _exit(0);
    assert_child_succeeds(child);
    assert_int_equal(count_repeats(ids, 2), 0);
}

/* As process 1 sees it when it clones into a new PID namespace. */
TRIAL(a_child_with_its_parents_process_id_differs, DEFAULT | OWN | GIVEN_TIME)
{
    faults.process_id = 1;
    assert_child_differs(s, raw_clone, FEW);
}

/* The first generator to notice a fork must not use up the sign of it. */
TRIAL(every_generator_notices_the_fork, EVERY_SOURCE)
{
    uuidkit_id *ids = shared_ids(2 * FEW), other;
    subject own = sibling_of(&(subject){s->kind, OWN, false, NULL});
    fill_buffer(&own);
    fill_buffer(s);
    pid_t child = fork();
    if (s->generator)
        assert_ok(uuidkit_v4(&other));
    else
        make_id(&own);
    make_ids(ids + (child == 0 ? FEW : 0), s, FEW);
    if (child == 0)
        _exit(0);
    assert_child_succeeds(child);
    assert_int_equal(count_repeats(ids, 2 * FEW), 0);
}

/* Three rounds of forks give eight processes: siblings, and grandchildren both of a process that
 * made ids and of one that made none. */
TRIAL(a_whole_family_differs, LIVE)
{
    enum { ROUNDS = 3, FAMILY = 1 << ROUNDS };
    uuidkit_id *ids = shared_ids(FAMILY);
    pid_t children[ROUNDS];
    int member = 0, child_count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        if (round != 1)
            fill_buffer(s);
        pid_t child = fork();
        member = 2 * member + (child == 0);
        if (child == 0)
            child_count = 0;
        else
            children[child_count++] = child;
    }
    ids[member] = make_id(s);
    while (child_count > 0)
        assert_child_succeeds(children[--child_count]);
    if (member != 0)
        _exit(0);
    assert_int_equal(count_repeats(ids, FAMILY), 0);
}

TRIAL(a_child_follows_its_parents_ids, LIVE | TIMED)
{
    uuidkit_id last = make_id(s);
    clock_step(-SECOND);
    pid_t child = fork();
    make_increasing(&last, s, FEW);
    if (child == 0)
        _exit(0);
    assert_child_succeeds(child);
}

static atomic_bool finished;
static pthread_barrier_t started;

static void *keep_busy(void *argument)
{
    subject mine = sibling_of(argument);
    pthread_barrier_wait(&started);
    uuidkit_id ids[3];
    while (!atomic_load_explicit(&finished, memory_order_relaxed))
        make_ids(ids, &mine, COUNT_OF(ids));
    return NULL;
}

/* The child must inherit nothing that another thread held or had half changed. */
TRIAL(after_fork_while_another_thread_makes_ids, DEFAULT | OWN)
{
    pthread_barrier_init(&started, NULL, 2);
    pthread_t thread = start_thread(keep_busy, s);
    pthread_barrier_wait(&started);
    assert_child_differs(s, fork, FEW);
    assert_child_differs(s, fork, FEW);
    finished = true;
    join_thread(thread);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        faults.wipe = strcmp(argv[1], "refused") == 0 ? WIPE_ON_FORK_REFUSED : WIPE_ON_FORK_IGNORED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_fork),
        cmocka_unit_test(after_fork_without_handlers),
        cmocka_unit_test(after_raw_clone),
        cmocka_unit_test(thousands_on_each_side_differ),
        cmocka_unit_test(after_a_restore_that_lost_the_guard),
        cmocka_unit_test(a_process_that_never_rests_regains_the_guard),
        cmocka_unit_test(after_a_single_id),
        cmocka_unit_test(a_child_with_its_parents_process_id_differs),
        cmocka_unit_test(every_generator_notices_the_fork),
        cmocka_unit_test(a_whole_family_differs),
        cmocka_unit_test(a_child_follows_its_parents_ids),
        cmocka_unit_test(after_fork_while_another_thread_makes_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

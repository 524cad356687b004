/* Promise 9: the host process is left as it was found. */
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "trial.h"

/* Goes through first use, refills, a rekey, a reseed, a rollback and a failure. */
static void exercise(const subject *s)
{
    uuidkit_id ids[300];
    make_ids(ids, s, COUNT_OF(ids));
    clock_step(-DAY);
    make_id(s);
    uuidkit_reseed("host", 4);
    faults.entropy_error = 1;
    assert_int_equal(try_ids(ids, s, 1), UUIDKIT_ERROR_ENTROPY);
    faults.entropy_error = 0;
    make_id(s);
}

static int count_entries(const char *path)
{
    DIR *folder = opendir(path);
    assert_non_null(folder);
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

TRIAL(no_descriptor_or_thread_is_left, EVERY_SOURCE)
{
    int descriptors = count_entries("/proc/self/fd"), threads = count_entries("/proc/self/task");
    exercise(s);
    assert_int_equal(count_entries("/proc/self/fd"), descriptors);
    /* A thread that was joined before the trial may have been listed still. */
    assert_in_range(count_entries("/proc/self/task"), 0, threads);
}

/* The file gets descriptors 0 to 3: standard output, and the number that a cached one would have.
 */
TRIAL(closed_descriptors_are_not_missed_or_reused, EVERY_SOURCE)
{
    closefrom(3);
    make_id(s);
    closefrom(0);
    int file = memfd_create("host", 0);
    assert_int_equal(pwrite(file, "the host's", 10, 0), 10);
    for (int copy = 1; copy <= 3; copy++)
        assert_int_equal(dup(file), copy);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){4, 4});

    exercise(s);
    fflush(NULL);
    assert_int_equal(lseek(file, 0, SEEK_CUR), 0);
    assert_int_equal(lseek(file, 0, SEEK_END), 10);
    assert_int_not_equal(fcntl(3, F_GETFD), -1);
}

typedef struct {
    void (*handlers[NSIG])(int);
    sigset_t blocked;
} signal_state;

static void read_signals(signal_state *out)
{
    memset(out, 0, sizeof *out);
    pthread_sigmask(SIG_BLOCK, NULL, &out->blocked);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0)
            out->handlers[number] = action.sa_handler;
    }
}

TRIAL(signals_are_untouched, EVERY_SOURCE)
{
    signal_state before, after;
    read_signals(&before);
    exercise(s);
    read_signals(&after);
    assert_memory_equal(&before, &after, sizeof before);
}

/* NOLINTBEGIN(cert-msc30-c,cert-msc32-c,cert-msc50-cpp,cert-msc51-cpp): the host's own habit. */
TRIAL(the_hosts_rand_is_untouched, EVERY_SOURCE)
{
    srand(9);
    int expected = rand();
    srand(9);
    exercise(s);
    assert_int_equal(rand(), expected);
}
/* NOLINTEND(cert-msc30-c,cert-msc32-c,cert-msc50-cpp,cert-msc51-cpp) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_descriptor_or_thread_is_left),
        cmocka_unit_test(closed_descriptors_are_not_missed_or_reused),
        cmocka_unit_test(signals_are_untouched),
        cmocka_unit_test(the_hosts_rand_is_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

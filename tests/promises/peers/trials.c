/* Runs each trial on one library, in a process of its own, and prints "TRIAL<tab>RESULT". */
#include <err.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fake_system.h"
#include "subject.h"

enum { COUNT = 10000 };

typedef uint8_t id[16];

/* libuuid reads the time through this call. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int gettimeofday(struct timeval *restrict out, __attribute__((unused)) void *restrict zone)
{
    int64_t now = clock_now();
    *out = (struct timeval){now / SECOND, now % SECOND / MICROSECOND};
    return 0;
}

__attribute__((weak)) pid_t subject_fork(void)
{
    return fork();
}

static void make(bool (*kind)(id), id out)
{
    if (!kind(out))
        errx(2, "the library failed");
}

/* Replaces `last` with a new v7, and returns whether that is out of order. */
static bool next_is_out_of_order(id last)
{
    id before;
    memcpy(before, last, sizeof before);
    make(subject_v7, last);
    return memcmp(before, last, sizeof before) >= 0;
}

static int count_disorder(id last, int count)
{
    int disorder = 0;
    while (count-- > 0)
        disorder += next_is_out_of_order(last);
    return disorder;
}

/* The kernel refuses the call, since Python makes it without libc's getrandom. */
static void no_entropy(void)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_getrandom, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
        err(2, "cannot filter getrandom");
    id made;
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, 0});
    puts(subject_v4(made) ? "an id" : "an error");
}

static void one_thread(void)
{
    printf("%d\n", count_disorder((id){0}, COUNT));
}

static void frozen_clock(void)
{
    clock_freeze_at(START);
    one_thread();
}

/* What two processes share as they take turns, 5 µs apart. */
static struct {
    id last;
    int disorder;
    int pipes[2][2];
} * turns;

static void take_turns(int me)
{
    for (int turn = 0; turn < COUNT / 2; turn++) {
        char token;
        if (read(turns->pipes[me][0], &token, 1) != 1)
            err(2, "read");
        for (int64_t until = clock_now() + 5 * MICROSECOND; clock_now() < until;)
            continue;
        turns->disorder += next_is_out_of_order(turns->last);
        if (write(turns->pipes[!me][1], &token, 1) != 1)
            err(2, "write");
    }
}

static void *shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        err(2, "mmap");
    return memory;
}

static void await_child(void)
{
    int status;
    if (wait(&status) < 0 || status != 0)
        errx(2, "a trial did not finish");
}

static void prepare_turns(void)
{
    turns = shared_memory(sizeof *turns);
    if (pipe(turns->pipes[0]) || pipe(turns->pipes[1]) || write(turns->pipes[0][1], "", 1) != 1)
        err(2, "pipe");
}

static void *make_next(void *disorder)
{
    static id last;
    *(int *)disorder += next_is_out_of_order(last);
    return NULL;
}

/* The clock is frozen, as it is in effect for threads whose calls fall in one tick. */
static void threads_in_one_tick(void)
{
    int disorder = 0;
    clock_freeze_at(START);
    for (int i = 0; i < COUNT; i++) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, make_next, &disorder) || pthread_join(thread, NULL))
            errx(2, "cannot run a thread");
    }
    printf("%d\n", disorder);
}

static void two_processes(void)
{
    prepare_turns();
    if (subject_fork() == 0) {
        take_turns(1);
        _exit(0);
    }
    take_turns(0);
    await_child();
    printf("%d\n", turns->disorder);
}

static int64_t lead_of(const id v7)
{
    int64_t milliseconds = 0;
    for (int i = 0; i < 6; i++)
        milliseconds = milliseconds << 8 | v7[i];
    return milliseconds * MILLISECOND - clock_now();
}

static void step_back(void)
{
    id last = {0};
    clock_freeze_at(START);
    make(subject_v7, last);
    clock_step(-SECOND);
    puts(next_is_out_of_order(last) ? "out of order" : "in order");
}

static void drift_after_step_back(void)
{
    id last = {0};
    clock_freeze_at(START);
    make(subject_v7, last);
    clock_step(-SECOND);
    count_disorder(last, COUNT);
    clock_step(SECOND);
    make(subject_v7, last);
    printf("%lld ms\n", (long long)(lead_of(last) / MILLISECOND));
}

static void wrong_reading(void)
{
    id made;
    clock_freeze_at(START + YEAR);
    make(subject_v7, made);
    clock_freeze_at(START);
    make(subject_v7, made);
    printf("%lld days\n", (long long)(lead_of(made) / DAY));
}

static int compare_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(id));
}

static void forked(void)
{
    id *ids = shared_memory(2 * sizeof *ids * COUNT);
    make(subject_v4, ids[0]);
    bool is_child = subject_fork() == 0;
    for (int i = 0; i < COUNT; i++)
        make(subject_v4, ids[is_child * COUNT + i]);
    if (is_child)
        _exit(0);
    await_child();
    qsort(ids, 2 * (size_t)COUNT, sizeof *ids, compare_ids);
    int repeats = 0;
    for (int i = 1; i < 2 * COUNT; i++)
        repeats += compare_ids(ids[i - 1], ids[i]) == 0;
    printf("%d\n", repeats);
}

/* NOLINTBEGIN(cert-msc30-c,cert-msc32-c,cert-msc50-cpp,cert-msc51-cpp): the host's own habit. */
static void hosts_rand(void)
{
    id made;
    srand(9);
    int expected = rand();
    srand(9);
    make(subject_v4, made);
    make(subject_v7, made);
    puts(rand() == expected ? "untouched" : "changed");
}
/* NOLINTEND(cert-msc30-c,cert-msc32-c,cert-msc50-cpp,cert-msc51-cpp) */

int main(void)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } trials[] = {
        {"1. A v4 when `getrandom` fails and no file can be opened", no_entropy},
        {"2. v7 out of order in one thread", one_thread},
        {"2. v7 out of order, each from a new thread, in one tick", threads_in_one_tick},
        {"3. v7 out of order between two processes", two_processes},
        {"4. v7 out of order on a frozen clock", frozen_clock},
        {"5. The next v7 after a step back of 1 s", step_back},
        {"5. v7 ahead of the clock once it has made up that step", drift_after_step_back},
        {"5. v7 ahead of the clock after one reading a year ahead", wrong_reading},
        {"7. v4 repeated after `fork`", forked},
        {"9. The host's `rand()`", hosts_rand},
    };
    clock_run();
    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++) {
        printf("%s\t", trials[i].name);
        fflush(stdout);
        if (fork() == 0) {
            if (subject_start)
                subject_start();
            trials[i].run();
            fflush(stdout);
            _exit(0);
        }
        await_child();
    }
    return 0;
}

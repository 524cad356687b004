#include "fake_system.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "generator/clock_cache.h"

#define INTERPOSED __attribute__((visibility("default")))

system_faults faults;
atomic_size_t entropy_given;
_Thread_local void (*after_clock_reading)(void);

/* Atomics here are relaxed where threads meet, or they would hide races from ThreadSanitizer. */
static _Atomic int64_t offset = START;
static bool running;
static int (*real_clock_gettime)(clockid_t, struct timespec *);

__attribute__((constructor)) static void find_real_clock(void)
{
    *(void **)&real_clock_gettime = dlsym(RTLD_NEXT, "clock_gettime");
}

static int64_t elapsed(void)
{
    struct timespec now = {0};
    if (running)
        real_clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int64_t clock_now(void)
{
    return atomic_load_explicit(&offset, memory_order_relaxed) + elapsed();
}

void outwait_clock_cache(void)
{
    for (uint64_t start = cycle_counter(); start && cycle_counter() - start <= CACHE_CYCLES;)
        continue;
}

void clock_freeze_at(int64_t time)
{
    running = false;
    offset = time;
    outwait_clock_cache();
}

void clock_run(void)
{
    int64_t now = clock_now();
    running = true;
    offset = now - elapsed();
}

void clock_step(int64_t step)
{
    atomic_fetch_add_explicit(&offset, step, memory_order_relaxed);
    outwait_clock_cache();
}

static void *_Atomic wiped_address;
static atomic_size_t wiped_size;

void lose_wipe_on_fork(void)
{
    if (wiped_address && syscall(SYS_madvise, wiped_address, wiped_size, MADV_KEEPONFORK) != 0)
        abort();
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */

INTERPOSED int clock_gettime(clockid_t clock, struct timespec *out)
{
    if (clock != CLOCK_REALTIME && clock != CLOCK_REALTIME_COARSE)
        return (int)syscall(SYS_clock_gettime, clock, out);
    if (faults.clock_fails) {
        errno = EPERM;
        return -1;
    }
    int64_t now = clock_now();
    if (clock == CLOCK_REALTIME_COARSE)
        now -= now % COARSE_TICK + faults.coarse_clock_lag;
    *out = (struct timespec){.tv_sec = now / SECOND, .tv_nsec = now % SECOND};
    if (after_clock_reading)
        after_clock_reading();
    return 0;
}

INTERPOSED ssize_t getrandom(void *buffer, size_t size, unsigned flags)
{
    size_t given = atomic_load_explicit(&entropy_given, memory_order_relaxed);
    if (faults.interruptions > 0) {
        faults.interruptions--;
        errno = EINTR;
        return -1;
    }
    if (faults.entropy_error && given >= faults.entropy_error_after) {
        errno = faults.entropy_error;
        return -1;
    }
    if (faults.entropy_piece && size > faults.entropy_piece)
        size = faults.entropy_piece;

    ssize_t result = (ssize_t)size;
    if (faults.script) {
        for (size_t i = 0; i < size; i++)
            ((uint8_t *)buffer)[i] = faults.script[(given + i) % faults.script_size];
    } else {
        result = syscall(SYS_getrandom, buffer, size, flags);
    }
    if (result > 0)
        atomic_fetch_add_explicit(&entropy_given, (size_t)result, memory_order_relaxed);
    return result;
}

INTERPOSED pid_t getpid(void)
{
    return faults.process_id ? faults.process_id : (pid_t)syscall(SYS_getpid);
}

INTERPOSED int madvise(void *address, size_t size, int advice)
{
    if (advice == MADV_WIPEONFORK && faults.wipe == WIPE_ON_FORK_REFUSED) {
        errno = EINVAL;
        return -1;
    }
    if (faults.wipe == WIPE_ON_FORK_IGNORED ||
        (advice == MADV_WIPEONFORK && faults.wipe == WIPE_ON_FORK_UNSEEN))
        return 0;
    if (advice == MADV_WIPEONFORK) {
        atomic_store_explicit(&wiped_address, address, memory_order_relaxed);
        atomic_store_explicit(&wiped_size, size, memory_order_relaxed);
    }
    return (int)syscall(SYS_madvise, address, size, advice);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

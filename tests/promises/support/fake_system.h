/* A clock, an entropy source and a madvise that tests control. A program linked with this file has
 * them in place of libc's, so they drive the default generator with no test hook in the library. */
#ifndef UUIDKIT_TESTS_FAKE_SYSTEM_H
#define UUIDKIT_TESTS_FAKE_SYSTEM_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MICROSECOND INT64_C(1000)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)
#define MINUTE (60 * SECOND)
#define DAY (1440 * MINUTE)
#define YEAR (365 * DAY)

/* 2026-10-08 22:30:00 UTC. Times are nanoseconds of Unix time. */
#define START (1791498600 * SECOND)

/* One tick of the slowest Linux kernel, at 100 Hz. */
#define COARSE_TICK (10 * MILLISECOND)

/* The clock starts frozen at START. Running, it is the real monotonic clock plus an offset, so that
 * no adjustment of this machine's time can fail a test. Steps are for one thread at a time. */
void clock_freeze_at(int64_t time);
void clock_run(void);
void clock_step(int64_t step);
int64_t clock_now(void);

/* Lets the microsecond pass for which the library may reuse a time. Each step does so too. */
void outwait_clock_cache(void);

/* Called, if set, after this thread has read the clock and before the reader sees the value. */
extern _Thread_local void (*after_clock_reading)(void);

typedef enum {
    WIPE_ON_FORK_WORKS,
    WIPE_ON_FORK_REFUSED, /* as before Linux 4.14 */
    WIPE_ON_FORK_IGNORED, /* as in qemu-user, which accepts any advice */
    WIPE_ON_FORK_UNSEEN   /* ignored with no sign of it, so that a child is an exact clone */
} wipe_on_fork;

/* Undoes MADV_WIPEONFORK, as a restore by CRIU before 4.2 does. */
void lose_wipe_on_fork(void);

/* All zeros is a healthy system. Set these while one thread runs. */
typedef struct {
    bool clock_fails;
    int64_t coarse_clock_lag;   /* beyond its tick, as when a virtual machine misses ticks */
    int entropy_error;          /* the errno of getrandom, or 0 */
    size_t entropy_error_after; /* bytes given before that error starts */
    size_t entropy_piece;       /* the most bytes that one call gives, or 0 */
    unsigned interruptions;     /* calls that fail with EINTR first */
    const uint8_t *script;      /* bytes to give, over and over, in place of the kernel's */
    size_t script_size;
    wipe_on_fork wipe;
    int process_id; /* what getpid gives in every process, or 0 */
} system_faults;

extern system_faults faults;
extern atomic_size_t entropy_given;

#endif

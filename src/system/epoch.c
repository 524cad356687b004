#include "system/epoch.h"

#include <errno.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGEST_PAGE = 64 * 1024 };

/* The marker has a page of static storage to itself. A mapping would leak when the library is
 * unloaded, or be unmapped at exit under threads that still use it. Untouched pages cost nothing.
 */
static _Atomic uint64_t room[2 * (LARGEST_PAGE / sizeof(uint64_t))];

static _Atomic uint64_t *marker(void)
{
    return &room[(0 - (uintptr_t)room) % LARGEST_PAGE / sizeof room[0]];
}

/* Asks the kernel to give children a zeroed copy of the marker's page. */
static bool arrange_wiping(void)
{
    int callers_errno = errno;
    void *page = (void *)marker();
    /* qemu-user accepts all advice and ignores it. Accepting nonsense gives it away. */
    bool arranged = sysconf(_SC_PAGESIZE) <= LARGEST_PAGE && madvise(page, LARGEST_PAGE, -1) != 0 &&
                    madvise(page, LARGEST_PAGE, MADV_WIPEONFORK) == 0;
    errno = callers_errno;
    return arranged;
}

static bool fork_wipes_marker(void)
{
    enum { UNKNOWN, KEPT, WIPED };
    static _Atomic int behaviour;
    if (behaviour == UNKNOWN)
        behaviour = arrange_wiping() ? WIPED : KEPT;
    return behaviour == WIPED;
}

uint64_t uk_epoch(void)
{
    /* This survives a fork, so a child never takes a number that its copied streams hold. */
    static _Atomic uint64_t issued;
    /* Without wiping, the process id keeps the epoch from ever equalling the marker, so every call
     * comes here. pthread_atfork would be cheaper, but it misses _Fork and a raw clone. */
    uint64_t process = fork_wipes_marker() ? 0 : (uint64_t)getpid() << 32;
    uint64_t current = *marker();
    if (current == 0) {
        uint64_t next = ++issued;
        if (atomic_compare_exchange_strong(marker(), &current, next))
            current = next;
    }
    return current ^ process;
}

const _Atomic uint64_t *uk_epoch_marker(void)
{
    return marker();
}

void uk_end_epoch(void)
{
    *marker() = 0;
}

#include "system/features.h"

#include "system/epoch.h"

enum { LARGEST_PAGE = 64 * 1024 };

/* The marker has a page of static storage to itself. A mapping would leak when the library is
 * unloaded, or be unmapped at exit under threads that still use it. Untouched pages cost nothing.
 */
static _Atomic uint64_t room[2 * (LARGEST_PAGE / sizeof(uint64_t))];

static _Atomic uint64_t *marker(void)
{
    return &room[(0 - (uintptr_t)room) % LARGEST_PAGE / sizeof room[0]];
}

#ifdef _WIN32
/* Windows has no fork. */
bool uk_renew_fork_guard(void)
{
    return true;
}

static uint64_t process_tag(void)
{
    return 0;
}
#else
#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

/* What a fork does to the marker. Once KEPT, it stays so. */
static _Atomic int on_fork;
enum { UNKNOWN, WIPED, KEPT };

/* Asks the kernel to give children a zeroed copy of a page. */
static bool wipe_on_fork(void *page)
{
#if defined(MADV_WIPEONFORK)
    /* qemu-user accepts all advice and ignores it. Accepting nonsense gives it away. */
    return (on_fork == WIPED || madvise(page, LARGEST_PAGE, -1) != 0) &&
           madvise(page, LARGEST_PAGE, MADV_WIPEONFORK) == 0;
#elif defined(MAP_INHERIT_ZERO) /* OpenBSD and NetBSD */
    return minherit(page, LARGEST_PAGE, MAP_INHERIT_ZERO) == 0;
#elif defined(INHERIT_ZERO)     /* FreeBSD */
    return minherit(page, LARGEST_PAGE, INHERIT_ZERO) == 0;
#else
    (void)page;
    return false;
#endif
}

bool uk_renew_fork_guard(void)
{
    int callers_errno = errno, known = on_fork;
    if (known != KEPT) {
        bool page_fits = known == WIPED || sysconf(_SC_PAGESIZE) <= LARGEST_PAGE;
        if (!page_fits || !wipe_on_fork((void *)marker()))
            on_fork = KEPT;
        else if (known == UNKNOWN)
            atomic_compare_exchange_strong(&on_fork, &known, WIPED);
    }
    errno = callers_errno;
#ifdef __linux__
    return on_fork == WIPED; /* a child in a new PID namespace can have its parent's process id */
#else
    return true;
#endif
}

/* Without wiping, the process id keeps the epoch from ever equalling the marker, so every call
 * comes here. pthread_atfork would be cheaper, but it misses _Fork and a raw clone. */
static uint64_t process_tag(void)
{
    return on_fork == WIPED ? 0 : (uint64_t)getpid() << 32;
}
#endif

uint64_t uk_epoch(void)
{
    /* This survives a fork, so a child never takes a number that its copied streams hold. */
    static _Atomic uint64_t issued;
    uint64_t process = process_tag();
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

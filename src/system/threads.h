/* Keeping down the cost of threads. */
#ifndef UUIDKIT_SYSTEM_THREADS_H
#define UUIDKIT_SYSTEM_THREADS_H

#include <stdbool.h>

#include "kernel/compiler.h"

/* While this holds, a caller can skip locked instructions, and the call that finds a thread's
 * storage from a shared library. Each is a tenth of the time of one id. */
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>

INLINE bool is_only_thread(void)
{
    return __libc_single_threaded;
}
#else
INLINE bool is_only_thread(void)
{
    return false;
}
#endif

/* Idles for a few microseconds, where that has been measured to help. */
INLINE void back_off(void)
{
#if defined(__x86_64__)
    for (int i = 0; i < 128; i++)
        __builtin_ia32_pause();
#endif
}

#endif

/* Instructions that C has no words for. A processor that lacks one only loses some speed. */
#ifndef UUIDKIT_SYSTEM_PROCESSOR_H
#define UUIDKIT_SYSTEM_PROCESSOR_H

#include "kernel/compiler.h"

/* Returns a count that rises with time at some unknown rate, or always 0. */
INLINE uint64_t cycle_counter(void)
{
#if defined(__x86_64__)
    return __builtin_ia32_rdtsc();
#else
    return 0;
#endif
}

/* Idles for a few microseconds, where that has been measured to help. */
INLINE void back_off(void)
{
#if defined(__x86_64__)
    for (int i = 0; i < 128; i++)
        __builtin_ia32_pause();
#endif
}

#endif

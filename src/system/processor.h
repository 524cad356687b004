/* Instructions that C has no words for. A processor that lacks one only loses some speed. */
#ifndef UUIDKIT_SYSTEM_PROCESSOR_H
#define UUIDKIT_SYSTEM_PROCESSOR_H

#include "kernel/compiler.h"

/* Idles for a few microseconds, where that has been measured to help. */
INLINE void back_off(void)
{
#if defined(__x86_64__)
    for (int i = 0; i < 128; i++)
        __builtin_ia32_pause();
#endif
}

#endif

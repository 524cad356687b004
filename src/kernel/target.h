/* Compiles the code between BEGIN_TARGET and END_TARGET for the instructions that TIER_TARGET
 * names, so that the library needs no compiler flags. Include this first: what it includes must
 * keep the plain target. */
#ifndef UUIDKIT_KERNEL_TARGET_H
#define UUIDKIT_KERNEL_TARGET_H

#include "kernel/kernel.h"

#if defined(TIER_TARGET) && defined(__x86_64__)
#include <immintrin.h>
#elif defined(TIER_TARGET)
#include <arm_neon.h>
#endif

#define QUOTED(words) _Pragma(#words)
#define PRAGMA(words) QUOTED(words)
#if !defined(TIER_TARGET) || (defined(__clang__) && !defined(__x86_64__))
#define BEGIN_TARGET
#define END_TARGET
#elif defined(__clang__)
#define BEGIN_TARGET                                                                               \
    PRAGMA(clang attribute push(__attribute__((target(TIER_TARGET))), apply_to = function))
#define END_TARGET PRAGMA(clang attribute pop)
#else
#define BEGIN_TARGET PRAGMA(GCC push_options) PRAGMA(GCC target(TIER_TARGET))
#define END_TARGET PRAGMA(GCC pop_options)
#endif

#if defined(__MINGW64__) && !defined(__clang__)
/* GCC spills AVX registers with aligned moves to a stack that it does not align (its bug 54412).
 * These assembler macros make the moves unaligned. */
#define RENAME_MOVE(aligned, unaligned)                                                            \
    ".macro " aligned " operands:vararg\n" unaligned " \\operands\n.endm\n"
// clang-format off
__asm__(".ifndef .Lmoves_renamed\n.set .Lmoves_renamed, 1\n"
        RENAME_MOVE("vmovaps", "vmovups") RENAME_MOVE("vmovapd", "vmovupd")
        RENAME_MOVE("vmovdqa", "vmovdqu") RENAME_MOVE("vmovdqa32", "vmovdqu32")
        RENAME_MOVE("vmovdqa64", "vmovdqu64") ".endif");
// clang-format on
#endif

#endif

/* Compiles part of a file for more instructions than the compiler's flags allow, so that the
 * library needs no flags. Include it first: what it includes must keep the plain target. */
#ifndef UUIDKIT_KERNEL_TARGET_H
#define UUIDKIT_KERNEL_TARGET_H

#include "kernel/kernel.h"

#if defined(__x86_64__)
#ifdef TIER_TARGET /* it takes a second to read */
#include <immintrin.h>
#endif
#elif defined(__AARCH64EL__)
#include <arm_neon.h>
#endif

#define PRAGMA(words) _Pragma(#words)
#ifdef __clang__
#define BEGIN_TARGET(features)                                                                     \
    PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define END_TARGET PRAGMA(clang attribute pop)
#else
#define BEGIN_TARGET(features) PRAGMA(GCC push_options) PRAGMA(GCC target(features))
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

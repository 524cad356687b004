/* What the library asks of GCC and Clang beyond C11. */
#ifndef UUIDKIT_KERNEL_COMPILER_H
#define UUIDKIT_KERNEL_COMPILER_H

#include <stdint.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
/* For functions so short that a further instruction fetch shows in their time. */
#define LINE_ALIGNED __attribute__((aligned(64)))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define UNROLLED _Pragma("GCC unroll 80")
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Lets code reach a function or variable of another file directly, not through the linker's table.
 */
#ifdef _WIN32
#define HIDDEN
#else
#define HIDDEN __attribute__((visibility("hidden")))
#endif

/* To MinGW's GCC, plain "printf" means Microsoft's dialect. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#else
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#endif

#define IS_LITTLE_ENDIAN (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)

/* Converts between the machine's byte order and big-endian, in either direction. */
INLINE uint64_t big64(uint64_t value)
{
    return IS_LITTLE_ENDIAN ? __builtin_bswap64(value) : value;
}

INLINE size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Zeroes a secret, even where the compiler can see that nothing reads it again. */
INLINE void wipe(void *secret, size_t size)
{
    memset(secret, 0, size);
    __asm__ volatile("" : : "r"(secret) : "memory");
}

#endif

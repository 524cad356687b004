/* What the library asks of GCC and Clang beyond C11. */
#ifndef UUIDKIT_KERNEL_COMPILER_H
#define UUIDKIT_KERNEL_COMPILER_H

#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define UNROLLED _Pragma("GCC unroll 80")
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define IS_LITTLE_ENDIAN (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)

/* Converts between the machine's byte order and big-endian, in either direction. */
INLINE uint64_t big64(uint64_t value)
{
    return IS_LITTLE_ENDIAN ? __builtin_bswap64(value) : value;
}

#endif

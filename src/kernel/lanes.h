/* A vector of LANES 32-bit words, and the operations on it that C's operators lack. */
#ifndef UUIDKIT_KERNEL_LANES_H
#define UUIDKIT_KERNEL_LANES_H

#include "kernel/target.h"

#if defined(TIER_AVX2) || defined(TIER_AVX512)
#define TIER_X86
#endif

typedef uint32_t lanes __attribute__((vector_size(4 * LANES)));
typedef uint8_t lane_bytes __attribute__((vector_size(4 * LANES)));

/* Lists f(lane, argument) for every lane. */
#define FOUR_LANES(f, at, argument)                                                                \
    f(at, argument), f((at) + 1, argument), f((at) + 2, argument), f((at) + 3, argument)
#if LANES == 4
#define EACH_LANE(f, argument) FOUR_LANES(f, 0, argument)
#elif LANES == 8
#define EACH_LANE(f, argument) FOUR_LANES(f, 0, argument), FOUR_LANES(f, 4, argument)
#else
#define EACH_LANE(f, argument)                                                                     \
    FOUR_LANES(f, 0, argument), FOUR_LANES(f, 4, argument), FOUR_LANES(f, 8, argument),            \
        FOUR_LANES(f, 12, argument)
#endif

#ifdef __clang__
#define SHUFFLE(type, a, b, ...) __builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__)
#else
#define SHUFFLE(type, a, b, ...) __builtin_shuffle((type)(a), (type)(b), (type){__VA_ARGS__})
#endif

/* For lanes and for uint32_t alike. */
#define ROTATE(value, bits) ((value) << (bits) | (value) >> (32 - (bits)))

INLINE lanes load_lanes(const void *from)
{
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE void store_lanes(void *to, lanes value)
{
    memcpy(to, &value, sizeof value);
}

INLINE lanes broadcast(uint32_t word)
{
    return (lanes){0} + word;
}

#define WORD_OF_ID(lane, words) (words)[(lane) % 4]
INLINE lanes repeat_id(const uuidkit_id *id)
{
#if defined(TIER_AVX512)
    return (lanes)_mm512_broadcast_i32x4(_mm_loadu_si128((const void *)id));
#else
    uint32_t words[4];
    memcpy(words, id, sizeof words);
    return (lanes){EACH_LANE(WORD_OF_ID, words)};
#endif
}

#define SWAPPED_BYTES(lane, unused) 4 * (lane) + 3, 4 * (lane) + 2, 4 * (lane) + 1, 4 * (lane)
INLINE lanes swap_bytes(lanes value)
{
#if defined(TIER_X86) || defined(TIER_NEON)
    return (lanes)SHUFFLE(lane_bytes, value, value, EACH_LANE(SWAPPED_BYTES, 0));
#else
    return (ROTATE(value, 8) & 0x00ff00ff) | (ROTATE(value, 24) & 0xff00ff00);
#endif
}

/* Reads `count` vectors as a matrix with `count` rows, and leaves its columns one after another.
 * Each pass interleaves the first half of the words with the second. */
#define INTERLEAVED(lane, from) ((from) + (lane) / 2 + (lane) % 2 * LANES)
INLINE void transpose(lanes *rows, int count)
{
    UNROLLED for (int pass = 0; pass < __builtin_ctz((unsigned)count); pass++)
    {
        lanes mixed[LANES];
        UNROLLED for (int i = 0; i < count; i += 2)
        {
            lanes a = rows[i / 2], b = rows[(i + count) / 2];
            mixed[i] = SHUFFLE(lanes, a, b, EACH_LANE(INTERLEAVED, 0));
            mixed[i + 1] = SHUFFLE(lanes, a, b, EACH_LANE(INTERLEAVED, LANES / 2));
        }
        UNROLLED for (int i = 0; i < count; i++) rows[i] = mixed[i];
    }
}

#endif

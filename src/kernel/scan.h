/* Finds where text may hold an id, in three passes over a window: bytes to bit masks, masks to the
 * bits at which a token starts, and those to offsets. No pass branches on the text, so near misses
 * such as dates cost what any other bytes do.
 *
 * One mask, of hex digits, is enough for the usual forms. Four digits, a separator and twelve
 * digits are so rare in other text that the caller can afford to check the rest, whatever the
 * separator is. */
#include "kernel/lanes.h"

typedef uint64_t mask_vector __attribute__((vector_size(sizeof(lanes))));

enum {
    BLOCK_BYTES = 64, /* one mask's worth */
    BLOCK_VECTORS = BLOCK_BYTES / sizeof(lanes),
    VECTOR_MASKS = sizeof(lanes) / 8,
    WINDOW_BLOCKS = SCAN_WINDOW / BLOCK_BYTES
};

/* ---- Primitives: a flag for each byte, and a block's flags as bits from the lowest up ------ */

#ifdef TIER_AVX512
typedef __mmask64 byte_flags;

INLINE byte_flags at_most(lane_bytes bytes, uint8_t limit)
{
    return _mm512_cmple_epu8_mask((__m512i)bytes, _mm512_set1_epi8((char)limit));
}
#else
typedef lane_bytes byte_flags; /* each 0 or 0xff */

INLINE byte_flags at_most(lane_bytes bytes, uint8_t limit)
{
    return (byte_flags)(bytes <= limit);
}
#endif

#if defined(TIER_AVX512)

INLINE uint64_t block_mask(const byte_flags flags[BLOCK_VECTORS])
{
    return flags[0];
}

#elif defined(__SSE2__)
#include <emmintrin.h>

INLINE uint64_t block_mask(const byte_flags flags[BLOCK_VECTORS])
{
    uint64_t mask = 0;
    UNROLLED for (size_t i = 0; i < BLOCK_VECTORS; i++)
    {
#ifdef TIER_AVX2
        uint64_t part = (uint32_t)_mm256_movemask_epi8((__m256i)flags[i]);
#else
        uint64_t part = (uint32_t)_mm_movemask_epi8((__m128i)flags[i]);
#endif
        mask |= part << i * sizeof(lanes);
    }
    return mask;
}

#elif defined(TIER_NEON)

INLINE uint64_t block_mask(const byte_flags flags[BLOCK_VECTORS])
{
    const uint8x16_t bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t sums = vpaddq_u8(vpaddq_u8((uint8x16_t)flags[0] & bit, (uint8x16_t)flags[1] & bit),
                                vpaddq_u8((uint8x16_t)flags[2] & bit, (uint8x16_t)flags[3] & bit));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
}

#else

INLINE uint64_t block_mask(const byte_flags flags[BLOCK_VECTORS])
{
    /* Each of eight bytes keeps a different bit, and the multiplication sums them in the top one.
     */
    const uint64_t bit = big64(0x0102040810204080);
    uint64_t mask = 0;
    UNROLLED for (unsigned i = 0; i < 8; i++)
    {
        uint64_t eight = ((mask_vector)flags[i / VECTOR_MASKS])[i % VECTOR_MASKS];
        mask |= (eight & bit) * 0x0101010101010101 >> 56 << 8 * i;
    }
    return mask;
}

#endif

/* ---- Bytes to masks ----------------------------------------------------------------------- */

/* Element 0 is the block before the window, and one block after it follows. */
struct window_masks {
    uint64_t hex[WINDOW_BLOCKS + 2];
    uint64_t word[WINDOW_BLOCKS + 2]; /* letters and digits */
};

INLINE void classify_block(struct window_masks *masks, size_t at, const char *block, bool words)
{
    byte_flags hex[BLOCK_VECTORS], word[BLOCK_VECTORS];
    UNROLLED for (size_t i = 0; i < BLOCK_VECTORS; i++)
    {
        lane_bytes bytes = (lane_bytes)load_lanes(block + i * sizeof bytes);
        lane_bytes letter = (bytes | 0x20) - 'a';
        byte_flags digit = at_most(bytes - '0', 9);
        hex[i] = digit | at_most(letter, 'f' - 'a');
        word[i] = digit | at_most(letter, 'z' - 'a');
    }
    masks->hex[at] = block_mask(hex);
    if (words)
        masks->word[at] = block_mask(word);
}

/* ---- Masks to token starts ---------------------------------------------------------------- */

/* In each lane, a block's mask and the next one's: no token reaches further. */
struct mask_pair {
    mask_vector here, next;
};

INLINE struct mask_pair load_pair(const uint64_t *masks)
{
    struct mask_pair pair;
    memcpy(&pair.here, masks, sizeof pair.here);
    memcpy(&pair.next, masks + 1, sizeof pair.next);
    return pair;
}

/* Where a pattern holds `distance` bytes later. */
INLINE mask_vector before(struct mask_pair later, unsigned distance)
{
    return later.here >> distance | later.next << (64 - distance);
}

/* Where `first` holds, and `second` does `distance` bytes later. */
INLINE struct mask_pair then(struct mask_pair first, unsigned distance, struct mask_pair second)
{
    return (struct mask_pair){first.here & before(second, distance),
                              first.next & second.next >> distance};
}

INLINE struct mask_pair twice(struct mask_pair pattern, unsigned length)
{
    return then(pattern, length, pattern);
}

/* Where a pattern that begins in the block before holds `distance` bytes earlier. */
INLINE mask_vector after(struct mask_pair earlier, unsigned distance)
{
    return earlier.next << distance | earlier.here >> (64 - distance);
}

/* Up to five letters and digits before an id may be an escape, as in \u0022. That limit keeps
 * longer hashes out. */
INLINE mask_vector token_starts(const struct window_masks *masks, size_t at, unsigned forms,
                                bool words)
{
    struct mask_pair hex = load_pair(masks->hex + at);
    struct mask_pair hex4 = twice(twice(hex, 1), 2), hex8 = twice(hex4, 4);
    struct mask_pair hex12 = then(hex8, 8, hex4);
    /* A separator starts with one to three bytes that are no hex digits. */
    mask_vector starts =
        hex4.here & ~before(hex, 4) & (before(hex12, 5) | before(hex12, 6) | before(hex12, 7));

    if (forms & (UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_HEX)) {
        mask_vector run = hex12.here & before(hex12, 12) & before(hex8, 24);
        if (!(forms & UUIDKIT_SCAN_ANYWHERE))
            run &= ~before(hex8, 30);
        starts |= run & ~after(load_pair(masks->hex + at - 1), 1);
    }
    if (words) {
        struct mask_pair word = load_pair(masks->word + at);
        struct mask_pair word16 = twice(twice(twice(twice(word, 1), 2), 4), 8);
        struct mask_pair earlier2 = twice(load_pair(masks->word + at - 1), 1);
        starts |= twice(word16, 10).here & ~before(word, 26) &
                  ~after(then(twice(earlier2, 2), 4, earlier2), 6);
    }
    return starts;
}

/* ---- The whole ---------------------------------------------------------------------------- */

INLINE size_t find_some_tokens(uint16_t offsets[SCAN_MAX_TOKENS], const char *text, size_t length,
                               unsigned forms, bool words)
{
    struct window_masks masks;
    masks.hex[0] = masks.word[0] = 0;
    size_t blocks = length / BLOCK_BYTES > WINDOW_BLOCKS ? WINDOW_BLOCKS + 1 : length / BLOCK_BYTES;
    for (size_t i = 0; i < blocks; i++)
        classify_block(&masks, 1 + i, text + i * BLOCK_BYTES, words);
    if (blocks <= WINDOW_BLOCKS) {
        char last[BLOCK_BYTES] = {0};
        memcpy(last, text + blocks * BLOCK_BYTES, length % BLOCK_BYTES);
        classify_block(&masks, ++blocks, last, words);
        for (size_t i = blocks + 1; i <= blocks + VECTOR_MASKS && i < WINDOW_BLOCKS + 2; i++)
            masks.hex[i] = masks.word[i] = 0;
    }
    if (blocks > WINDOW_BLOCKS)
        blocks = WINDOW_BLOCKS;

    /* Bit i of `busy` says that block i has a token. */
    _Static_assert(WINDOW_BLOCKS == 64, "a bit for each block");
    uint64_t starts[WINDOW_BLOCKS], busy = 0;
    mask_vector busy_lanes = {0}, bit_of_block;
    for (size_t i = 0; i < VECTOR_MASKS; i++)
        bit_of_block[i] = UINT64_C(1) << i;
    for (size_t i = 0; i < blocks; i += VECTOR_MASKS, bit_of_block <<= VECTOR_MASKS) {
        mask_vector found = token_starts(&masks, 1 + i, forms, words);
        memcpy(starts + i, &found, sizeof found);
        busy_lanes |= (mask_vector)(found != 0) & bit_of_block;
    }
    for (size_t i = 0; i < VECTOR_MASKS; i++)
        busy |= busy_lanes[i];

    /* A block's second token is stored whether it exists or not, which is cheaper than a
     * mispredicted branch. */
    size_t count = 0;
    for (; busy; busy &= busy - 1) {
        const size_t i = (size_t)__builtin_ctzll(busy);
        uint64_t bits = starts[i];
        do {
            const uint64_t rest = bits & (bits - 1);
            offsets[count] = (uint16_t)(i * BLOCK_BYTES + (size_t)__builtin_ctzll(bits));
            offsets[count + 1] =
                (uint16_t)(i * BLOCK_BYTES + (size_t)__builtin_ctzll(rest | UINT64_C(1) << 63));
            count += rest ? 2 : 1;
            bits = rest & (rest - 1);
        } while (UNLIKELY(bits != 0));
    }
    return count;
}

static size_t find_tokens(uint16_t offsets[SCAN_MAX_TOKENS], const char *text, size_t length,
                          unsigned forms)
{
    return forms & (UUIDKIT_SCAN_ULID | UUIDKIT_SCAN_TYPEID)
               ? find_some_tokens(offsets, text, length, forms, true)
               : find_some_tokens(offsets, text, length, forms, false);
}

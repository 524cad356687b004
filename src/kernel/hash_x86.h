/* One block of SHA-1 or SHA-256 by the SHA instructions, which do four steps at a time. */
#include "kernel/hash_message.h"

#define HAS_SHA_INSTRUCTIONS
#define QUAD(back) quads[(quad + 4 - (back)) % 4]

INLINE __m128i load_quad(const void *from)
{
    return _mm_loadu_si128(from);
}

INLINE __m128i sha1_four_steps(__m128i abcd, __m128i words, int round)
{
    switch (round) { /* The round must be a literal. */
    case 0:
        return _mm_sha1rnds4_epu32(abcd, words, 0);
    case 1:
        return _mm_sha1rnds4_epu32(abcd, words, 1);
    case 2:
        return _mm_sha1rnds4_epu32(abcd, words, 2);
    default:
        return _mm_sha1rnds4_epu32(abcd, words, 3);
    }
}

INLINE void sha1_block(uint32_t state[8], const uint8_t block[BLOCK_SIZE])
{
    const __m128i reversed = _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m128i first_abcd = _mm_shuffle_epi32(load_quad(state), 0x1b);
    const __m128i first_e = _mm_set_epi32((int)state[4], 0, 0, 0);
    __m128i abcd = first_abcd, earlier_abcd = abcd, quads[4];
    UNROLLED for (int quad = 0; quad < 20; quad++)
    {
        if (quad < 4)
            QUAD(0) = _mm_shuffle_epi8(load_quad(block + 16 * (size_t)quad), reversed);
        else
            QUAD(0) = _mm_sha1msg2_epu32(_mm_sha1msg1_epu32(QUAD(4), QUAD(3)) ^ QUAD(2), QUAD(1));
        __m128i words = quad == 0 ? _mm_add_epi32(first_e, QUAD(0))
                                  : _mm_sha1nexte_epu32(earlier_abcd, QUAD(0));
        earlier_abcd = abcd;
        abcd = sha1_four_steps(abcd, words, quad / 5);
    }
    _mm_storeu_si128((void *)state, _mm_shuffle_epi32(_mm_add_epi32(abcd, first_abcd), 0x1b));
    state[4] = (uint32_t)_mm_extract_epi32(_mm_sha1nexte_epu32(earlier_abcd, first_e), 3);
}

INLINE void sha256_block(uint32_t state[8], const uint8_t block[BLOCK_SIZE])
{
    const __m128i swapped = _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3);
    const __m128i abcd = load_quad(state), efgh = load_quad(state + 4);
    __m128i feba = _mm_shuffle_epi32(_mm_unpacklo_epi64(efgh, abcd), 0xb1);
    __m128i hgdc = _mm_shuffle_epi32(_mm_unpackhi_epi64(efgh, abcd), 0xb1);
    __m128i quads[4];
    UNROLLED for (int quad = 0; quad < 16; quad++)
    {
        if (quad < 4)
            QUAD(0) = _mm_shuffle_epi8(load_quad(block + 16 * (size_t)quad), swapped);
        else
            QUAD(0) = _mm_sha256msg2_epu32(_mm_add_epi32(_mm_sha256msg1_epu32(QUAD(4), QUAD(3)),
                                                         _mm_alignr_epi8(QUAD(1), QUAD(2), 4)),
                                           QUAD(1));
        __m128i words = _mm_add_epi32(QUAD(0), load_quad(sha256_constants + 4 * (size_t)quad));
        hgdc = _mm_sha256rnds2_epu32(hgdc, feba, words);
        feba = _mm_sha256rnds2_epu32(feba, hgdc, _mm_unpackhi_epi64(words, words));
    }
    __m128i efab = _mm_shuffle_epi32(feba, 0xb1), ghcd = _mm_shuffle_epi32(hgdc, 0xb1);
    _mm_storeu_si128((void *)state, _mm_add_epi32(abcd, _mm_unpackhi_epi64(efab, ghcd)));
    _mm_storeu_si128((void *)(state + 4), _mm_add_epi32(efgh, _mm_unpacklo_epi64(efab, ghcd)));
}

INLINE void add_block_by_instruction(enum hash hash, uint32_t state[8],
                                     const uint8_t block[BLOCK_SIZE])
{
    /* They have only the old SSE encoding, which is slow on Intel while wide registers are in use.
     */
    __asm__ volatile("" : : "r"(block) : "memory");
    _mm256_zeroupper();
    if (hash == HASH_SHA1)
        sha1_block(state, block);
    else
        sha256_block(state, block);
}

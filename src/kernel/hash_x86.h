/* SHA-1 and SHA-256 by x86's instructions, which do four steps at a time. */
#include "kernel/hash_message.h"

#define QUAD(back) quads[way][(quad + 4 - (back)) % 4]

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

INLINE void sha1_blocks(uint32_t state[][8], const uint8_t *const blocks[], int ways)
{
    const __m128i reversed = _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m128i abcd[PAIR], earlier_abcd[PAIR], e[PAIR], quads[PAIR][4];
    EACH_WAY
    {
        abcd[way] = earlier_abcd[way] = _mm_shuffle_epi32(load_quad(state[way]), 0x1b);
        e[way] = _mm_set_epi32((int)state[way][4], 0, 0, 0);
    }
    UNROLLED for (int quad = 0; quad < 20; quad++)
    {
        EACH_WAY
        {
            if (quad < 4)
                QUAD(0) = _mm_shuffle_epi8(load_quad(blocks[way] + 16 * (size_t)quad), reversed);
            else
                QUAD(0) =
                    _mm_sha1msg2_epu32(_mm_sha1msg1_epu32(QUAD(4), QUAD(3)) ^ QUAD(2), QUAD(1));
            __m128i words = quad == 0 ? _mm_add_epi32(e[way], QUAD(0))
                                      : _mm_sha1nexte_epu32(earlier_abcd[way], QUAD(0));
            earlier_abcd[way] = abcd[way];
            abcd[way] = sha1_four_steps(abcd[way], words, quad / 5);
        }
    }
    EACH_WAY
    {
        _mm_storeu_si128((void *)state[way],
                         _mm_add_epi32(_mm_shuffle_epi32(abcd[way], 0x1b), load_quad(state[way])));
        state[way][4] =
            (uint32_t)_mm_extract_epi32(_mm_sha1nexte_epu32(earlier_abcd[way], e[way]), 3);
    }
}

INLINE void sha256_blocks(uint32_t state[][8], const uint8_t *const blocks[], int ways)
{
    const __m128i swapped = _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3);
    __m128i feba[PAIR], hgdc[PAIR], quads[PAIR][4];
    EACH_WAY
    {
        __m128i abcd = load_quad(state[way]), efgh = load_quad(state[way] + 4);
        feba[way] = _mm_shuffle_epi32(_mm_unpacklo_epi64(efgh, abcd), 0xb1);
        hgdc[way] = _mm_shuffle_epi32(_mm_unpackhi_epi64(efgh, abcd), 0xb1);
    }
    UNROLLED for (int quad = 0; quad < 16; quad++)
    {
        EACH_WAY
        {
            if (quad < 4)
                QUAD(0) = _mm_shuffle_epi8(load_quad(blocks[way] + 16 * (size_t)quad), swapped);
            else
                QUAD(0) = _mm_sha256msg2_epu32(_mm_add_epi32(_mm_sha256msg1_epu32(QUAD(4), QUAD(3)),
                                                             _mm_alignr_epi8(QUAD(1), QUAD(2), 4)),
                                               QUAD(1));
            __m128i words = _mm_add_epi32(QUAD(0), load_quad(sha256_constants + 4 * (size_t)quad));
            hgdc[way] = _mm_sha256rnds2_epu32(hgdc[way], feba[way], words);
            feba[way] =
                _mm_sha256rnds2_epu32(feba[way], hgdc[way], _mm_unpackhi_epi64(words, words));
        }
    }
    EACH_WAY
    {
        __m128i efab = _mm_shuffle_epi32(feba[way], 0xb1),
                ghcd = _mm_shuffle_epi32(hgdc[way], 0xb1);
        _mm_storeu_si128((void *)state[way],
                         _mm_add_epi32(load_quad(state[way]), _mm_unpackhi_epi64(efab, ghcd)));
        _mm_storeu_si128((void *)(state[way] + 4),
                         _mm_add_epi32(load_quad(state[way] + 4), _mm_unpacklo_epi64(efab, ghcd)));
    }
}

INLINE void add_blocks_by_instruction(enum hash hash, uint32_t state[][8],
                                      const uint8_t *const blocks[], int ways)
{
    /* They have only the old SSE encoding, which is slow on Intel after wide registers. */
    EACH_WAY
    __asm__ volatile("" : : "r"(blocks[way]) : "memory");
    _mm256_zeroupper();
    if (hash == HASH_SHA1)
        sha1_blocks(state, blocks, ways);
    else
        sha256_blocks(state, blocks, ways);
}

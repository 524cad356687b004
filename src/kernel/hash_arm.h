/* SHA-1 and SHA-256 by Arm's instructions, which do four steps at a time. */
#include "kernel/hash_message.h"

#define QUAD(back) quads[way][(quad + 4 - (back)) % 4]

INLINE uint32x4_t load_quad(const uint8_t *block, int quad)
{
    return vreinterpretq_u32_u8(vrev32q_u8(vld1q_u8(block + 16 * (size_t)quad)));
}

INLINE void sha1_blocks(uint32_t state[][8], const uint8_t *const blocks[], int ways)
{
    uint32x4_t abcd[PAIR], quads[PAIR][4];
    uint32_t e[PAIR];
    EACH_WAY
    {
        abcd[way] = vld1q_u32(state[way]);
        e[way] = state[way][4];
    }
    UNROLLED for (int quad = 0; quad < 20; quad++)
    {
        EACH_WAY
        {
            int round = quad / 5;
            QUAD(0) = quad < 4 ? load_quad(blocks[way], quad)
                               : vsha1su1q_u32(vsha1su0q_u32(QUAD(4), QUAD(3), QUAD(2)), QUAD(1));
            uint32x4_t words = QUAD(0) + sha1_constants[round];
            uint32_t next_e = vsha1h_u32(abcd[way][0]);
            abcd[way] = round == 0   ? vsha1cq_u32(abcd[way], e[way], words)
                        : round == 2 ? vsha1mq_u32(abcd[way], e[way], words)
                                     : vsha1pq_u32(abcd[way], e[way], words);
            e[way] = next_e;
        }
    }
    EACH_WAY
    {
        vst1q_u32(state[way], vld1q_u32(state[way]) + abcd[way]);
        state[way][4] += e[way];
    }
}

INLINE void sha256_blocks(uint32_t state[][8], const uint8_t *const blocks[], int ways)
{
    uint32x4_t abcd[PAIR], efgh[PAIR], quads[PAIR][4];
    EACH_WAY
    {
        abcd[way] = vld1q_u32(state[way]);
        efgh[way] = vld1q_u32(state[way] + 4);
    }
    UNROLLED for (int quad = 0; quad < 16; quad++)
    {
        EACH_WAY
        {
            QUAD(0) = quad < 4
                          ? load_quad(blocks[way], quad)
                          : vsha256su1q_u32(vsha256su0q_u32(QUAD(4), QUAD(3)), QUAD(2), QUAD(1));
            uint32x4_t words = QUAD(0) + vld1q_u32(sha256_constants + 4 * (size_t)quad);
            uint32x4_t next_abcd = vsha256hq_u32(abcd[way], efgh[way], words);
            efgh[way] = vsha256h2q_u32(efgh[way], abcd[way], words);
            abcd[way] = next_abcd;
        }
    }
    EACH_WAY
    {
        vst1q_u32(state[way], vld1q_u32(state[way]) + abcd[way]);
        vst1q_u32(state[way] + 4, vld1q_u32(state[way] + 4) + efgh[way]);
    }
}

INLINE void add_blocks_by_instruction(enum hash hash, uint32_t state[][8],
                                      const uint8_t *const blocks[], int ways)
{
    if (hash == HASH_SHA1)
        sha1_blocks(state, blocks, ways);
    else
        sha256_blocks(state, blocks, ways);
}

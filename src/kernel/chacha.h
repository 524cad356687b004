/* ChaCha12 with a 64-bit counter and a 64-bit nonce, one block in each lane. */
#include "kernel/lanes.h"

enum { CHACHA_ROUNDS = 12 };

#define ROTATED_BYTES(lane, bytes)                                                                 \
    4 * (lane) + (4 - (bytes)) % 4, 4 * (lane) + (5 - (bytes)) % 4,                                \
        4 * (lane) + (6 - (bytes)) % 4, 4 * (lane) + (7 - (bytes)) % 4

INLINE lanes chacha_rotate(lanes value, int bits)
{
#if defined(TIER_AVX2) || defined(TIER_NEON)
    /* These have no rotation, but one shuffle moves whole bytes. */
    if (bits == 8)
        return (lanes)SHUFFLE(lane_bytes, value, value, EACH_LANE(ROTATED_BYTES, 1));
    if (bits == 16)
        return (lanes)SHUFFLE(lane_bytes, value, value, EACH_LANE(ROTATED_BYTES, 2));
#endif
    return ROTATE(value, bits);
}

/* Four quarter rounds, step by step together, so that independent work stands side by side. `slant`
 * is 0 for the columns and 1 for the diagonals. */
INLINE void chacha_round(lanes x[16], int slant)
{
    static const int rotations[4] = {16, 12, 8, 7};
    UNROLLED for (int step = 0; step < 4; step++)
    {
        UNROLLED for (int a = 0; a < 4; a++)
        {
            int b = 4 + (a + slant) % 4, c = 8 + (a + 2 * slant) % 4, d = 12 + (a + 3 * slant) % 4;
            int sum = step % 2 ? c : a, term = step % 2 ? d : b, turned = step % 2 ? b : d;
            x[sum] += x[term];
            x[turned] = chacha_rotate(x[turned] ^ x[sum], rotations[step]);
        }
    }
}

#define LANE_NUMBER(lane, unused) (lane)
INLINE lanes chacha_input(const uint32_t input[16], int word, size_t block)
{
    if (word == 12)
        return (lanes){EACH_LANE(LANE_NUMBER, 0)} + (uint32_t)block;
    return broadcast(input[word]);
}

static void keystream(void *out, size_t groups, const uint8_t key[KEY_SIZE], uint64_t nonce,
                      const struct bitmask *bitmask)
{
    uint32_t input[16] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
    memcpy(input + 4, key, KEY_SIZE);
    input[14] = (uint32_t)nonce;
    input[15] = (uint32_t)(nonce >> 32);

    for (size_t block = 0; block < groups * GROUP_BLOCKS; block += LANES) {
        lanes x[16];
        UNROLLED for (int word = 0; word < 16; word++) x[word] = chacha_input(input, word, block);
        UNROLLED for (int round = 0; round < CHACHA_ROUNDS; round += 2)
        {
            chacha_round(x, 0);
            chacha_round(x, 1);
        }
        uint8_t *to = (uint8_t *)out + block / GROUP_BLOCKS * GROUP_SIZE + block % GROUP_BLOCKS * 4;
        lanes keep = repeat_id(&bitmask->keep), set = repeat_id(&bitmask->set);
        UNROLLED for (int word = 0; word < 16; word++, to += GROUP_SIZE / 16)
            store_lanes(to, ((x[word] + chacha_input(input, word, block)) & keep) | set);
    }
    wipe(input, sizeof input);
}

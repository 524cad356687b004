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

INLINE void quarter_round(lanes x[16], int a, int b, int c, int d)
{
    x[a] += x[b];
    x[d] = chacha_rotate(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = chacha_rotate(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = chacha_rotate(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = chacha_rotate(x[b] ^ x[c], 7);
}

#define LANE_NUMBER(lane, unused) (lane)
INLINE lanes chacha_input(const uint32_t input[16], int word, size_t block)
{
    if (word == 12)
        return (lanes){EACH_LANE(LANE_NUMBER, 0)} + (uint32_t)block;
    return broadcast(input[word]);
}

static void keystream(void *out, size_t groups, const uint8_t key[KEY_SIZE], uint64_t nonce,
                      const struct stencil *stencil)
{
    uint32_t input[16] = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
    memcpy(input + 4, key, KEY_SIZE);
    input[14] = (uint32_t)nonce;
    input[15] = (uint32_t)(nonce >> 32);

    for (size_t block = 0; block < groups * GROUP_BLOCKS; block += LANES) {
        lanes x[16];
        UNROLLED for (int word = 0; word < 16; word++) x[word] = chacha_input(input, word, block);
        for (int round = 0; round < CHACHA_ROUNDS; round += 2) {
            UNROLLED for (int i = 0; i < 4; i++) quarter_round(x, i, 4 + i, 8 + i, 12 + i);
            UNROLLED for (int i = 0; i < 4; i++)
                quarter_round(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
        }
        uint8_t *to = (uint8_t *)out + block / GROUP_BLOCKS * GROUP_SIZE + block % GROUP_BLOCKS * 4;
        lanes keep = repeat_id(&stencil->keep), set = repeat_id(&stencil->set);
        UNROLLED for (int word = 0; word < 16; word++, to += GROUP_SIZE / 16)
            store_lanes(to, ((x[word] + chacha_input(input, word, block)) & keep) | set);
    }
    wipe(input, sizeof input);
}

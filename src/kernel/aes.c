/* AES-256 (FIPS 197) in counter mode, by the processor's instructions.
 *
 * A round is one instruction, which takes several cycles, but the processor can start two in each.
 * So eight registers of blocks go through each round together. On x86 only VAES, with two blocks to
 * a register, is used: at one block AES is no faster than ChaCha12 in AVX2. */
#ifdef __x86_64__
#define TIER_TARGET "avx2,aes,vaes"
#define LANES 8
#elif defined(__AARCH64EL__)
#define TIER_TARGET "+crypto"
#define LANES 4
#endif
#include "kernel/target.h"

#ifdef HAS_CRYPTO_INSTRUCTIONS
BEGIN_TARGET
#include "kernel/lanes.h"

enum { ROUNDS = 14, REGISTERS = 8, BLOCKS_PER_REGISTER = LANES / 4 };

/* The two processors cut the cipher into instructions at different points. */
#ifdef __x86_64__
INLINE lanes middle_round(lanes blocks, const lanes *keys, int round)
{
    return (lanes)_mm256_aesenc_epi128((__m256i)(round == 1 ? blocks ^ keys[0] : blocks),
                                       (__m256i)keys[round]);
}

INLINE lanes substitute_and_shift(lanes blocks, lanes key_after)
{
    return (lanes)_mm256_aesenclast_epi128((__m256i)blocks, (__m256i)key_after);
}

INLINE lanes last_round(lanes blocks, const lanes *keys)
{
    return substitute_and_shift(blocks, keys[ROUNDS]);
}
#else
INLINE lanes middle_round(lanes blocks, const lanes *keys, int round)
{
    return (lanes)vaesmcq_u8(vaeseq_u8((uint8x16_t)blocks, (uint8x16_t)keys[round - 1]));
}

INLINE lanes substitute_and_shift(lanes blocks, lanes key_after)
{
    return (lanes)vaeseq_u8((uint8x16_t)blocks, vdupq_n_u8(0)) ^ key_after;
}

INLINE lanes last_round(lanes blocks, const lanes *keys)
{
    return substitute_and_shift(blocks ^ keys[ROUNDS - 1], keys[ROUNDS]);
}
#endif

/* Shuffles within each block. The second operand is zeros. */
#define LAST_WORD(lane, unused) ((lane) | 3)
#define WORD_BEFORE(lane, distance) ((lane) % 4 < (distance) ? LANES : (lane) - (distance))

static void expand_key(lanes keys[ROUNDS + 1], const uint8_t key[KEY_SIZE])
{
    const lanes zeros = {0};
    keys[0] = repeat_id((const uuidkit_id *)key);
    keys[1] = repeat_id((const uuidkit_id *)key + 1);
    UNROLLED for (int i = 2; i <= ROUNDS; i++)
    {
        /* With one word in all four columns, shifting the rows changes nothing. */
        lanes word = SHUFFLE(lanes, keys[i - 1], zeros, EACH_LANE(LAST_WORD, 0));
        lanes sums = keys[i - 2];
        sums ^= SHUFFLE(lanes, sums, zeros, EACH_LANE(WORD_BEFORE, 1));
        sums ^= SHUFFLE(lanes, sums, zeros, EACH_LANE(WORD_BEFORE, 2));
        keys[i] = i % 2 ? substitute_and_shift(word, sums)
                        : substitute_and_shift(ROTATE(word, 24), sums ^ 1U << (i / 2 - 1));
    }
}

#define FIRST_BLOCKS(lane, nonce)                                                                  \
    ((lane) % 4 < 2 ? ((lane) % 4 == 0) * ((lane) / 4) : (uint32_t)((nonce) >> (lane) % 2 * 32))
#define NEXT_BLOCKS(lane, unused) ((lane) % 4 == 0 ? BLOCKS_PER_REGISTER : 0)

void uk_aes_keystream(void *out, size_t groups, const uint8_t key[KEY_SIZE], uint64_t nonce,
                      const struct bitmask *bitmask)
{
    lanes keys[ROUNDS + 1], counters = {EACH_LANE(FIRST_BLOCKS, nonce)};
    const lanes keep = repeat_id(&bitmask->keep), set = repeat_id(&bitmask->set);
    expand_key(keys, key);
    for (uint8_t *to = out, *end = to + groups * GROUP_SIZE; to < end;) {
        lanes blocks[REGISTERS];
        UNROLLED for (int i = 0; i < REGISTERS; i++)
        {
            blocks[i] = counters;
            counters += (lanes){EACH_LANE(NEXT_BLOCKS, 0)};
        }
        /* Or the compiler would copy the keys to where they are not wiped. */
        __asm__ volatile("" : : "r"(keys) : "memory");
        UNROLLED for (int round = 1; round < ROUNDS; round++)
            UNROLLED for (int i = 0; i < REGISTERS; i++) blocks[i] =
                middle_round(blocks[i], keys, round);
        UNROLLED for (int i = 0; i < REGISTERS; i++, to += sizeof(lanes))
            store_lanes(to, (last_round(blocks[i], keys) & keep) | set);
    }
    wipe(keys, sizeof keys);
}

END_TARGET
#endif

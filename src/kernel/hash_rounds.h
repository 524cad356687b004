/* The compression functions, written once for plain words and for vectors. Before including it,
 * define WORD, the type; IS_SCALAR; NAMED(name); and
 * SETTLE(word), which stops the compiler from reordering a sum.
 *
 * The steps are unrolled, so the state's roles rotate by index and nothing is moved. */
#include "kernel/hash_message.h"

#define ROLE(role) state[way][(unsigned)((role) + 80 - step) % (unsigned)state_words(hash)]
#define EARLIER(steps) words[way][(step + 16 - (steps)) % 16]
#define CHOOSE(x, y, z) ((z) ^ ((x) & ((y) ^ (z))))
#define MAJORITY(x, y, z) (((x) & (y)) | ((z) & ((x) | (y))))

INLINE void NAMED(md5_step)(WORD state[][8], WORD words[][16], const uint32_t *constants, int way,
                            int step)
{
    static const uint8_t shifts[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    static const uint8_t first_word[4] = {0, 1, 5, 0}, word_stride[4] = {1, 5, 3, 7};
    const enum hash hash = HASH_MD5;
    int round = step / 16;
    WORD b = ROLE(1), c = ROLE(2), d = ROLE(3);
    WORD sum = ROLE(0) + constants[step] +
               words[way][(first_word[round] + word_stride[round] * step) % 16];
    /* Speed is bound by the chain through b, so all that does not need b is added first. */
    if (round == 1 && IS_SCALAR)
        sum += c & ~d;
    SETTLE(sum);
    if (round == 0)
        sum += CHOOSE(b, c, d);
    else if (round == 1)
        sum += IS_SCALAR ? b & d : CHOOSE(d, b, c);
    else if (round == 2)
        sum += b ^ (c ^ d);
    else
        sum += c ^ (b | ~d);
    ROLE(0) = b + ROTATE(sum, shifts[round][step % 4]);
}

INLINE void NAMED(sha1_step)(WORD state[][8], WORD words[][16], const uint32_t *constants, int way,
                             int step)
{
    const enum hash hash = HASH_SHA1;
    int round = step / 20;
    if (step >= 16) {
        WORD mixed = EARLIER(3) ^ EARLIER(8) ^ EARLIER(14) ^ EARLIER(16);
        EARLIER(0) = ROTATE(mixed, 1);
    }
    WORD a = ROLE(0), b = ROLE(1), c = ROLE(2), d = ROLE(3);
    WORD sum = ROLE(4) + constants[round] + EARLIER(0) +
               (round == 0   ? CHOOSE(b, c, d)
                : round == 2 ? MAJORITY(b, c, d)
                             : b ^ c ^ d);
    SETTLE(sum);
    ROLE(4) = sum + ROTATE(a, 5);
    ROLE(1) = ROTATE(b, 30);
}

INLINE void NAMED(sha256_step)(WORD state[][8], WORD words[][16], const uint32_t *constants,
                               int way, int step)
{
    const enum hash hash = HASH_SHA256;
    if (step >= 16) {
        WORD x = EARLIER(15), y = EARLIER(2);
        EARLIER(0) += EARLIER(7) + (ROTATE(x, 25) ^ ROTATE(x, 14) ^ x >> 3) +
                      (ROTATE(y, 15) ^ ROTATE(y, 13) ^ y >> 10);
    }
    WORD a = ROLE(0), e = ROLE(4);
    WORD sum = ROLE(7) + constants[step] + EARLIER(0) + CHOOSE(e, ROLE(5), ROLE(6)) +
               (ROTATE(e, 26) ^ ROTATE(e, 21) ^ ROTATE(e, 7));
    ROLE(3) += sum;
    ROLE(7) = sum + MAJORITY(a, ROLE(1), ROLE(2)) + (ROTATE(a, 30) ^ ROTATE(a, 19) ^ ROTATE(a, 10));
}

/* Adds one block of each message to its state. `words` is used up. */
INLINE void NAMED(compress)(enum hash hash, WORD total[][8], WORD words[][16], int ways)
{
    const int steps = hash == HASH_SHA1 ? 80 : 64;
    const uint32_t *constants = hash == HASH_MD5    ? md5_constants
                                : hash == HASH_SHA1 ? sha1_constants
                                                    : sha256_constants;
    if (!IS_SCALAR) /* so that GCC loads each, and does not build it from an integer register */
        __asm__("" : "+r"(constants));
    WORD state[PAIR][8];
    EACH_WAY
    UNROLLED for (int i = 0; i < state_words(hash); i++) state[way][i] = total[way][i];
    UNROLLED for (int step = 0; step < steps; step++)
    {
        EACH_WAY
        {
            if (hash == HASH_MD5)
                NAMED(md5_step)(state, words, constants, way, step);
            else if (hash == HASH_SHA1)
                NAMED(sha1_step)(state, words, constants, way, step);
            else
                NAMED(sha256_step)(state, words, constants, way, step);
        }
    }
    EACH_WAY
    UNROLLED for (int i = 0; i < state_words(hash); i++) total[way][i] += state[way][i];
}

#undef WORD
#undef IS_SCALAR
#undef NAMED
#undef SETTLE

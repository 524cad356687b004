/* What MD5 (RFC 1321), SHA-1 and SHA-256 (FIPS 180-4) share: constants, and the padded blocks of a
 * namespace followed by a name. */
#ifndef UUIDKIT_KERNEL_HASH_MESSAGE_H
#define UUIDKIT_KERNEL_HASH_MESSAGE_H

#include "kernel/lanes.h"

enum { BLOCK_SIZE = 64, NS_SIZE = sizeof(uuidkit_id), LENGTH_SIZE = 8 };

/* Each step of a hash waits for the last, so two messages are interleaved where that fills gaps. */
enum { PAIR = 2 };
/* The bound is a constant, since Clang unrolls a loop before it learns `ways`. */
#define EACH_WAY UNROLLED for (int way = 0; way < PAIR; way++) if (way < ways)

static const uint32_t md5_constants[64] = {
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};

static const uint32_t sha1_constants[4] = {0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6};

static const uint32_t sha256_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

INLINE int state_words(enum hash hash)
{
    return hash == HASH_MD5 ? 4 : hash == HASH_SHA1 ? 5 : 8;
}

INLINE uint32_t initial_state(enum hash hash, int word)
{
    static const uint32_t md5_and_sha1[8] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476,
                                             0xc3d2e1f0};
    static const uint32_t sha256[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                       0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    return hash == HASH_SHA256 ? sha256[word] : md5_and_sha1[word];
}

/* MD5's words are little-endian, and SHA's big-endian. */
INLINE bool swaps_bytes(enum hash hash)
{
    return (hash == HASH_MD5) != IS_LITTLE_ENDIAN;
}

/* The number, from 0, of the block in which the message ends. */
INLINE size_t last_block(size_t length)
{
    return (NS_SIZE + length + LENGTH_SIZE) / BLOCK_SIZE;
}

INLINE bool is_last_block(size_t length, size_t offset)
{
    return NS_SIZE + length + 1 + LENGTH_SIZE <= offset + BLOCK_SIZE;
}

/* The message's length in bits, as its last eight bytes hold it. */
INLINE uint64_t length_field(enum hash hash, size_t length)
{
    uint64_t bits = ((uint64_t)length + NS_SIZE) * 8;
    return swaps_bytes(hash) ? __builtin_bswap64(bits) : bits;
}

#ifdef TIER_AVX512
/* Stores the block at `offset` in the padded message. A masked load reads no byte outside the name,
 * and needs no branch on its length. */
INLINE void fill_block(uint8_t block[BLOCK_SIZE], enum hash hash, const uuidkit_id *ns,
                       const uint8_t *name, size_t length, size_t offset)
{
    int64_t left = (int64_t)(NS_SIZE + length - offset);
    uint64_t end = (uint64_t)left < BLOCK_SIZE ? UINT64_C(1) << left : 0;
    uint64_t in_name = left < 0 ? 0 : end - 1;
    __m512i bytes = _mm512_maskz_mov_epi8(end, _mm512_set1_epi8((char)0x80));
    if (offset == 0) {
        in_name &= ~UINT64_C(0xffff);
        bytes = _mm512_inserti32x4(bytes, _mm_loadu_si128((const void *)ns), 0);
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, it would lie before the name
    bytes = _mm512_mask_loadu_epi8(bytes, in_name, (void *)((uintptr_t)name + offset - NS_SIZE));
    if (is_last_block(length, offset))
        bytes = _mm512_mask_set1_epi64(bytes, 0x80, (long long)length_field(hash, length));
    _mm512_storeu_si512(block, bytes);
}
#else
INLINE uint64_t load_little32(const uint8_t *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return IS_LITTLE_ENDIAN ? value : __builtin_bswap32(value);
}

/* Returns the 8 bytes at `at` in a name that is followed by 0x80 and zeros. */
INLINE uint64_t padded_word(const uint8_t *name, size_t length, size_t at)
{
    if (at > length)
        return 0;
    uint64_t word;
    size_t left = length - at;
    if (left >= 8) {
        memcpy(&word, name + at, sizeof word);
        return word;
    }
    word = UINT64_C(0x80) << 8 * left;
    if (left >= 4)
        word |= load_little32(name + at) | load_little32(name + length - 4) << 8 * (left - 4);
    else if (left > 0)
        word |= name[at] | (uint64_t)name[at + left / 2] << 8 * (left / 2) |
                (uint64_t)name[length - 1] << 8 * (left - 1);
    return IS_LITTLE_ENDIAN ? word : __builtin_bswap64(word);
}

/* Stores the block at `offset` in the padded message. Each 16 bytes are stored at once, because a
 * load that spans several recent stores stalls for as long as the SHA instructions take. */
INLINE void fill_block(uint8_t block[BLOCK_SIZE], enum hash hash, const uuidkit_id *ns,
                       const uint8_t *name, size_t length, size_t offset)
{
    UNROLLED for (size_t place = 0; place < BLOCK_SIZE; place += 16)
    {
        uint64_t __attribute__((vector_size(16))) words;
        size_t at = offset + place - NS_SIZE;
        if (offset + place == 0) {
            memcpy(&words, ns, sizeof words);
        } else if (at + sizeof words <= length) {
            memcpy(&words, name + at, sizeof words);
        } else {
            bool ends = place == BLOCK_SIZE - 16 && is_last_block(length, offset);
            words = (__typeof__(words)){padded_word(name, length, at),
                                        ends ? length_field(hash, length)
                                             : padded_word(name, length, at + 8)};
        }
        memcpy(block + place, &words, sizeof words);
    }
}
#endif

#endif

/* Hashing one name, or a pair. */
#include "kernel/hash_message.h"

#define WORD uint32_t
#define IS_SCALAR true
#define NAMED(name) name##_word
#define SETTLE(word) __asm__("" : "+r"(word))
#include "kernel/hash_rounds.h"

#if defined(TIER_X86)
#define HAS_SHA_INSTRUCTIONS
#include "kernel/hash_x86.h"
#elif defined(TIER_NEON) && defined(HAS_CRYPTO_INSTRUCTIONS)
#define HAS_SHA_INSTRUCTIONS
#include "kernel/hash_arm.h"
#endif

INLINE uint32_t hash_order(enum hash hash, uint32_t word)
{
    return swaps_bytes(hash) ? __builtin_bswap32(word) : word;
}

/* Adds a block of each of `ways` messages to its state. */
typedef void add_function(enum hash hash, uint32_t state[][8], const uint8_t *const blocks[],
                          int ways);

INLINE void add_blocks(enum hash hash, uint32_t state[][8], const uint8_t *const blocks[], int ways)
{
    uint32_t words[PAIR][16];
    EACH_WAY
    {
        UNROLLED for (size_t i = 0; i < 16; i++)
        {
            memcpy(&words[way][i], blocks[way] + 4 * i, 4);
            words[way][i] = hash_order(hash, words[way][i]);
        }
    }
    compress_word(hash, state, words, ways);
}

/* Returns the block at `offset`: in the name itself, or else in `padded`. */
INLINE const uint8_t *block_at(uint8_t padded[BLOCK_SIZE], enum hash hash, const uuidkit_id *ns,
                               uuidkit_name name, size_t offset)
{
    if (offset > 0 && offset + BLOCK_SIZE <= NS_SIZE + name.length)
        return (const uint8_t *)name.bytes + offset - NS_SIZE;
    fill_block(padded, hash, ns, name.bytes, name.length, offset);
    return padded;
}

INLINE void store_digest(uuidkit_id *out, enum hash hash, const uint32_t state[8],
                         const struct bitmask *bitmask)
{
    uint32_t __attribute__((vector_size(16))) keep, set,
        digest = {hash_order(hash, state[0]), hash_order(hash, state[1]),
                  hash_order(hash, state[2]), hash_order(hash, state[3])};
    memcpy(&keep, &bitmask->keep, sizeof keep);
    memcpy(&set, &bitmask->set, sizeof set);
    digest = (digest & keep) | set;
    memcpy(out, &digest, sizeof digest);
}

/* Hashes `ways` names that have the same number of blocks. */
INLINE void hash_together(enum hash hash, add_function *add, uuidkit_id *out, const uuidkit_id *ns,
                          const uuidkit_name *names, int ways, const struct bitmask *bitmask)
{
    uint32_t state[PAIR][8];
    EACH_WAY
    UNROLLED for (int i = 0; i < 8; i++) state[way][i] = initial_state(hash, i);
    for (size_t offset = 0;; offset += BLOCK_SIZE) {
        _Alignas(64) uint8_t padded[PAIR][BLOCK_SIZE];
        const uint8_t *blocks[PAIR];
        EACH_WAY
        blocks[way] = block_at(padded[way], hash, ns, names[way], offset);
        add(hash, state, blocks, ways);
        if (is_last_block(names[0].length, offset))
            break;
    }
    EACH_WAY
    store_digest(&out[way], hash, state[way], bitmask);
}

#define DEFINE_HASH_ONE(function, hash, add)                                                       \
    NOINLINE static void function(uuidkit_id *out, const uuidkit_id *ns, const void *name,         \
                                  size_t length, const struct bitmask *bitmask)                    \
    {                                                                                              \
        hash_together(hash, add, out, ns, &(uuidkit_name){name, length}, 1, bitmask);              \
    }

DEFINE_HASH_ONE(md5_one, HASH_MD5, add_blocks)
DEFINE_HASH_ONE(sha1_one, HASH_SHA1, add_blocks)
DEFINE_HASH_ONE(sha256_one, HASH_SHA256, add_blocks)
#ifdef HAS_SHA_INSTRUCTIONS
DEFINE_HASH_ONE(sha1_one_by_instruction, HASH_SHA1, add_blocks_by_instruction)
DEFINE_HASH_ONE(sha256_one_by_instruction, HASH_SHA256, add_blocks_by_instruction)
#endif

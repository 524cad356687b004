/* Hashing one name. */
#include "kernel/hash_message.h"

#define WORD uint32_t
#define WAYS 1
#define NAMED(name) name##_word
#define SETTLE(word) __asm__("" : "+r"(word))
#include "kernel/hash_rounds.h"

#ifdef TIER_X86
#include "kernel/hash_x86.h"
#endif

INLINE uint32_t hash_order(enum hash hash, uint32_t word)
{
    return swaps_bytes(hash) ? __builtin_bswap32(word) : word;
}

INLINE void add_block(enum hash hash, uint32_t state[8], const uint8_t block[BLOCK_SIZE])
{
    uint32_t words[1][16];
    UNROLLED for (size_t i = 0; i < 16; i++)
    {
        memcpy(&words[0][i], block + 4 * i, 4);
        words[0][i] = hash_order(hash, words[0][i]);
    }
    compress_word(hash, (uint32_t(*)[8])state, words);
}

typedef uint32_t id_words __attribute__((vector_size(16)));

INLINE void hash_one(enum hash hash, void (*add)(enum hash, uint32_t *, const uint8_t *),
                     uuidkit_id *out, const uuidkit_id *ns, const uint8_t *name, size_t length,
                     const struct bitmask *bitmask)
{
    uint32_t state[8];
    UNROLLED for (int i = 0; i < 8; i++) state[i] = initial_state(hash, i);
    for (size_t offset = 0;; offset += BLOCK_SIZE) {
        _Alignas(64) uint8_t padded[BLOCK_SIZE];
        const uint8_t *block = padded;
        if (offset > 0 && offset + BLOCK_SIZE <= NS_SIZE + length)
            block = name + offset - NS_SIZE;
        else
            fill_block(padded, hash, ns, name, length, offset);
        add(hash, state, block);
        if (is_last_block(length, offset))
            break;
    }
    id_words digest = {hash_order(hash, state[0]), hash_order(hash, state[1]),
                       hash_order(hash, state[2]), hash_order(hash, state[3])};
    id_words keep, set;
    memcpy(&keep, &bitmask->keep, sizeof keep);
    memcpy(&set, &bitmask->set, sizeof set);
    digest = (digest & keep) | set;
    memcpy(out, &digest, sizeof digest);
}

#define DEFINE_HASH_ONE(function, hash, add)                                                       \
    NOINLINE static void function(uuidkit_id *out, const uuidkit_id *ns, const void *name,         \
                                  size_t length, const struct bitmask *bitmask)                    \
    {                                                                                              \
        hash_one(hash, add, out, ns, name, length, bitmask);                                       \
    }

DEFINE_HASH_ONE(md5_one, HASH_MD5, add_block)
DEFINE_HASH_ONE(sha1_one, HASH_SHA1, add_block)
DEFINE_HASH_ONE(sha256_one, HASH_SHA256, add_block)
#ifdef HAS_SHA_INSTRUCTIONS
DEFINE_HASH_ONE(sha1_one_by_instruction, HASH_SHA1, add_block_by_instruction)
DEFINE_HASH_ONE(sha256_one_by_instruction, HASH_SHA256, add_block_by_instruction)
#endif

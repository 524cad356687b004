/* Hashing a batch of names: in lanes where that is quicker, else one at a time. */
#include "kernel/hash_one.h"

struct name_batch {
    uuidkit_id *out;
    uuidkit_id ns; /* a copy, since the caller's may be among the outputs */
    const uuidkit_name *names;
    size_t count;
    const struct bitmask *bitmask;
};

#if defined(TIER_X86) || defined(TIER_NEON)
#include "kernel/hash_lanes.h"
#define HASHED_IN_LANES(in_lanes, batch, fewest, one)                                              \
    ((fewest) <= SLOTS && (batch).count >= (fewest) && (in_lanes(&(batch), fewest, one), true))
#else
/* Lanes that are emulated, or that lack a rotation and a byte shuffle, gain nothing for SHA. */
#define HASHED_IN_LANES(in_lanes, batch, fewest, one) false
#endif

/* `fewest` is how many calls of `one` take as long as a pass over all the lanes. */
#define DEFINE_HASH_MANY(function, one, in_lanes, fewest)                                          \
    static void function(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names,         \
                         size_t count, const struct bitmask *bitmask)                              \
    {                                                                                              \
        const struct name_batch batch = {out, *ns, names, count, bitmask};                         \
        if (!HASHED_IN_LANES(in_lanes, batch, fewest, one))                                        \
            for (size_t i = 0; i < count; i++)                                                     \
                one(&out[i], &batch.ns, names[i].bytes, names[i].length, bitmask);                 \
    }

DEFINE_HASH_MANY(md5_many, md5_one, md5_in_lanes, 4)
DEFINE_HASH_MANY(sha1_many, sha1_one, sha1_in_lanes, 4)
DEFINE_HASH_MANY(sha256_many, sha256_one, sha256_in_lanes, LANES == 16 ? 4 : 8)

/* One message leaves the SHA unit idle for half of the time, waiting for its own last step. Two
 * fill it, and are then faster than eight lanes, though not than sixteen. */
#define DEFINE_HASH_IN_PAIRS(function, one, hash)                                                  \
    static void function(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names,         \
                         size_t count, const struct bitmask *bitmask)                              \
    {                                                                                              \
        hash_in_pairs(hash, &(struct name_batch){out, *ns, names, count, bitmask}, one);           \
    }

#if defined(TIER_AVX512)
DEFINE_HASH_MANY(sha1_many_by_instruction, sha1_one_by_instruction, sha1_in_lanes, 10)
DEFINE_HASH_MANY(sha256_many_by_instruction, sha256_one_by_instruction, sha256_in_lanes, 17)
#elif defined(HAS_SHA_INSTRUCTIONS)
INLINE void hash_in_pairs(enum hash hash, const struct name_batch *batch, hash_one_function *one)
{
    for (size_t i = 0; i < batch->count;) {
        const uuidkit_name *names = &batch->names[i];
        if (i + 1 < batch->count && last_block(names[0].length) == last_block(names[1].length)) {
            hash_together(hash, add_blocks_by_instruction, &batch->out[i], &batch->ns, names, PAIR,
                          batch->bitmask);
            i += PAIR;
        } else {
            one(&batch->out[i++], &batch->ns, names->bytes, names->length, batch->bitmask);
        }
    }
}

DEFINE_HASH_IN_PAIRS(sha1_many_by_instruction, sha1_one_by_instruction, HASH_SHA1)
DEFINE_HASH_IN_PAIRS(sha256_many_by_instruction, sha256_one_by_instruction, HASH_SHA256)
#endif

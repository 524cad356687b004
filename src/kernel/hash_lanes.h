/* Hashing many names, one in each lane. A lane takes the next name as soon as its own ends, so
 * names of mixed lengths keep every lane busy. */
#include "kernel/hash_message.h"

/* One vector's steps each wait for the last; a second fills the gaps. */
enum { VECTORS = 2, SLOTS = VECTORS * LANES };

#define WORD lanes
#define IS_SCALAR false
#define NAMED(name) name##_lanes
#ifdef TIER_X86
#define SETTLE(word) __asm__("" : "+v"(word))
#else
#define SETTLE(word) (void)(word)
#endif
#include "kernel/hash_rounds.h"

/* Adds a block to each slot's state, starting afresh where `continues` is 0, and stores the id
 * that each slot would have if that block were its last. */
INLINE void advance_slots(enum hash hash, uuidkit_id ids[SLOTS], lanes state[VECTORS][8],
                          uint8_t blocks[SLOTS][BLOCK_SIZE], const uint32_t continues[SLOTS],
                          const struct bitmask *bitmask)
{
    lanes words[VECTORS][16];
    for (size_t way = 0; way < VECTORS; way++) {
        for (size_t word = 0; word < 16; word += LANES) {
            lanes rows[LANES];
            UNROLLED for (size_t lane = 0; lane < LANES; lane++) rows[lane] =
                load_lanes(&blocks[way * LANES + lane][4 * word]);
            transpose(rows, LANES);
            UNROLLED for (size_t i = 0; i < LANES; i++) words[way][word + i] =
                swaps_bytes(hash) ? swap_bytes(rows[i]) : rows[i];
        }
        lanes keep = load_lanes(continues + way * LANES);
        UNROLLED for (int i = 0; i < state_words(hash); i++) state[way][i] =
            (state[way][i] & keep) | (initial_state(hash, i) & ~keep);
    }
    /* The words of two vectors of SHA do not fit in the 16 registers of AVX2. */
    if (hash == HASH_MD5 || LANES != 8)
        compress_lanes(hash, state, words, VECTORS);
    else
        _Pragma("GCC unroll 1") for (size_t way = 0; way < VECTORS; way++)
            compress_lanes(hash, state + way, words + way, 1);
    lanes keep = repeat_id(&bitmask->keep), set = repeat_id(&bitmask->set);
    for (size_t way = 0; way < VECTORS; way++) {
        lanes digest[4];
        UNROLLED for (int i = 0; i < 4; i++) digest[i] =
            swaps_bytes(hash) ? swap_bytes(state[way][i]) : state[way][i];
        transpose(digest, 4);
        UNROLLED for (size_t i = 0; i < 4; i++)
            store_lanes(&ids[way * LANES + i * LANES / 4], (digest[i] & keep) | set);
    }
}

/* Hashes names while at least `fewest` keep the lanes busy, and leaves the stragglers to `one`. */
INLINE void hash_in_lanes(enum hash hash, const struct name_batch *batch, size_t fewest,
                          hash_one_function *one)
{
    const uuidkit_name *names = batch->names;
    const size_t count = batch->count;
    const uuidkit_id ns = batch->ns;
    uuidkit_id *out = batch->out;
    _Alignas(64) uint8_t blocks[SLOTS][BLOCK_SIZE];
    _Alignas(64) uuidkit_id ids[SLOTS];
    _Alignas(64) uint32_t continues[SLOTS] = {0};
    lanes state[VECTORS][8] = {0};
    size_t name_of[SLOTS], offset_of[SLOTS], next = 0;
    uint64_t busy = 0;

    if (count < SLOTS)
        memset(blocks, 0, sizeof blocks);
    while (count - next + (size_t)__builtin_popcountll(busy) >= fewest) {
        uint64_t ending = 0;
        for (uint64_t slots = busy; slots; slots &= slots - 1) {
            int slot = __builtin_ctzll(slots);
            const uuidkit_name *name = &names[name_of[slot]];
            size_t offset = offset_of[slot] += BLOCK_SIZE;
            continues[slot] = UINT32_MAX;
            fill_block(blocks[slot], hash, &ns, name->bytes, name->length, offset);
            ending |= (uint64_t)is_last_block(name->length, offset) << slot;
        }
        uint64_t idle = ~busy & ((UINT64_C(1) << SLOTS) - 1);
        for (; idle && next < count; idle &= idle - 1, next++) {
            int slot = __builtin_ctzll(idle);
            name_of[slot] = next;
            offset_of[slot] = continues[slot] = 0;
            fill_block(blocks[slot], hash, &ns, names[next].bytes, names[next].length, 0);
            ending |= (uint64_t)is_last_block(names[next].length, 0) << slot;
        }
        advance_slots(hash, ids, state, blocks, continues, batch->bitmask);
        busy = ~(idle | ending) & ((UINT64_C(1) << SLOTS) - 1);
        for (; ending; ending &= ending - 1) {
            int slot = __builtin_ctzll(ending);
            out[name_of[slot]] = ids[slot];
        }
    }
    while (busy || next < count) {
        size_t i = busy ? name_of[__builtin_ctzll(busy)] : next++;
        busy &= busy - 1;
        one(&out[i], &ns, names[i].bytes, names[i].length, batch->bitmask);
    }
}

#define DEFINE_HASH_IN_LANES(function, hash)                                                       \
    NOINLINE static void function(const struct name_batch *batch, size_t fewest,                   \
                                  hash_one_function *one)                                          \
    {                                                                                              \
        hash_in_lanes(hash, batch, fewest, one);                                                   \
    }

DEFINE_HASH_IN_LANES(md5_in_lanes, HASH_MD5)
DEFINE_HASH_IN_LANES(sha1_in_lanes, HASH_SHA1)
DEFINE_HASH_IN_LANES(sha256_in_lanes, HASH_SHA256)

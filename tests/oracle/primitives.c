/* Each tier's hashes and keystream against Nettle's, on random input. */
#include <nettle/aes.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha2.h>

#include "core/bitmask.h"
#include "support.h"

/* Nettle's public ChaCha has 20 rounds. Its block function, exported for its own tests, takes any.
 */
void nettle_chacha_block(uint32_t *out, const uint32_t *input,
                         unsigned rounds) __asm__("_nettle_chacha_core");

static uint64_t seed = 3;

TEST(hashes)
{
    enum { COUNT = 400, LONGEST = 5000 };
    static const struct nettle_hash *const oracles[HASH_COUNT] = {&nettle_md5, &nettle_sha1,
                                                                  &nettle_sha256};
    static uint8_t bytes[COUNT + LONGEST];
    const struct kernels *tiers[MAX_TIERS];
    size_t tier_count = uk_usable_kernels(tiers);
    uuidkit_name names[COUNT];
    uuidkit_id ns, want[COUNT], got[COUNT];
    fill_random(bytes, sizeof bytes, &seed);
    fill_random(&ns, sizeof ns, &seed);
    for (size_t i = 0; i < COUNT; i++)
        names[i] = (uuidkit_name){bytes + i, i < 300 ? i : (size_t)(next_random(&seed) % LONGEST)};

    for (int hash = 0; hash < HASH_COUNT; hash++) {
        for (size_t i = 0; i < COUNT; i++) {
            struct sha256_ctx largest_context;
            oracles[hash]->init(&largest_context);
            oracles[hash]->update(&largest_context, sizeof ns, ns.bytes);
            oracles[hash]->update(&largest_context, names[i].length, names[i].bytes);
            oracles[hash]->digest(&largest_context, sizeof want[i], want[i].bytes);
        }
        for (size_t tier = 0; tier < tier_count; tier++) {
            for (size_t i = 0; i < COUNT; i++)
                tiers[tier]->hash[hash](&got[i], &ns, names[i].bytes, names[i].length,
                                        &open_bitmask);
            assert_memory_equal(got, want, sizeof want);
            memset(got, 0, sizeof got);
            tiers[tier]->hash_many[hash](got, &ns, names, COUNT, &open_bitmask);
            assert_memory_equal(got, want, sizeof want);
        }
    }
}

TEST(keystream_is_chacha12)
{
    enum { GROUPS = 5 };
    const struct kernels *tiers[MAX_TIERS];
    size_t tier_count = uk_usable_kernels(tiers);
    for (size_t trial = 0; trial < 20 * tier_count; trial++) {
        uint32_t input[16] = {0}, got[GROUPS][16][GROUP_BLOCKS], want[16];
        uint64_t nonce = next_random(&seed);
        memcpy(input, (char[16]){"expand 32-byte k"}, 16);
        fill_random(input + 4, KEY_SIZE, &seed);
        memcpy(input + 14, &nonce, sizeof nonce);
        tiers[trial % tier_count]->keystream(got, GROUPS, (uint8_t *)(input + 4), nonce,
                                             &open_bitmask);
        for (uint32_t block = 0; block < GROUPS * GROUP_BLOCKS; block++) {
            input[12] = block;
            nettle_chacha_block(want, input, 12);
            for (int word = 0; word < 16; word++)
                assert_int_equal(got[block / GROUP_BLOCKS][word][block % GROUP_BLOCKS], want[word]);
        }
    }
}

TEST(aes_keystream_is_aes256_in_counter_mode)
{
    enum { MOST_GROUPS = 64, GROUP_IDS = GROUP_SIZE / AES_BLOCK_SIZE };
    static uuidkit_id got[MOST_GROUPS * GROUP_IDS];
    const struct kernels *tiers[MAX_TIERS];
    size_t tier_count = uk_usable_kernels(tiers);
    const struct kernels *best = tiers[tier_count - 1];
    if (!best->aes_keystream) {
        print_message("skipped: this processor has no fast AES\n");
        skip();
        return;
    }
    for (size_t groups = 1; groups <= MOST_GROUPS; groups++) {
        uint8_t key[KEY_SIZE];
        uint64_t nonce = next_random(&seed);
        struct bitmask bitmask = open_bitmask;
        struct aes256_ctx oracle;
        fill_random(key, sizeof key, &seed);
        if (groups % 2)
            fill_random(&bitmask, sizeof bitmask, &seed);
        aes256_set_encrypt_key(&oracle, key);
        best->aes_keystream(got, groups, key, nonce, &bitmask);
        for (uint64_t block = 0; block < groups * GROUP_IDS; block++) {
            uuidkit_id want;
            aes256_encrypt(&oracle, sizeof want, want.bytes, (uint8_t *)(uint64_t[]){block, nonce});
            apply_bitmask(&want, &bitmask, want.bytes);
            assert_memory_equal(&got[block], &want, sizeof want);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes),
        cmocka_unit_test(keystream_is_chacha12),
        cmocka_unit_test(aes_keystream_is_aes256_in_counter_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

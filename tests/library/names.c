/* Name-based ids, and comparing and hashing ids. Expected ids are from Python's uuid module. */
#include "support.h"

TEST(any_id_is_a_namespace)
{
    uuidkit_id id = id_from("efca7b02-deaf-dead-d3de-c0ffeec0ffee");
    uuidkit_v5(&id, &id, "a", 1);
    assert_id(&id, "f59bd349-ba54-596a-ac1c-3587d350faeb");
}

TEST(a_name_goes_on_past_a_nul)
{
    uuidkit_id id;
    uuidkit_v5(&id, &uuidkit_namespace_dns, "\x61\x00\xff\x62", 4);
    assert_id(&id, "320e0ad3-b43c-518a-b155-2d6bb74ba856");
}

TEST(a_name_may_be_empty)
{
    uuidkit_id id;
    uuidkit_v5(&id, &uuidkit_namespace_dns, NULL, 0);
    assert_id(&id, "4ebd0208-8328-5d69-8c44-ec50939c0967");
}

TEST(batches_match_single_calls)
{
    enum { COUNT = 100 };
    static const char letters[COUNT] = "any bytes will do";
    uuidkit_name names[COUNT] = {{NULL, 0}};
    for (size_t i = 1; i < COUNT; i++)
        names[i] = (uuidkit_name){letters, i};
    uuidkit_id v3[COUNT], v5[COUNT], sha256[COUNT], one;
    uuidkit_v3_many(v3, &uuidkit_namespace_url, names, COUNT);
    uuidkit_v5_many(v5, &uuidkit_namespace_url, names, COUNT);
    uuidkit_sha256_many(sha256, &uuidkit_namespace_url, names, COUNT);
    uuidkit_v5_many(NULL, &uuidkit_namespace_url, NULL, 0);
    for (size_t i = 0; i < COUNT; i++) {
        uuidkit_v3(&one, &uuidkit_namespace_url, letters, i);
        assert_memory_equal(&one, &v3[i], sizeof one);
        uuidkit_v5(&one, &uuidkit_namespace_url, letters, i);
        assert_memory_equal(&one, &v5[i], sizeof one);
        uuidkit_sha256(&one, &uuidkit_namespace_url, letters, i);
        assert_memory_equal(&one, &sha256[i], sizeof one);
    }
}

TEST(comparison_is_unsigned_at_every_byte)
{
    for (size_t at = 0; at < 16; at++) {
        uuidkit_id low = {{0}}, high = {{0}};
        memset(low.bytes + at, 0xff, 16 - at);
        low.bytes[at] = 0x7f;
        high.bytes[at] = 0x80;
        assert_int_equal(uuidkit_compare(&low, &high), -1);
        assert_int_equal(uuidkit_compare(&high, &low), 1);
        assert_int_equal(uuidkit_compare(&low, &low), 0);
        assert_true(uuidkit_equal(&low, &low));
        assert_false(uuidkit_equal(&high, &uuidkit_nil));
    }
}

TEST(every_bit_of_an_id_flips_half_of_its_hash)
{
    enum { TRIALS = 200 };
    uint64_t seed = 1;
    for (unsigned bit = 0; bit < 128; bit++) {
        int flips = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            uuidkit_id id;
            fill_random(&id, sizeof id, &seed);
            uint64_t before = uuidkit_hash(&id, 0);
            assert_int_not_equal(before, uuidkit_hash(&id, 1));
            id.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            flips += __builtin_popcountll(before ^ uuidkit_hash(&id, 0));
        }
        assert_in_range(flips, 30 * TRIALS, 34 * TRIALS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_id_is_a_namespace),
        cmocka_unit_test(a_name_goes_on_past_a_nul),
        cmocka_unit_test(a_name_may_be_empty),
        cmocka_unit_test(batches_match_single_calls),
        cmocka_unit_test(comparison_is_unsigned_at_every_byte),
        cmocka_unit_test(every_bit_of_an_id_flips_half_of_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Masks and anonymous ids. tests/vectors has their exact values. */
#include "bias.h"

#define V4 "919108f7-52d1-4320-9bac-f847db4148a8"
#define V7 "017f22e2-79b0-7cc3-98c4-dc0c0c07398f"
#define KEY "5d1c7f0e-8b3a-4c62-9e47-a1f06b2d93c8"

TEST(consecutive_ids_are_masked_to_fair_bits_and_back)
{
    enum { COUNT = 1 << 15 };
    static uuidkit_id ids[COUNT], masked[COUNT];
    const uuidkit_id key = id_from(KEY);
    /* The worst case: all but a counter is the same. */
    for (size_t i = 0; i < COUNT; i++) {
        ids[i] = id_from(V7);
        ids[i].bytes[14] = (uint8_t)(i >> 8);
        ids[i].bytes[15] = (uint8_t)i;
    }
    assert_ok(uuidkit_mask_many(masked, NULL, ids, COUNT, &key));
    for (size_t lag = 1; lag <= 256; lag *= 2)
        assert_int_equal(count_fair_bits(masked, COUNT, lag), 122);
    assert_ok(uuidkit_unmask_many(masked, NULL, masked, COUNT, &key));
    assert_memory_equal(masked, ids, sizeof ids);

    assert_ok(uuidkit_v7_many(ids, COUNT));
    assert_ok(uuidkit_mask_many(ids, NULL, ids, COUNT, &key));
    assert_int_equal(count_fair_bits(ids, COUNT, 1), 122);
}

TEST(a_batch_equals_single_calls_whatever_fails_in_it)
{
    enum { COUNT = 200 };
    uuidkit_id ids[COUNT], masked[COUNT], anonymous[COUNT], one;
    uuidkit_status statuses[COUNT];
    const uuidkit_id key = id_from(KEY);
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT; i++) {
        fill_random(&ids[i], sizeof ids[i], &seed);
        assert_ok(uuidkit_from_bytes(
            &ids[i], &(uuidkit_layout){.kind = i % 7 == 3 ? UUIDKIT_KIND_V4 : UUIDKIT_KIND_V7},
            (uuidkit_instant){0}, ids[i].bytes));
    }
    assert_int_equal(uuidkit_mask_many(masked, statuses, ids, COUNT, &key), UUIDKIT_ERROR_KIND);
    assert_ok(uuidkit_anonymize_many(anonymous, ids, COUNT, &key));
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(statuses[i], i % 7 == 3 ? UUIDKIT_ERROR_KIND : UUIDKIT_OK);
        assert_int_equal(uuidkit_mask(&one, &ids[i], &key), statuses[i]);
        assert_memory_equal(&one, &masked[i], sizeof one);
        assert_ok(uuidkit_anonymize(&one, &ids[i], &key));
        assert_memory_equal(&one, &anonymous[i], sizeof one);
    }
}

TEST(a_wrong_kind_or_a_nil_key_leaves_nil)
{
    const uuidkit_id key = id_from(KEY), v4 = id_from(V4), v7 = id_from(V7);
    uuidkit_id out[5] = {key, key, key, key, key};
    assert_int_equal(uuidkit_mask(&out[0], &v4, &key), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_unmask(&out[1], &v7, &key), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_mask(&out[2], &v7, &uuidkit_nil), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_unmask(&out[3], &v4, &uuidkit_nil), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_anonymize(&out[4], &v4, &uuidkit_nil), UUIDKIT_ERROR_ARGUMENT);
    for (size_t i = 0; i < 5; i++)
        assert_nil(&out[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(consecutive_ids_are_masked_to_fair_bits_and_back),
        cmocka_unit_test(a_batch_equals_single_calls_whatever_fails_in_it),
        cmocka_unit_test(a_wrong_kind_or_a_nil_key_leaves_nil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

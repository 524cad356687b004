/* Every example in RFC 9562, made and read back. */
#include "core/bitmask.h"
#include "support.h"

/* Tuesday 2022-02-22 14:22:22 -05:00, the time of appendices A.1, A.5 and A.6. */
static const uuidkit_instant example_time = {1645557742, 0};
static const char example_name[] = "www.example.com";

static void check_gregorian(const uuidkit_layout *layout, const char *expected)
{
    uuidkit_id id;
    assert_ok(uuidkit_from_fields(&id, layout, example_time, 0x33c8, 0x9f6bdeced846));
    assert_id(&id, expected);

    uuidkit_instant time;
    uint32_t clock_seq;
    uint64_t node;
    assert_ok(uuidkit_time(&time, &id));
    assert_ok(uuidkit_clock_seq(&clock_seq, &id));
    assert_ok(uuidkit_node(&node, &id));
    assert_instant(time, example_time.seconds, 0);
    assert_int_equal(clock_seq, 0x33c8);
    assert_int_equal(node, 0x9f6bdeced846);
    assert_int_equal(uuidkit_kind_of(&id), layout->kind);
}

TEST(a1_v1)
{
    check_gregorian(&uuidkit_layout_v1, "c232ab00-9414-11ec-b3c8-9f6bdeced846");
}

TEST(a2_v3)
{
    uuidkit_id id;
    uuidkit_v3(&id, &uuidkit_namespace_dns, example_name, strlen(example_name));
    assert_id(&id, "5df41881-3aed-3515-88a7-2f4a814cf09e");
}

TEST(a3_v4)
{
    uuidkit_id id = id_from("919108f752d133205bacf847db4148a8");
    apply_bitmask(&id, &v4_bitmask, id.bytes);
    assert_id(&id, "919108f7-52d1-4320-9bac-f847db4148a8");
    assert_int_equal(uuidkit_kind_of(&id), UUIDKIT_KIND_V4);
}

TEST(a4_v5)
{
    uuidkit_id id;
    uuidkit_v5(&id, &uuidkit_namespace_dns, example_name, strlen(example_name));
    assert_id(&id, "2ed6657d-e927-568b-95e1-2665a8aea6a2");
}

TEST(a5_v6)
{
    check_gregorian(&uuidkit_layout_v6, "1ec9414c-232a-6b00-b3c8-9f6bdeced846");
    uuidkit_id id = id_from("c232ab00-9414-11ec-b3c8-9f6bdeced846");
    assert_ok(uuidkit_v1_to_v6(&id, &id));
    assert_id(&id, "1ec9414c-232a-6b00-b3c8-9f6bdeced846");
    assert_ok(uuidkit_v6_to_v1(&id, &id));
    assert_id(&id, "c232ab00-9414-11ec-b3c8-9f6bdeced846");
}

TEST(a6_v7)
{
    /* Converting a v4 keeps its tail, which lets the example's random bits in. */
    uuidkit_id id = id_from("00000000-0000-4cc3-98c4-dc0c0c07398f");
    assert_ok(uuidkit_convert(&id, &uuidkit_layout_v7, &id, &example_time));
    assert_id(&id, "017f22e2-79b0-7cc3-98c4-dc0c0c07398f");
    uuidkit_instant time;
    assert_ok(uuidkit_time(&time, &id));
    assert_instant(time, example_time.seconds, 0);
}

TEST(b1_v8)
{
    uuidkit_id id = id_from("2489e9ad2ee20e000ec932d5f69181c0");
    uuidkit_v8(&id, id.bytes);
    assert_id(&id, "2489e9ad-2ee2-8e00-8ec9-32d5f69181c0");
    uuidkit_v8(&id, uuidkit_max.bytes);
    assert_id(&id, "ffffffff-ffff-8fff-bfff-ffffffffffff");
}

TEST(b2_sha256)
{
    uuidkit_id id;
    uuidkit_sha256(&id, &uuidkit_namespace_dns, example_name, strlen(example_name));
    assert_id(&id, "5c146b14-3c52-8afd-938a-375d0df1fbf6");
}

TEST(section_6_2_fraction_of_a_millisecond)
{
    uuidkit_id id = id_made_at(&uuidkit_layout_v7, (uuidkit_instant){example_time.seconds, 456700});
    assert_id_starts(&id, "017f22e2-79b0-774e-");
}

TEST(constants)
{
    assert_id(&uuidkit_nil, "00000000-0000-0000-0000-000000000000");
    assert_id(&uuidkit_max, "ffffffff-ffff-ffff-ffff-ffffffffffff");
    assert_id(&uuidkit_namespace_dns, "6ba7b810-9dad-11d1-80b4-00c04fd430c8");
    assert_id(&uuidkit_namespace_url, "6ba7b811-9dad-11d1-80b4-00c04fd430c8");
    assert_id(&uuidkit_namespace_oid, "6ba7b812-9dad-11d1-80b4-00c04fd430c8");
    assert_id(&uuidkit_namespace_x500, "6ba7b814-9dad-11d1-80b4-00c04fd430c8");
    assert_int_equal(uuidkit_kind_of(&uuidkit_nil), UUIDKIT_KIND_NIL);
    assert_int_equal(uuidkit_kind_of(&uuidkit_max), UUIDKIT_KIND_MAX);
}

TEST(section_4_1_variants)
{
    static const char by_top_digit[] = "NNNNNNNNRRRRMMFF";
    for (unsigned byte = 0; byte < 256; byte++) {
        uuidkit_id id = {{[6] = 0x40, [8] = (uint8_t)byte}};
        assert_int_equal("NRMF"[uuidkit_variant_of(&id)], by_top_digit[byte / 16]);
        assert_int_equal(uuidkit_version(&id), by_top_digit[byte / 16] == 'R' ? 4 : -1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a1_v1),
        cmocka_unit_test(a2_v3),
        cmocka_unit_test(a3_v4),
        cmocka_unit_test(a4_v5),
        cmocka_unit_test(a5_v6),
        cmocka_unit_test(a6_v7),
        cmocka_unit_test(b1_v8),
        cmocka_unit_test(b2_sha256),
        cmocka_unit_test(section_6_2_fraction_of_a_millisecond),
        cmocka_unit_test(constants),
        cmocka_unit_test(section_4_1_variants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

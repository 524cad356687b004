/* Kinds, facts, doubts and batches. tests/vectors has the readings and conversions themselves. */
#include "support.h"

#define V1 "c232ab00-9414-11ec-b3c8-9f6bdeced846"
#define V4_OR_SEQ "21770110-0312-4231-8651-a73194c14014"
#define KINDS(kind) UUIDKIT_KINDS(UUIDKIT_KIND_##kind)

static const uuidkit_instant now = {1791498639, 0}; /* 2026-10-08T22:30:39Z */

static uuidkit_facts facts_of(const char *text)
{
    const uuidkit_id id = id_from(text);
    uuidkit_facts facts = {.size = sizeof facts};
    assert_int_equal(uuidkit_inspect(&facts, 1, &id, UUIDKIT_FORM_CANONICAL, NULL, &now), 1);
    return facts;
}

/* Ids of every version and variant, half of them with a date in front. */
static uuidkit_id any_id(uint64_t *seed)
{
    uuidkit_id id;
    fill_random(&id, sizeof id, seed);
    if (next_random(seed) % 2)
        memcpy(&id, "\x20\x26\x10\x08\x22\x30", 6);
    if (next_random(seed) % 4)
        id.bytes[8] = 0x80 | (id.bytes[8] & 0x3f);
    return id;
}

TEST(the_table_of_kinds_agrees_with_the_calls)
{
    for (uuidkit_kind kind = 0; kind < UUIDKIT_KIND_COUNT; kind++) {
        const uuidkit_layout layout = {.kind = kind};
        const uuidkit_id v1 = id_from(V1);
        uuidkit_id id;
        uuidkit_generator *generator;
        double odds;
        const struct {
            unsigned ability;
            uuidkit_status status;
        } calls[] = {
            {UUIDKIT_CAN_MAKE, uuidkit_new(&id, &layout)},
            {UUIDKIT_CAN_HASH, uuidkit_from_name(&id, kind, &v1, "a", 1)},
            {UUIDKIT_CAN_DATE, uuidkit_at(&id, &layout, now)},
            {UUIDKIT_CAN_REPEAT, uuidkit_from(&id, &layout, now, &v1, "a", 1)},
            {UUIDKIT_CAN_BOUND, uuidkit_floor(&id, &layout, now)},
            {UUIDKIT_CAN_BECOME, uuidkit_change_kind(&id, &layout, &v1, 0, NULL, NULL, NULL)},
            {UUIDKIT_HAS_ODDS, uuidkit_odds(&odds, &layout, 2, 0)},
            {UUIDKIT_HAS_NODE,
             uuidkit_generator_new(
                 &generator, &(uuidkit_generator_options){.layout = layout, .has_node = true})},
        };
        uuidkit_generator_free(generator);
        for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
            assert_int_equal(uuidkit_kinds_with(calls[i].ability) >> kind & 1,
                             calls[i].status == UUIDKIT_OK);
    }
}

TEST(a_list_of_kinds_is_read_or_its_fault_is_pointed_at)
{
    const uuidkit_kinds readable = uuidkit_kinds_with(UUIDKIT_CAN_READ);
    uuidkit_kinds kinds;
    uuidkit_diagnosis why;
    assert_ok(uuidkit_parse_kinds(&kinds, readable, "V4, sha256,other", 16, NULL));
    assert_int_equal(kinds, KINDS(V4) | KINDS(V8) | KINDS(OTHER));
    assert_int_equal(uuidkit_parse_kinds(&kinds, KINDS(V7) | KINDS(SEQ), "v7,v4", 5, &why),
                     UUIDKIT_ERROR_SYNTAX);
    assert_int_equal(why.offset, 3);
    assert_string_equal(why.message, "expected v7 or seq");
    assert_int_equal(uuidkit_parse_kinds(&kinds, readable, "v7,", 3, NULL), UUIDKIT_ERROR_SYNTAX);
}

TEST(fields_cover_every_bit_once)
{
    uint64_t seed = 1;
    for (unsigned round = 0; round < 20000; round++) {
        const uuidkit_id id = any_id(&seed);
        const uuidkit_source source = {.size = sizeof source, .precision = round % 4};
        uuidkit_facts facts[2] = {{.size = sizeof *facts}};
        size_t count = uuidkit_inspect(facts, 2, &id, round % 11, &source, NULL);
        assert_in_range(count, 1, 2);
        for (size_t i = 0; i < count; i++) {
            unsigned bit = 0;
            for (size_t field = 0; field < facts[i].field_count; field++) {
                assert_int_equal(facts[i].fields[field]->first_bit, bit);
                bit += facts[i].fields[field]->bit_count;
            }
            assert_int_equal(bit, 128);
        }
    }
}

TEST(an_absurd_time_is_doubted_and_claims_no_mac)
{
    assert_int_equal(facts_of("065e5a96-172c-771e-8000-bbac546447e1").doubts &
                         ~(unsigned)UUIDKIT_DOUBT_BYTE_ORDER,
                     UUIDKIT_DOUBT_FUTURE);
    const uuidkit_facts bluetooth = facts_of("0000180d-0000-1000-8000-00805f9b34fb");
    assert_true(bluetooth.doubts & UUIDKIT_DOUBT_EARLY && bluetooth.has_time);
    assert_false(bluetooth.exposes_mac);
    const uuidkit_facts dns = facts_of("6ba7b810-9dad-11d1-80b4-00c04fd430c8");
    assert_true(dns.exposes_mac && dns.doubts == 0);
    assert_false(facts_of(V1).exposes_mac);
}

TEST(swapped_bytes_are_explained)
{
    const uuidkit_facts facts = facts_of("63DD0AD3-A111-DD11-B2EB-00005E005301");
    assert_int_equal(facts.doubts, UUIDKIT_DOUBT_BYTE_ORDER);
    assert_int_equal(facts.byte_order, UUIDKIT_ORDER_GUID);
    assert_id(&facts.reordered, "d30add63-11a1-11dd-b2eb-00005e005301");
}

TEST(two_readings_pass_either_filter_and_are_never_converted)
{
    const uuidkit_id id = id_from(V4_OR_SEQ);
    for (uuidkit_form form = UUIDKIT_FORM_CANONICAL; form <= UUIDKIT_FORM_HEX; form++) {
        assert_true(uuidkit_matches(&id, form, NULL, KINDS(V4), NULL, NULL));
        assert_true(uuidkit_matches(&id, form, NULL, 0, &now, NULL));
        assert_false(uuidkit_matches(&id, form, NULL, KINDS(V4), &now, NULL));
        assert_false(uuidkit_matches(&id, form, NULL, 0, NULL, &now));
        assert_false(uuidkit_matches(&id, form, NULL, KINDS(V7), NULL, NULL));
        uuidkit_id out;
        uuidkit_diagnosis why;
        assert_int_equal(uuidkit_change_kind(&out, &uuidkit_layout_v7, &id, form, NULL, &now, &why),
                         UUIDKIT_ERROR_AMBIGUOUS);
        assert_string_equal(why.message, "it could be a v4 or a SeqUUID");
    }
}

TEST(batches_equal_single_calls)
{
    enum { COUNT = 1000 };
    static uuidkit_id ids[COUNT], out[COUNT];
    static uuidkit_instant times[COUNT];
    static uuidkit_status statuses[COUNT], time_statuses[COUNT];
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT; i++)
        out[i] = ids[i] = any_id(&seed);
    assert_int_not_equal(
        uuidkit_change_kind_many(out, statuses, &uuidkit_layout_v7, out, NULL, COUNT, NULL, &now),
        UUIDKIT_OK);
    assert_int_not_equal(uuidkit_time_many(times, time_statuses, ids, NULL, COUNT, NULL),
                         UUIDKIT_OK);
    size_t converted = 0;
    for (size_t i = 0; i < COUNT; i++) {
        uuidkit_id one;
        assert_int_equal(
            uuidkit_change_kind(&one, &uuidkit_layout_v7, &ids[i], 0, NULL, &now, NULL),
            statuses[i]);
        assert_memory_equal(&one, &out[i], sizeof one);
        converted += statuses[i] == UUIDKIT_OK;

        uuidkit_kind kind;
        uuidkit_instant time = {0};
        uuidkit_status status = uuidkit_reading(&kind, &ids[i], 0, NULL, NULL);
        assert_int_equal(status ? status : uuidkit_time_as(&time, &ids[i], kind, NULL),
                         time_statuses[i]);
        assert_instant(times[i], time.seconds, time.nanoseconds);
    }
    assert_true(converted > COUNT / 2);
}

TEST(each_new_id_has_its_own_time)
{
    uuidkit_instant times[] = {{1645557742, 0}, {1645557742, 0}, {0, 1000000}};
    uuidkit_id ids[3];
    assert_ok(uuidkit_at_times(ids, &uuidkit_layout_v7, times, 3));
    assert_id_starts(&ids[1], "017f22e2-79b0-7");
    assert_id_starts(&ids[2], "00000000-0001-7");
    assert_false(uuidkit_equal(&ids[0], &ids[1]));
    times[2].seconds = -1;
    assert_int_equal(uuidkit_at_times(ids, &uuidkit_layout_v7, times, 3), UUIDKIT_ERROR_RANGE);
    assert_nil(&ids[0]);
}

TEST(a_merge_is_found_and_a_repeat_is_not_one)
{
    const uuidkit_id first = id_from("00000001-0000-4000-8000-000000000000");
    const uuidkit_id ids[] = {id_from(V1), first, first,
                              id_from("00000002-0000-4000-8000-000000000000")};
    uuidkit_id out[4];
    size_t pair[2], scratch[8];
    assert_ok(uuidkit_change_kind_many(out, NULL, &uuidkit_layout_v7, ids, NULL, 4, NULL, &now));
    assert_false(uuidkit_find_merged(pair, out, ids, 0, NULL));
    assert_false(uuidkit_find_merged(pair, out, ids, 3, scratch));
    assert_true(uuidkit_find_merged(pair, out, ids, 4, scratch));
    assert_true(pair[0] == 1 && pair[1] == 3);
}

TEST(sizes_are_checked_and_may_be_larger)
{
    const uuidkit_id id = id_from(V4_OR_SEQ);
    uuidkit_kind kind;
    assert_int_equal(uuidkit_reading(&kind, &id, 0, &(uuidkit_source){.kinds = KINDS(V4)}, NULL),
                     UUIDKIT_ERROR_ARGUMENT);
    struct {
        uuidkit_facts facts;
        uint64_t added_later;
    } larger[2] = {{.facts.size = sizeof *larger}};
    assert_int_equal(uuidkit_inspect(&larger->facts, 2, &id, UUIDKIT_FORM_HEX, NULL, NULL), 2);
    assert_true(larger[0].facts.kind == UUIDKIT_KIND_SEQ &&
                larger[1].facts.kind == UUIDKIT_KIND_V4);
}

TEST(a_refusal_names_the_character_or_every_form_that_fits)
{
    static const char *const cases[][2] = {
        {"017f22e2\xe2\x80\x93"
         "79b0-7cc3-98c4-dc0c0c07398f",
         "U+2013, a dash"},
        {"\xe2\x80\x8e" V1, "U+200E, an invisible"},
        {"\xef\xbc\x90"
         "17f22e2-79b0-7cc3-98c4-dc0c0c07398f",
         "U+FF10, a full-width"},
        {"2HCATbPFFQRhakvB2nxrTh", "base58, base58btc, flickr or shortuuid would fit, and other"},
        {"BinData(3,\"AX8i4nmwfMOYxNwMDAc5jw==\")", "byte order"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uuidkit_id id;
        uuidkit_diagnosis why;
        assert_int_equal(uuidkit_decode_any(&id, NULL, cases[i][0], strlen(cases[i][0]), &why),
                         UUIDKIT_ERROR_SYNTAX);
        assert_non_null(strstr(why.message, cases[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_of_kinds_agrees_with_the_calls),
        cmocka_unit_test(a_list_of_kinds_is_read_or_its_fault_is_pointed_at),
        cmocka_unit_test(fields_cover_every_bit_once),
        cmocka_unit_test(an_absurd_time_is_doubted_and_claims_no_mac),
        cmocka_unit_test(swapped_bytes_are_explained),
        cmocka_unit_test(two_readings_pass_either_filter_and_are_never_converted),
        cmocka_unit_test(batches_equal_single_calls),
        cmocka_unit_test(each_new_id_has_its_own_time),
        cmocka_unit_test(a_merge_is_found_and_a_repeat_is_not_one),
        cmocka_unit_test(sizes_are_checked_and_may_be_larger),
        cmocka_unit_test(a_refusal_names_the_character_or_every_form_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

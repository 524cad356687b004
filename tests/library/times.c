/* Times in ids: each layout's digits and range, bounds, repeatable ids and conversions. Expected
 * ids were worked out from the layouts' definitions with Python's hashlib and integers. */
#include <stdlib.h>

#include "core/calendar.h"
#include "support.h"

static const uuidkit_layout minute = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MINUTE, 0};
static const uuidkit_layout second = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_SECOND, 0};
static const uuidkit_layout millisecond = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MILLISECOND, 0};
static const uuidkit_layout east_8 = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_DEFAULT, 8 * 60};

/* 2026-10-08 22:30:39.123456789 UTC */
static const uuidkit_instant evening = {1791498639, 123456789};

static const struct range {
    const uuidkit_layout *layout;
    int64_t unit_ns;
    uuidkit_instant first, last;
    const char *first_text, *last_text;
} ranges[] = {
    {&uuidkit_layout_v1,
     100,
     {-12219292800, 0},
     {103072857660, 684697599},
     "00000000-0000-1000",
     "ffffffff-ffff-1fff"},
    {&uuidkit_layout_v6,
     100,
     {-12219292800, 0},
     {103072857660, 684697599},
     "00000000-0000-6000",
     "ffffffff-ffff-6fff"},
    {&uuidkit_layout_v7,
     1000000,
     {0, 0},
     {281474976710, 655999999},
     "00000000-0000-7",
     "ffffffff-ffff-7"},
    {&minute,
     60000000000,
     {-62167219200, 0},
     {253402300799, 999999999},
     "00000101-0000-8",
     "99991231-2359-8"},
    {&second,
     1000000000,
     {-62167219200, 0},
     {253402300799, 999999999},
     "00000101-0000-00",
     "99991231-2359-59"},
    {&millisecond,
     1000000,
     {-62167219200, 0},
     {253402300799, 999999999},
     "00000101-0000-0000-0",
     "99991231-2359-5999-9"},
    {&east_8,
     1000000000,
     {-62167248000, 0},
     {253402271999, 999999999},
     "00000101-0000-00",
     "99991231-2359-59"},
};
static const struct range *const ranges_end = ranges + COUNT_OF(ranges);

static uuidkit_instant shifted(uuidkit_instant time, int64_t nanoseconds)
{
    int64_t total = time.nanoseconds + nanoseconds,
            rest = (total % 1000000000 + 1000000000) % 1000000000;
    return (uuidkit_instant){time.seconds + (total - rest) / 1000000000, (uint32_t)rest};
}

static int64_t nanoseconds_between(uuidkit_instant from, uuidkit_instant to)
{
    return (to.seconds - from.seconds) * 1000000000 + ((int64_t)to.nanoseconds - from.nanoseconds);
}

static uuidkit_instant time_of(const uuidkit_layout *layout, const uuidkit_id *id)
{
    uuidkit_instant time;
    assert_ok(layout->kind == UUIDKIT_KIND_SEQ ? uuidkit_seq_time(&time, layout, id)
                                               : uuidkit_time(&time, id));
    return time;
}

static uuidkit_instant random_time(const struct range *range, uint64_t *seed)
{
    uint64_t span = (uint64_t)(range->last.seconds - range->first.seconds - 600);
    return (uuidkit_instant){range->first.seconds + 300 + (int64_t)(next_random(seed) % span),
                             (uint32_t)(next_random(seed) % 1000000000)};
}

TEST(the_calendar_agrees_with_counting_days)
{
    static const uint32_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int64_t seconds = UNIX_SECONDS_AT_YEAR_0;
    for (uint32_t year = 0; year <= 11000; year++) {
        assert_true((year == 1970) == (seconds == 0));
        for (uint32_t month = 1; month <= 12; month++) {
            uint32_t length =
                lengths[month - 1] + (month == 2 && year % (year % 100 ? 4 : 400) == 0);
            assert_int_equal(days_in_month(year, month), length);
            struct civil_time first = {year, month, 1, 0, 0, 0},
                              last = {year, month, length, 23, 59, 59};
            assert_int_equal(unix_from_civil(first), seconds);
            struct civil_time got = civil_from_unix(seconds);
            assert_memory_equal(&got, &first, sizeof got);
            seconds += (int64_t)length * SECONDS_PER_DAY;
            got = civil_from_unix(seconds - 1);
            assert_memory_equal(&got, &last, sizeof got);
        }
    }
}

TEST(each_layout_holds_its_whole_range_and_never_wraps)
{
    for (const struct range *range = ranges; range < ranges_end; range++) {
        uuidkit_id id, live = id_made_at(range->layout, range->first);
        assert_ok(uuidkit_at(&id, range->layout, range->first));
        assert_id_starts(&id, range->first_text);
        assert_id_starts(&live, range->first_text);
        assert_int_equal(nanoseconds_between(time_of(range->layout, &id), range->first), 0);

        live = id_made_at(range->layout, range->last);
        assert_ok(uuidkit_at(&id, range->layout, range->last));
        assert_id_starts(&id, range->last_text);
        assert_id_starts(&live, range->last_text);
        assert_int_equal(nanoseconds_between(time_of(range->layout, &id), range->last),
                         range->unit_ns - 1);

        const uuidkit_instant outside[] = {
            shifted(range->first, -1), shifted(range->last, 1), {INT64_MIN, 0}, {INT64_MAX, 0}};
        for (size_t i = 0; i < COUNT_OF(outside); i++) {
            id = uuidkit_max;
            assert_int_equal(uuidkit_at(&id, range->layout, outside[i]), UUIDKIT_ERROR_RANGE);
            assert_nil(&id);
        }
    }
}

TEST(a_time_reads_back_cut_to_the_unit)
{
    uint64_t seed = 4;
    for (const struct range *range = ranges; range < ranges_end; range++) {
        for (int trial = 0; trial < 2000; trial++) {
            uuidkit_instant time = random_time(range, &seed);
            uuidkit_id ids[2] = {id_made_at(range->layout, time)};
            assert_ok(uuidkit_at(&ids[1], range->layout, time));
            for (int i = 0; i < 2; i++)
                assert_in_range(nanoseconds_between(time_of(range->layout, &ids[i]), time), 0,
                                range->unit_ns - 1);
        }
    }
}

TEST(a_given_time_leaves_exactly_the_free_bits_random)
{
    /* In the order of `ranges`: the bits that vary, and the fixed ones among the rest. */
    static const char *const free_bits[] = {
        "00000000-0000-0000-3fff-feffffffffff", "00000000-0000-0000-3fff-feffffffffff",
        "00000000-0000-0fff-3fff-ffffffffffff", "00000000-0000-0fff-1fff-ffffffffffff",
        "00000000-0000-00ff-7fff-ffffffffffff", "00000000-0000-0000-0fff-ffffffffffff"};
    static const uint8_t byte_8[] = {0x80, 0x80, 0x80, 0xa0, 0x00, 0x30};
    for (size_t trial = 0; trial < 2 * COUNT_OF(free_bits); trial++) {
        const uuidkit_layout *layout = ranges[trial / 2].layout;
        uuidkit_id ids[100], always = uuidkit_max, varying = uuidkit_nil;
        assert_ok(uuidkit_at_many(ids, layout, evening, COUNT_OF(ids)));
        for (size_t i = 0; i < COUNT_OF(ids); i++) {
            if (trial % 2)
                assert_ok(uuidkit_at(&ids[i], layout, evening));
            for (int byte = 0; byte < 16; byte++) {
                always.bytes[byte] &= ids[i].bytes[byte];
                varying.bytes[byte] |= ids[i].bytes[byte] ^ ids[0].bytes[byte];
            }
        }
        assert_id(&varying, free_bits[trial / 2]);
        assert_int_equal(always.bytes[8], byte_8[trial / 2]);
        assert_int_equal(always.bytes[10], ranges[trial / 2].unit_ns == 100);
    }
}

TEST(a_given_time_does_not_disturb_the_next)
{
    uuidkit_id id;
    assert_ok(uuidkit_at(&id, &uuidkit_layout_v7, (uuidkit_instant){4102444800, 0}));
    assert_ok(uuidkit_at(&id, &uuidkit_layout_v7, (uuidkit_instant){1645557742, 0}));
    assert_id_starts(&id, "017f22e2-79b0-7");
}

TEST(a_live_sequuid_spells_the_time_then_its_binary_fraction)
{
    /* 39.123456789/60 * 2^26, .123456789 * 2^20 and .456789 * 2^10 are 0x29bb4fd, 0x1f9ad and
     * 0x1d3. */
    uuidkit_id id = id_made_at(&minute, evening);
    assert_id_starts(&id, "20261008-2230-8a6e-ba7e");
    assert_int_equal(uuidkit_kind_of(&id), UUIDKIT_KIND_V8);
    id = id_made_at(&second, evening);
    assert_id_starts(&id, "20261008-2230-391f-4d6");
    id = id_made_at(&millisecond, evening);
    assert_id_starts(&id, "20261008-2230-3912-374");
    id = id_made_at(&east_8, evening);
    assert_id_starts(&id, "20261009-0630-39");
}

TEST(anyones_sequuid_is_read)
{
    static const struct {
        const char *text;
        const uuidkit_layout *layout;
        int64_t seconds; /* 0 for none */
        uint32_t nanoseconds;
        uuidkit_precision looks;
    } cases[] = {
        {"20261008223039ee1719b1662b6b70e7", &uuidkit_layout_seq, 1791498639, 0,
         UUIDKIT_PRECISION_SECOND},
        {"20261008223015ee9719b1662b6b70e7", &uuidkit_layout_seq, 1791498615, 0,
         UUIDKIT_PRECISION_SECOND},
        {"20261008223060ee9719b1662b6b70e7", &uuidkit_layout_seq, 1791498600, 0,
         UUIDKIT_PRECISION_MINUTE},
        {"2026100822303aee9719b1662b6b70e7", &uuidkit_layout_seq, 1791498600, 0,
         UUIDKIT_PRECISION_MINUTE},
        {"2026100822303aee9719b1662b6b70e7", &second, 0, 0, UUIDKIT_PRECISION_MINUTE},
        {"20261008223039129719b1662b6b70e7", &minute, 1791498600, 0, UUIDKIT_PRECISION_SECOND},
        {"20261008223039129719b1662b6b70e7", &millisecond, 1791498639, 129000000,
         UUIDKIT_PRECISION_SECOND},
        {"2026100822303912a719b1662b6b70e7", &millisecond, 0, 0, UUIDKIT_PRECISION_SECOND},
        {"20261009063039ee1719b1662b6b70e7", &east_8, 1791498639, 0, UUIDKIT_PRECISION_SECOND},
        {"19691231235959ee1719b1662b6b70e7", &uuidkit_layout_seq, -1, 0, UUIDKIT_PRECISION_DEFAULT},
        {"20260229223039ee1719b1662b6b70e7", &uuidkit_layout_seq, 0, 0, UUIDKIT_PRECISION_DEFAULT},
        {"20261008243039ee1719b1662b6b70e7", &uuidkit_layout_seq, 0, 0, UUIDKIT_PRECISION_DEFAULT},
        {"201a1008223039ee1719b1662b6b70e7", &uuidkit_layout_seq, 0, 0, UUIDKIT_PRECISION_DEFAULT},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uuidkit_id id = id_from(cases[i].text);
        uuidkit_instant time;
        assert_int_equal(uuidkit_seq_time(&time, cases[i].layout, &id),
                         cases[i].seconds ? UUIDKIT_OK : UUIDKIT_ERROR_NO_TIME);
        assert_instant(time, cases[i].seconds, cases[i].nanoseconds);
        assert_int_equal(uuidkit_looks_like_seq(&id), cases[i].looks);
    }
}

TEST(a_floor_is_the_lowest_id_that_any_software_could_make)
{
    static const char *const floors[] = {
        "1f1c367e-382a-6807-8000-000000000000", "01a11da3-d713-7000-8000-000000000000",
        "20261008-2230-0000-0000-000000000000", "20261008-2230-3900-0000-000000000000",
        "20261008-2230-3912-3000-000000000000", "20261009-0630-3900-0000-000000000000"};
    uuidkit_id id;
    assert_int_equal(uuidkit_floor(&id, &uuidkit_layout_v1, evening), UUIDKIT_ERROR_KIND);
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        assert_ok(uuidkit_floor(&id, ranges[i + 1].layout, evening));
        assert_id(&id, floors[i]);
    }
}

TEST(a_ceiling_parts_ids_by_their_time_as_read)
{
    uint64_t seed = 5;
    for (const struct range *range = ranges + 1; range < ranges_end; range++) {
        uuidkit_id id, bound;
        for (int trial = 0; trial < 500; trial++) {
            assert_ok(uuidkit_at(&id, range->layout, random_time(range, &seed)));
            const int64_t shifts[] = {-range->unit_ns, -1, 0, 1, range->unit_ns};
            for (size_t i = 0; i < COUNT_OF(shifts); i++) {
                assert_ok(uuidkit_ceiling(&bound, range->layout,
                                          shifted(time_of(range->layout, &id), shifts[i])));
                assert_int_equal(uuidkit_compare(&id, &bound) >= 0, shifts[i] <= 0);
            }
        }
        assert_ok(uuidkit_floor(&id, range->layout, range->first));
        assert_ok(uuidkit_ceiling(&bound, range->layout, (uuidkit_instant){INT64_MIN, 0}));
        assert_memory_equal(&bound, &id, sizeof id);
        assert_ok(uuidkit_ceiling(&bound, range->layout, (uuidkit_instant){INT64_MAX, 999999999}));
        assert_memory_equal(&bound, &uuidkit_max, sizeof id);
        assert_ok(uuidkit_ceiling(&bound, range->layout, range->last));
        assert_memory_equal(&bound, &uuidkit_max, sizeof id);
    }
}

/* People store these ids. If this test fails, mend the code and not the test. */
TEST(the_repeatable_recipe_never_changes)
{
    static const char *const expected[] = {
        "01a11da3-d713-7271-bf6a-b3303b0b8475", "20261008-2230-8271-bf6a-b3303b0b8475",
        "20261008-2230-3971-3f6a-b3303b0b8475", "20261008-2230-3912-3f6a-b3303b0b8475",
        "20261009-0630-3971-3f6a-b3303b0b8475"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        uuidkit_id id = uuidkit_namespace_dns, ids[2];
        assert_ok(uuidkit_from(&id, ranges[i + 2].layout, evening, &id, "42", 2));
        assert_id(&id, expected[i]);

        uuidkit_instant times[] = {{0, 0}, evening};
        const uuidkit_name keys[] = {{"41", 2}, {"42", 2}};
        assert_ok(
            uuidkit_from_many(ids, ranges[i + 2].layout, times, &uuidkit_namespace_dns, keys, 2));
        assert_id(&ids[1], expected[i]);
        times[1].seconds = INT64_MAX;
        assert_int_equal(uuidkit_from_many(ids, ranges[i + 2].layout, times, &id, keys, 2),
                         UUIDKIT_ERROR_RANGE);
        assert_nil(&ids[0]);
    }
}

TEST(conversions_never_change)
{
    const uuidkit_id v1 = id_from("c232ab00-9414-11ec-b3c8-9f6bdeced846");
    const uuidkit_id v4 = id_from("919108f7-52d1-4320-9bac-f847db4148a8");
    uuidkit_id id;
    assert_ok(uuidkit_convert(&id, &uuidkit_layout_seq, &v1, NULL));
    assert_id(&id, "20220222-1922-2204-3ce1-8d82f2804194");
    assert_ok(uuidkit_convert(&id, &uuidkit_layout_v7, &v1, NULL));
    assert_id(&id, "017f22e2-79b0-7904-bce1-8d82f2804194");
    assert_ok(uuidkit_convert(&id, &uuidkit_layout_v7, &id, NULL));
    assert_id(&id, "017f22e2-79b0-7904-bce1-8d82f2804194");
    assert_ok(uuidkit_convert(&id, &uuidkit_layout_seq, &v4, &evening));
    assert_id(&id, "20261008-2230-3920-1bac-f847db4148a8");
    assert_int_equal(uuidkit_convert(&id, &uuidkit_layout_seq, &v4, NULL), UUIDKIT_ERROR_NO_TIME);
    assert_int_equal(uuidkit_convert(&id, &uuidkit_layout_v6, &v1, NULL), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_v1_to_v6(&id, &v4), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_v6_to_v1(&id, &v1), UUIDKIT_ERROR_KIND);
}

static int compare_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uuidkit_id));
}

TEST(conversion_keeps_one_hosts_ids_of_one_second_apart)
{
    static uuidkit_id ids[10000];
    for (const struct range *range = ranges + 2; range < ranges_end; range++) {
        for (uint32_t i = 0; i < COUNT_OF(ids); i++) {
            uuidkit_instant time = {evening.seconds, 100 * i};
            assert_ok(uuidkit_from_fields(&ids[i], &uuidkit_layout_v1, time, 7, 0x001122334455));
            assert_ok(uuidkit_convert(&ids[i], range->layout, &ids[i], NULL));
        }
        qsort(ids, COUNT_OF(ids), sizeof *ids, compare_ids);
        for (size_t i = 1; i < COUNT_OF(ids); i++)
            assert_false(uuidkit_equal(&ids[i - 1], &ids[i]));
    }
}

TEST(bad_layouts_and_fields_are_refused)
{
    uuidkit_id id;
    const uuidkit_layout v5 = {.kind = UUIDKIT_KIND_V5};
    const uuidkit_layout a_day_east = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_DEFAULT, 24 * 60};
    const uuidkit_layout finer = {UUIDKIT_KIND_SEQ, (uuidkit_precision)4, 0};
    assert_int_equal(uuidkit_new(&id, &v5), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_at(&id, &v5, evening), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_new(&id, &a_day_east), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_floor(&id, &finer, evening), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_at(&id, &second, (uuidkit_instant){0, 1000000000}),
                     UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_from_fields(&id, &uuidkit_layout_v1, evening, 1 << 14, 0),
                     UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_from_fields(&id, &uuidkit_layout_v6, evening, 0, UINT64_C(1) << 48),
                     UUIDKIT_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_counting_days),
        cmocka_unit_test(each_layout_holds_its_whole_range_and_never_wraps),
        cmocka_unit_test(a_time_reads_back_cut_to_the_unit),
        cmocka_unit_test(a_given_time_leaves_exactly_the_free_bits_random),
        cmocka_unit_test(a_given_time_does_not_disturb_the_next),
        cmocka_unit_test(a_live_sequuid_spells_the_time_then_its_binary_fraction),
        cmocka_unit_test(anyones_sequuid_is_read),
        cmocka_unit_test(a_floor_is_the_lowest_id_that_any_software_could_make),
        cmocka_unit_test(a_ceiling_parts_ids_by_their_time_as_read),
        cmocka_unit_test(the_repeatable_recipe_never_changes),
        cmocka_unit_test(conversions_never_change),
        cmocka_unit_test(conversion_keeps_one_hosts_ids_of_one_second_apart),
        cmocka_unit_test(bad_layouts_and_fields_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

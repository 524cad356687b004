/* Words, offsets and times as text. */
#include <stdio.h>
#include <time.h>

#include "kernel/compiler.h"
#include "support.h"

#define TEXT(string) (string), strlen(string)
#define EXAMPLE_SECONDS 1645557742 /* 2022-02-22T19:22:22Z, as in RFC 9562's appendices */

TEST(words_name_their_values)
{
    assert_string_equal(uuidkit_kind_name(UUIDKIT_KIND_V7), "v7");
    assert_string_equal(uuidkit_kind_name(UUIDKIT_KIND_SEQ), "seq");
    assert_string_equal(uuidkit_precision_name(UUIDKIT_PRECISION_SECOND), "second");
    assert_string_equal(uuidkit_form_name(UUIDKIT_FORM_BASE58), "base58");
    assert_string_equal(uuidkit_byte_order_name(UUIDKIT_ORDER_MYSQL), "mysql");
    assert_string_equal(uuidkit_variant_name(UUIDKIT_VARIANT_MICROSOFT), "microsoft");
    assert_null(uuidkit_precision_name(UUIDKIT_PRECISION_DEFAULT));
    assert_null(uuidkit_kind_name((uuidkit_kind)-1));
    assert_null(uuidkit_form_name((uuidkit_form)(UUIDKIT_FORM_SHORTUUID + 1)));
}

TEST(words_are_read_whole_and_in_any_case)
{
    uuidkit_kind kind;
    uuidkit_form form;
    uuidkit_precision precision;
    uuidkit_byte_order order;
    uuidkit_diagnosis why;
    for (uuidkit_form each = 0; each <= UUIDKIT_FORM_SHORTUUID; each++) {
        assert_ok(uuidkit_parse_form(&form, TEXT(uuidkit_form_name(each)), NULL));
        assert_int_equal(form, each);
    }
    assert_ok(uuidkit_parse_kind(&kind, TEXT("SHA256"), NULL));
    assert_int_equal(kind, UUIDKIT_KIND_SHA256);
    assert_ok(uuidkit_parse_precision(&precision, TEXT("Millisecond"), NULL));
    assert_int_equal(precision, UUIDKIT_PRECISION_MILLISECOND);
    assert_ok(uuidkit_parse_byte_order(&order, TEXT("GUID"), NULL));
    assert_int_equal(order, UUIDKIT_ORDER_GUID);

    assert_int_equal(uuidkit_parse_form(&form, TEXT("base"), &why), UUIDKIT_ERROR_SYNTAX);
    assert_non_null(strstr(why.message, "flickr shortuuid"));
    assert_int_equal(uuidkit_parse_form(&form, "hex", 4, NULL), UUIDKIT_ERROR_SYNTAX);
    assert_int_equal(uuidkit_parse_kind(&kind, TEXT("v77"), &why), UUIDKIT_ERROR_SYNTAX);
    assert_string_equal(why.message,
                        "expected v1, v2, v3, v4, v5, v6, v7, v8, sha256, seq, nil, max or ulid");
    assert_int_equal(uuidkit_parse_precision(&precision, NULL, 0, &why), UUIDKIT_ERROR_SYNTAX);
    assert_string_equal(why.message, "expected minute, second or millisecond");
}

TEST(a_namespace_is_a_word_or_an_id)
{
    static const char *const cases[][2] = {
        {"DNS", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"},
        {"url", "6ba7b811-9dad-11d1-80b4-00c04fd430c8"},
        {"oid", "6ba7b812-9dad-11d1-80b4-00c04fd430c8"},
        {"x500", "6ba7b814-9dad-11d1-80b4-00c04fd430c8"},
        {"0xefca7b02deafdeadd3dec0ffeec0ffee", "efca7b02-deaf-dead-d3de-c0ffeec0ffee"},
    };
    uuidkit_id id;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(uuidkit_parse_namespace(&id, TEXT(cases[i][0]), NULL));
        assert_id(&id, cases[i][1]);
    }
    uuidkit_diagnosis why;
    assert_int_equal(uuidkit_parse_namespace(&id, TEXT("contacts"), &why), UUIDKIT_ERROR_SYNTAX);
    assert_nil(&id);
    assert_non_null(strstr(why.message, "dns, url"));
}

TEST(offsets)
{
    static const struct {
        const char *text;
        int32_t minutes;
    } good[] = {{"Z", 0},       {"utc", 0},      {"+08", 480},     {"+0800", 480},
                {"+5:45", 345}, {"-00:30", -30}, {"-23:59", -1439}};
    static const char *const bad[] = {"",     "8",    "+",     "+24:00",    "+08:60",
                                      "+800", "+100", "+08:0", "+08:00:00", "UTC+8"};
    int32_t minutes;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_ok(uuidkit_parse_offset(&minutes, TEXT(good[i].text), NULL));
        assert_int_equal(minutes, good[i].minutes);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(uuidkit_parse_offset(&minutes, TEXT(bad[i]), NULL), UUIDKIT_ERROR_SYNTAX);
}

TEST(everyday_spellings_of_a_time)
{
    static const struct {
        const char *text;
        int64_t seconds;
        uint32_t nanoseconds;
        bool has_offset;
    } cases[] = {
        {"2022-02-22T19:22:22Z", EXAMPLE_SECONDS, 0, true},
        {"2022-02-22t14:22:22.25-05:00", EXAMPLE_SECONDS, 250000000, true},
        {"2022-02-23 03:22:22,000000001999 +0800", EXAMPLE_SECONDS, 1, true},
        {"2022-02-22 19:22:22 UTC", EXAMPLE_SECONDS, 0, true},
        {"2022/2/22 7:22:22 PM", EXAMPLE_SECONDS, 0, false},
        {"2022.02.22 19:22", EXAMPLE_SECONDS - 22, 0, false},
        {"1970-01-01 12:05am", 300, 0, false},
        {"1970-01-01 12:05 pm", 43500, 0, false},
        {"1970-01-02", 86400, 0, false},
        {"1970-01-02+01", 82800, 0, true},
        {"1970-01-02 -01:00", 90000, 0, true},
        {"2000-02-29", 951782400, 0, false},
        {"1990-12-31T15:59:60-08:00", 662688000, 0, true}, /* RFC 3339, section 5.8 */
        {"1582-10-15T00:00:00Z", -12219292800, 0, true},
        {"10889-08-02T05:31:50.655Z", 281474976710, 655000000, true},
        {"@1645557742.5", EXAMPLE_SECONDS, 500000000, true},
        {"@-0.25", -1, 750000000, true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uuidkit_instant time;
        uuidkit_diagnosis why;
        bool has_offset;
        if (uuidkit_parse_time(&time, &has_offset, TEXT(cases[i].text), &why))
            fail_msg("%s: %s", cases[i].text, why.message);
        assert_int_equal(time.seconds, cases[i].seconds);
        assert_int_equal(time.nanoseconds, cases[i].nanoseconds);
        assert_int_equal(has_offset, cases[i].has_offset);
    }
}

TEST(a_bad_time_is_refused_with_its_place_and_cause)
{
    static const struct {
        const char *text;
        size_t offset;
        const char *cause;
    } cases[] = {
        {"", 0, "starts with its year"},
        {"03/04/2026", 0, "starts with its year"},
        {"26-04-03", 0, "starts with its year"},
        {"1645557742", 0, "bare number"},
        {"46349.5", 0, "bare number"},
        {"2026-04", 7, "a day"},
        {"2026-04/03", 7, "same separator"},
        {"2026-13-01", 5, "the month is 13"},
        {"2100-02-29", 8, "the day is 29, not 1 to 28"},
        {"2026-04-03-05", 10, "after the date"},
        {"2026-04-03 24:00", 11, "the hour is 24"},
        {"2026-04-03 13:00 PM", 11, "1 to 12"},
        {"2026-04-03T10", 13, "after the hour"},
        {"2026-04-03 10:5", 15, "a digit"},
        {"2026-04-03 10:05:60Z", 0, "leap second"},
        {"2026-04-03 10:05:06.", 20, "a digit"},
        {"2026-04-03 10:05 EST", 17, "an offset"},
        {"2026-04-03 10:05Z!", 17, "the end"},
        {"@", 1, "a digit"},
        {"@99999999999999999999999", 1, "milliseconds"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uuidkit_instant time;
        uuidkit_diagnosis why;
        assert_int_equal(uuidkit_parse_time(&time, NULL, TEXT(cases[i].text), &why),
                         UUIDKIT_ERROR_SYNTAX);
        if (why.offset != cases[i].offset || !strstr(why.message, cases[i].cause))
            fail_msg("%s: at %u, %s", cases[i].text, (unsigned)why.offset, why.message);
    }
}

static void assert_time(int64_t seconds, int32_t offset, int decimals, const char *expected)
{
    char text[UUIDKIT_TIME_SIZE];
    size_t length =
        uuidkit_format_time(text, (uuidkit_instant){seconds, 987654321}, offset, decimals);
    assert_string_equal(text, expected);
    assert_int_equal(length, strlen(expected));
}

TEST(times_are_written_to_the_ends_of_their_range)
{
    assert_time(EXAMPLE_SECONDS, 0, 0, "2022-02-22T19:22:22Z");
    assert_time(EXAMPLE_SECONDS, -330, 1, "2022-02-22T13:52:22.9-05:30");
    assert_time(-1, 0, 3, "1969-12-31T23:59:59.987Z");
    assert_time(-62167219200, 0, 0, "0000-01-01T00:00:00Z");
    assert_time(3093527980799 - 60, 1, 9, "99999-12-31T23:59:59.987654321+00:01");
    assert_time(-62167219200, -1, 0, "");
    assert_time(3093527980800, 0, 0, "");
    assert_time(INT64_MAX, 60, 0, "");
    assert_time(0, 1440, 0, "");
    assert_time(0, 0, 10, "");
}

TEST(random_times_agree_with_the_c_library_and_read_back)
{
    uint64_t seed = 3;
    for (int round = 0; round < 20000; round++) {
        /* Every C library dates the range of a 32-bit time_t from 1970 on. */
        const bool ordinary = round % 2;
        const uuidkit_instant time = {ordinary ? (int64_t)(next_random(&seed) >> 33)
                                               : (int64_t)(next_random(&seed) % 3155000000000) -
                                                     62167000000,
                                      (uint32_t)(next_random(&seed) % 1000000000)};
        const int32_t offset = ordinary ? 0 : (int32_t)(next_random(&seed) % 2879) - 1439;
        char text[UUIDKIT_TIME_SIZE], expected[64];
        uuidkit_instant read;
        size_t length = uuidkit_format_time(text, time, offset, 9);
        assert_ok(uuidkit_parse_time(&read, NULL, text, length, NULL));
        assert_int_equal(read.seconds, time.seconds);
        assert_int_equal(read.nanoseconds, time.nanoseconds);
        if (ordinary) {
            length = strftime(expected, 32, "%Y-%m-%dT%H:%M:%S",
                              gmtime(&(time_t){(time_t)time.seconds}));
            (void)snprintf(expected + length, 32, ".%09uZ", (unsigned)time.nanoseconds);
            assert_string_equal(text, expected);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_name_their_values),
        cmocka_unit_test(words_are_read_whole_and_in_any_case),
        cmocka_unit_test(a_namespace_is_a_word_or_an_id),
        cmocka_unit_test(offsets),
        cmocka_unit_test(everyday_spellings_of_a_time),
        cmocka_unit_test(a_bad_time_is_refused_with_its_place_and_cause),
        cmocka_unit_test(times_are_written_to_the_ends_of_their_range),
        cmocka_unit_test(random_times_agree_with_the_c_library_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

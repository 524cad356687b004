/* uuidkit_parse, its diagnosis, and uuidkit_format. */
#include "support.h"

#define ID "017f22e2-79b0-7cc3-98c4-dc0c0c07398f"
#define DIGITS "017f22e279b07cc398c4dc0c0c07398f"

static const char *const spellings[] = {ID,
                                        "017F22E2-79B0-7CC3-98C4-DC0C0c07398f",
                                        DIGITS,
                                        "{" ID "}",
                                        "{" DIGITS "}",
                                        "urn:uuid:" ID,
                                        "URN:Uuid:" ID};

TEST(reads_each_spelling)
{
    static const uint8_t bytes[] =
        "\x01\x7f\x22\xe2\x79\xb0\x7c\xc3\x98\xc4\xdc\x0c\x0c\x07\x39\x8f";
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        uuidkit_id id = id_from(spellings[i]);
        assert_memory_equal(id.bytes, bytes, sizeof id);
        assert_id(&id, ID);
    }
}

TEST(refusals_name_the_place_and_the_cause)
{
    static const struct {
        const char *text;
        size_t offset;
        const char *message;
    } cases[] = {
        {"", 0, "the text is empty"},
        {"017f22e2-79b0-7cc3-98c4-dc0c0c_7398f", 30, "expected a hex digit, found '_'"},
        {"017f22e2-79b0-+cc3-98c4-dc0c0c07398f", 14, "expected a hex digit, found '+'"},
        {"017f22e2-79b0-7cc3-98c4-dc0c0c0739:f", 34, "expected a hex digit, found ':'"},
        {"b9c83eaa-7819-11f1-af19-7cd30b70e7", 34, "the last group has 10 digits, not 12"},
        {"017f22e2-79b07-cc3-98c4-dc0c0c07398f", 13, "the second group has 5 digits, not 4"},
        {"017f22e2_79b0_7cc3_98c4_dc0c0c07398f", 8, "expected a hyphen, found '_'"},
        {"017f22e2-79b0", 13, "expected a hyphen, found the end of the text"},
        {DIGITS "0", 32, "the id has 33 digits, not 32"},
        {" " ID, 0, "expected a hex digit, found a space"},
        {ID "\n", 36, "expected the end of the id, found byte 0x0a"},
        {"{" ID, 37, "expected '}', found the end of the text"},
        {ID "}", 36, "expected the end of the id, found '}'"},
        {"urn:uuid:" DIGITS, 17, "the first group has 32 digits, not 8"},
        {"urn:uuid:{" ID "}", 9, "expected a hex digit, found '{'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uuidkit_id id = uuidkit_max;
        uuidkit_diagnosis why;
        size_t length = strlen(cases[i].text);
        assert_int_equal(uuidkit_parse(&id, cases[i].text, length), UUIDKIT_ERROR_SYNTAX);
        assert_nil(&id);
        assert_int_equal(uuidkit_diagnose(&why, cases[i].text, length), UUIDKIT_ERROR_SYNTAX);
        assert_string_equal(why.message, cases[i].message);
        assert_int_equal(why.offset, cases[i].offset);
    }
}

TEST(diagnosis_agrees_with_the_parser_on_every_change_of_a_byte_or_the_length)
{
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        size_t length = strlen(spellings[i]);
        for (size_t at = 0; at <= length; at++) {
            for (int byte = 0; byte < 256; byte++) {
                char text[64];
                memcpy(text, spellings[i], length + 1);
                text[at] = (char)byte;
                uuidkit_id id;
                uuidkit_diagnosis why;
                assert_int_equal(uuidkit_parse(&id, text, length),
                                 uuidkit_diagnose(&why, text, length));
                assert_int_equal(uuidkit_parse(&id, text, at + 1),
                                 uuidkit_diagnose(&why, text, at + 1));
            }
        }
    }
}

TEST(the_urn_prefix_folds_letters_only)
{
    uuidkit_id id;
    assert_int_equal(uuidkit_parse(&id, "urn\x1auuid\x1a" ID, 45), UUIDKIT_ERROR_SYNTAX);
}

TEST(an_id_of_another_variant_parses_and_has_no_version_or_time)
{
    uuidkit_id id = id_from("017f22e2-79b0-7cc3-d8c4-dc0c0c07398f");
    uuidkit_instant time;
    assert_int_equal(uuidkit_variant_of(&id), UUIDKIT_VARIANT_MICROSOFT);
    assert_int_equal(uuidkit_version(&id), -1);
    assert_int_equal(uuidkit_kind_of(&id), UUIDKIT_KIND_OTHER);
    assert_int_equal(uuidkit_time(&time, &id), UUIDKIT_ERROR_NO_TIME);
}

TEST(a_batch_stops_at_the_first_bad_id)
{
    static const char text[] = ID "\r\n" ID "\r\n" DIGITS "    \r\n" ID;
    uuidkit_id ids[4] = {uuidkit_max, uuidkit_max, uuidkit_max, uuidkit_max};
    assert_int_equal(uuidkit_parse_many(ids, text, 38, 4), 2);
    assert_nil(&ids[2]);
    assert_nil(&ids[3]);
    char again[2 * 37];
    uuidkit_format_many(again, ids, 2, ',');
    assert_memory_equal(again, ID "," ID ",", sizeof again);
}

TEST(a_batch_with_too_short_a_stride_is_refused)
{
    uuidkit_id id = uuidkit_max;
    assert_int_equal(uuidkit_parse_many(&id, ID, 35, 1), 0);
    assert_nil(&id);
}

TEST(a_v2_has_a_node_but_no_clock_sequence_or_time)
{
    uuidkit_id id = id_from("000003e8-9414-21ec-b300-9f6bdeced846");
    uint64_t node;
    uint32_t clock_seq;
    uuidkit_instant time;
    assert_int_equal(uuidkit_kind_of(&id), UUIDKIT_KIND_V2);
    assert_ok(uuidkit_node(&node, &id));
    assert_int_equal(node, 0x9f6bdeced846);
    assert_int_equal(uuidkit_clock_seq(&clock_seq, &id), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_time(&time, &id), UUIDKIT_ERROR_NO_TIME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_each_spelling),
        cmocka_unit_test(refusals_name_the_place_and_the_cause),
        cmocka_unit_test(diagnosis_agrees_with_the_parser_on_every_change_of_a_byte_or_the_length),
        cmocka_unit_test(the_urn_prefix_folds_letters_only),
        cmocka_unit_test(an_id_of_another_variant_parses_and_has_no_version_or_time),
        cmocka_unit_test(a_batch_stops_at_the_first_bad_id),
        cmocka_unit_test(a_batch_with_too_short_a_stride_is_refused),
        cmocka_unit_test(a_v2_has_a_node_but_no_clock_sequence_or_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

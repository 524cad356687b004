/* Other spellings and byte orders. */
#include <stdlib.h>

#include "kernel/compiler.h"
#include "support.h"

#define EXAMPLE "017f22e2-79b0-7cc3-98c4-dc0c0c07398f" /* RFC 9562, appendix A.6 */
#define EXAMPLE_HEX "017f22e279b07cc398c4dc0c0c07398f"
#define EXAMPLE_BASE32 "01fwhe4ydgfk1shh6w1g60eecf"
#define LONGEST_PREFIX "abcdefghijklmnopqrstuvwxyz_abcdefghijklmnopqrstuvwxyz_abcdefghi"

/* The text is copied so that the sanitizer sees any read past its end. */
static uuidkit_status decode(uuidkit_id *out, uuidkit_form form, const char *text, size_t length,
                             uuidkit_diagnosis *why)
{
    char *copy = length > 0 ? memcpy(malloc(length), text, length) : NULL;
    *out = uuidkit_max;
    uuidkit_status status = uuidkit_decode(out, form, copy, length, why);
    free(copy);
    return status;
}

/* Worked out with Python's uuid and base64 modules and its integers. */
static const struct {
    uuidkit_spelling spelling;
    const char *text;
} examples[] = {
    {{UUIDKIT_FORM_CANONICAL, false, NULL}, EXAMPLE},
    {{UUIDKIT_FORM_CANONICAL, true, NULL}, "017F22E2-79B0-7CC3-98C4-DC0C0C07398F"},
    {{UUIDKIT_FORM_HEX, false, NULL}, EXAMPLE_HEX},
    {{UUIDKIT_FORM_HEX, true, NULL}, "017F22E279B07CC398C4DC0C0C07398F"},
    {{UUIDKIT_FORM_BRACES, false, NULL}, "{" EXAMPLE "}"},
    {{UUIDKIT_FORM_URN, true, NULL}, "urn:uuid:017F22E2-79B0-7CC3-98C4-DC0C0C07398F"},
    {{UUIDKIT_FORM_BASE64, true, NULL}, "AX8i4nmwfMOYxNwMDAc5jw=="},
    {{UUIDKIT_FORM_BASE64URL, false, NULL}, "AX8i4nmwfMOYxNwMDAc5jw"},
    {{UUIDKIT_FORM_BASE58, false, NULL}, "1BihbxwwQ4NZZpKRH9JDCz"},
    {{UUIDKIT_FORM_ULID, false, NULL}, "01FWHE4YDGFK1SHH6W1G60EECF"},
    {{UUIDKIT_FORM_TYPEID, true, ""}, EXAMPLE_BASE32},
    {{UUIDKIT_FORM_TYPEID, false, "api_key"}, "api_key_" EXAMPLE_BASE32},
    {{UUIDKIT_FORM_TYPEID, false, LONGEST_PREFIX}, LONGEST_PREFIX "_" EXAMPLE_BASE32},
    {{UUIDKIT_FORM_INTEGER, false, NULL}, "1989357241971137676463954034883508623"},
    {{UUIDKIT_FORM_BINARY, false, NULL},
     "\x01\x7f\x22\xe2\x79\xb0\x7c\xc3\x98\xc4\xdc\x0c\x0c\x07\x39\x8f"},
};

TEST(each_form_of_the_example)
{
    uuidkit_id id = id_from(EXAMPLE), read;
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        char text[UUIDKIT_TEXT_SIZE];
        size_t length = uuidkit_encode(text, &examples[i].spelling, &id);
        assert_string_equal(text, examples[i].text);
        assert_int_equal(length, strlen(text));
        assert_ok(decode(&read, examples[i].spelling.form, text, length, NULL));
        assert_id(&read, EXAMPLE);
    }
}

TEST(a_batch_is_its_ids_one_after_another)
{
    enum { MOST = 70 };
    uint64_t seed = 1;
    uuidkit_id ids[MOST];
    fill_random(ids, sizeof ids, &seed);
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const uuidkit_spelling *spelling = &examples[i].spelling;
        char expected[MOST * UUIDKIT_TEXT_SIZE], actual[MOST * UUIDKIT_TEXT_SIZE];
        size_t length = 0;
        assert_int_equal(uuidkit_encode_many(NULL, spelling, NULL, 0, ','), 0);
        for (size_t count = 1; count <= MOST; count++) {
            length += uuidkit_encode(expected + length, spelling, &ids[count - 1]);
            if (spelling->form != UUIDKIT_FORM_BINARY)
                expected[length++] = ',';
            assert_int_equal(uuidkit_encode_many(actual, spelling, ids, count, ','), length);
            assert_memory_equal(actual, expected, length);
        }
    }
}

static const struct base {
    uuidkit_form form;
    unsigned width; /* or 0 for no leading zeros */
    const char *digits;
    size_t spare_bits; /* zeros after the id's last bit */
} bases[] = {
    {UUIDKIT_FORM_INTEGER, 0, "0123456789", 0},
    {UUIDKIT_FORM_ULID, 26, "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 0},
    {UUIDKIT_FORM_TYPEID, 26, "0123456789abcdefghjkmnpqrstvwxyz", 0},
    {UUIDKIT_FORM_BASE58, 22, "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz", 0},
    {UUIDKIT_FORM_BASE64URL, 22, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_",
     4},
    {UUIDKIT_FORM_BASE64, 22, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
     4},
};

/* The reference: double the digits and add a bit, for each bit of the id. */
static size_t spell_slowly(char *out, const struct base *base, const uuidkit_id *id)
{
    size_t digits[40] = {0}, radix = strlen(base->digits);
    for (unsigned bit = 0; bit < 128 + base->spare_bits; bit++) {
        size_t carry = bit < 128 && id->bytes[bit / 8] & 0x80 >> bit % 8;
        for (size_t i = 0; i < COUNT_OF(digits); i++) {
            digits[i] = digits[i] * 2 + carry;
            carry = digits[i] >= radix;
            digits[i] -= carry * radix;
        }
    }
    size_t length = base->width ? base->width : 40;
    while (!base->width && length > 1 && digits[length - 1] == 0)
        length--;
    for (size_t i = 0; i < length; i++)
        out[i] = base->digits[digits[length - 1 - i]];
    return length;
}

TEST(numbers_of_every_size_match_the_reference)
{
    uint64_t seed = 2;
    for (unsigned round = 0; round < 129 * 12; round++) {
        uuidkit_id id = uuidkit_max, read;
        if (round >= 129)
            fill_random(&id, sizeof id, &seed);
        for (unsigned bit = 0; bit < round % 129; bit++)
            id.bytes[bit / 8] &= (uint8_t) ~(0x80 >> bit % 8);
        for (size_t i = 0; i < COUNT_OF(bases); i++) {
            char expected[UUIDKIT_TEXT_SIZE], actual[UUIDKIT_TEXT_SIZE];
            size_t length = spell_slowly(expected, &bases[i], &id);
            size_t padding = bases[i].form == UUIDKIT_FORM_BASE64 ? 2 : 0;
            uuidkit_spelling spelling = {.form = bases[i].form};
            assert_int_equal(uuidkit_encode(actual, &spelling, &id), length + padding);
            assert_memory_equal(actual, expected, length);
            assert_ok(decode(&read, bases[i].form, expected, length, NULL));
            assert_memory_equal(&read, &id, sizeof id);
        }
    }
}

/* Runs of the highest digit, and the numbers just after them, are where carries go wrong. */
TEST(powers_of_each_base_survive_a_round_trip)
{
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        const char *digits = bases[i].digits;
        size_t width = bases[i].width ? bases[i].width : 39;
        for (size_t power = 1; power < width && bases[i].spare_bits == 0; power++)
            for (size_t below = 0; below <= 1; below++) {
                char text[UUIDKIT_TEXT_SIZE] = {0}, written[UUIDKIT_TEXT_SIZE];
                memset(text, digits[0], width);
                memset(text + width - power, digits[below * (strlen(digits) - 1)], power);
                text[width - power - 1] = digits[1 - below];
                uuidkit_id id;
                assert_ok(decode(&id, bases[i].form, text, width, NULL));
                uuidkit_encode(written, &(uuidkit_spelling){.form = bases[i].form}, &id);
                assert_string_equal(written, text + (bases[i].width ? 0 : strspn(text, "0")));
            }
    }
}

TEST(only_a_forms_own_digits_are_read)
{
    uuidkit_id example = id_from(EXAMPLE), id;
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        char text[UUIDKIT_TEXT_SIZE];
        size_t length = spell_slowly(text, &bases[i], &example);
        for (size_t at = 1; at < length - (bases[i].spare_bits > 0); at++) {
            const char kept = text[at];
            for (int byte = 0; byte < 256; byte++) {
                bool folded = bases[i].form == UUIDKIT_FORM_ULID && byte >= 'a' && byte <= 'z';
                bool valid = byte != 0 && strchr(bases[i].digits, folded ? byte - 32 : byte);
                uuidkit_diagnosis why;
                text[at] = (char)byte;
                assert_int_equal(decode(&id, bases[i].form, text, length, &why) == UUIDKIT_OK,
                                 valid);
                if (!valid && !(bases[i].form == UUIDKIT_FORM_TYPEID && byte == '_'))
                    assert_int_equal(why.offset, at);
            }
            text[at] = kept;
        }
    }
}

TEST(refusals_name_the_place_and_the_cause)
{
    static const struct {
        uuidkit_form form;
        const char *text;
        size_t offset;
        const char *cause;
    } cases[] = {
        {UUIDKIT_FORM_CANONICAL, EXAMPLE_HEX, 8, "expected '-'"},
        {UUIDKIT_FORM_HEX, EXAMPLE, 8, "expected a hex digit"},
        {UUIDKIT_FORM_HEX, EXAMPLE_HEX "0", 32, "the end of the id"},
        {UUIDKIT_FORM_BRACES, "{" EXAMPLE ")", 37, "expected '}'"},
        {UUIDKIT_FORM_URN, "urn:guid:" EXAMPLE, 4, "expected 'u'"},
        {UUIDKIT_FORM_BASE64, "AX8i4nmwfMOYxNwMDAc5jx==", 21, "A, Q, g or w"},
        {UUIDKIT_FORM_BASE64, "AX8i4nmwfMOYxNwMDAc5jw=", 22, "found 23"},
        {UUIDKIT_FORM_BASE58, "BihbxwwQ4NZZpKRH9JDCz", 21, "expected 22 characters, found 21"},
        {UUIDKIT_FORM_BASE58, "YcVfxkQb6JRzqk5kF2tNLw", 0, "128 bits"},
        {UUIDKIT_FORM_BASE58, "zzzzzzzzzzzzzzzzzzzzzz", 0, "128 bits"},
        {UUIDKIT_FORM_ULID, "80000000000000000000000000", 0, "128 bits"},
        {UUIDKIT_FORM_TYPEID, "_" EXAMPLE_BASE32, 0, "no prefix"},
        {UUIDKIT_FORM_TYPEID, "User_" EXAMPLE_BASE32, 0, "a to z"},
        {UUIDKIT_FORM_TYPEID, "user__" EXAMPLE_BASE32, 4, "a to z"},
        {UUIDKIT_FORM_TYPEID, "user_01FW", 7, "small letter"},
        {UUIDKIT_FORM_TYPEID, LONGEST_PREFIX "j_" EXAMPLE_BASE32, 63, "at most 63"},
        {UUIDKIT_FORM_INTEGER, "340282366920938463463374607431768211456", 0, "128 bits"},
        {UUIDKIT_FORM_INTEGER, "1000000000000000000000000000000000000000", 0, "128 bits"},
        {UUIDKIT_FORM_INTEGER, "-1", 0, "decimal digit"},
        {UUIDKIT_FORM_BINARY, "fifteen bytes..", 15, "found 15"},
    };
    uuidkit_id id;
    uuidkit_diagnosis why;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(decode(&id, cases[i].form, cases[i].text, strlen(cases[i].text), &why),
                         UUIDKIT_ERROR_SYNTAX);
        assert_nil(&id);
        assert_int_equal(why.offset, cases[i].offset);
        if (!strstr(why.message, cases[i].cause))
            fail_msg("%s: %s", cases[i].text, why.message);
    }
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        assert_int_equal(decode(&id, examples[i].spelling.form, "", 0, &why), UUIDKIT_ERROR_SYNTAX);
    assert_int_equal(decode(&id, (uuidkit_form)99, EXAMPLE, 36, &why), UUIDKIT_ERROR_ARGUMENT);
}

TEST(a_bad_spelling_writes_nothing)
{
    static const uuidkit_spelling bad[] = {
        {(uuidkit_form)99, false, NULL},
        {UUIDKIT_FORM_TYPEID, false, "_user"},
        {UUIDKIT_FORM_TYPEID, false, "user1"},
        {UUIDKIT_FORM_TYPEID, false, LONGEST_PREFIX "j"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        char text[UUIDKIT_TEXT_SIZE] = "untouched";
        assert_int_equal(uuidkit_check_spelling(&bad[i], NULL), UUIDKIT_ERROR_ARGUMENT);
        assert_int_equal(uuidkit_encode_many(text, &bad[i], &uuidkit_max, 1, '\n'), 0);
        assert_int_equal(uuidkit_encode(text, &bad[i], &uuidkit_max), 0);
        assert_string_equal(text, "");
    }
}

struct text_in_form {
    const char *text;
    uuidkit_form form;
};

TEST(unmistakable_spellings_need_no_name)
{
    static const struct text_in_form cases[] = {
        {EXAMPLE, UUIDKIT_FORM_CANONICAL},
        {EXAMPLE_HEX, UUIDKIT_FORM_HEX},
        {"{" EXAMPLE_HEX "}", UUIDKIT_FORM_HEX},
        {"{" EXAMPLE "}", UUIDKIT_FORM_BRACES},
        {"URN:UUID:" EXAMPLE, UUIDKIT_FORM_URN},
        {"(" EXAMPLE ")", UUIDKIT_FORM_BRACES},
        {"{0x017f22e2,0x79b0,0x7cc3,{0x98,0xc4,0xdc,0x0c,0x0c,0x07,0x39,0x8f}}",
         UUIDKIT_FORM_BRACES},
        {"{ 0x17F22E2, 0x79b0, 0x7cc3, { 0x98, 0xc4, 0xdc, 0xc, 0xc, 0x7, 0x39, 0x8f } }",
         UUIDKIT_FORM_BRACES},
        {"0x" EXAMPLE_HEX, UUIDKIT_FORM_HEX},
        {"\\x" EXAMPLE_HEX, UUIDKIT_FORM_HEX},
        {"\\\\x" EXAMPLE_HEX, UUIDKIT_FORM_HEX},
        {"X'" EXAMPLE_HEX "'", UUIDKIT_FORM_HEX},
        {EXAMPLE_BASE32, UUIDKIT_FORM_ULID},
        {"order_" EXAMPLE_BASE32, UUIDKIT_FORM_TYPEID},
        {"line_item_" EXAMPLE_BASE32, UUIDKIT_FORM_TYPEID},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uuidkit_id id;
        uuidkit_form form;
        size_t length = strlen(cases[i].text);
        assert_ok(uuidkit_decode_any(&id, &form, cases[i].text, length, NULL));
        assert_id(&id, EXAMPLE);
        assert_int_equal(form, cases[i].form);
        assert_int_equal(uuidkit_decode_any(&id, NULL, cases[i].text, length - 1, NULL),
                         UUIDKIT_ERROR_SYNTAX);
        assert_nil(&id);
    }
}

TEST(other_spellings_are_named_and_never_guessed)
{
    static const struct text_in_form cases[] = {
        {"1BihbxwwQ4NZZpKRH9JDCz", UUIDKIT_FORM_BASE58},
        {"AX8i4nmwfMOYxNwMDAc5jw==", UUIDKIT_FORM_BASE64},
        {"_____________________w", UUIDKIT_FORM_BASE64URL},
        {"/////////////////////w", UUIDKIT_FORM_BASE64},
        {"1989357241971137676463954034883508623", UUIDKIT_FORM_INTEGER},
        {"not an id", UUIDKIT_FORM_CANONICAL},
        {"", UUIDKIT_FORM_CANONICAL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uuidkit_id id;
        uuidkit_form form;
        uuidkit_diagnosis why;
        assert_int_equal(uuidkit_decode_any(&id, &form, cases[i].text, strlen(cases[i].text), &why),
                         UUIDKIT_ERROR_SYNTAX);
        assert_int_equal(form, cases[i].form);
        if (form != UUIDKIT_FORM_CANONICAL)
            assert_non_null(strstr(why.message, uuidkit_form_name(form)));
    }
}

TEST(every_byte_order_converts_to_every_other)
{
    const uuidkit_id stored[] = {
        [UUIDKIT_ORDER_RFC] = id_from(EXAMPLE),
        [UUIDKIT_ORDER_GUID] = id_from("e2227f01b079c37c98c4dc0c0c07398f"),
        [UUIDKIT_ORDER_MYSQL] = id_from("7cc379b0017f22e298c4dc0c0c07398f"),
        [UUIDKIT_ORDER_JAVA] = id_from("c37cb079e2227f018f39070c0cdcc498"),
    };
    for (size_t from = 0; from < COUNT_OF(stored); from++)
        for (size_t to = 0; to < COUNT_OF(stored); to++) {
            uuidkit_id ids[] = {stored[from], stored[from], uuidkit_max};
            const uuidkit_id expected[] = {stored[to], stored[to], uuidkit_max};
            assert_ok(
                uuidkit_reorder(ids, (uuidkit_byte_order)to, ids, (uuidkit_byte_order)from, 3));
            assert_memory_equal(ids, expected, sizeof ids);
        }
    uuidkit_id id = uuidkit_max;
    assert_int_equal(uuidkit_reorder(&id, (uuidkit_byte_order)4, &id, UUIDKIT_ORDER_RFC, 1),
                     UUIDKIT_ERROR_ARGUMENT);
    assert_nil(&id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_the_example),
        cmocka_unit_test(a_batch_is_its_ids_one_after_another),
        cmocka_unit_test(numbers_of_every_size_match_the_reference),
        cmocka_unit_test(powers_of_each_base_survive_a_round_trip),
        cmocka_unit_test(only_a_forms_own_digits_are_read),
        cmocka_unit_test(refusals_name_the_place_and_the_cause),
        cmocka_unit_test(a_bad_spelling_writes_nothing),
        cmocka_unit_test(unmistakable_spellings_need_no_name),
        cmocka_unit_test(other_spellings_are_named_and_never_guessed),
        cmocka_unit_test(every_byte_order_converts_to_every_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

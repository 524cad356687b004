/* The scanner against a reference that reads one byte at a time and shares no code with it. */
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "guarded.h"
#include "kernel/kernel.h"

#define V7 "017f22e2-79b0-7cc3-98c4-dc0c0c07398f"
#define SEQ "20261008223039ee1719b1662b6b70e7"
#define MD5 "d41d8cd98f00b204e9800998ecf8427e"
#define ULID "01ARZ3NDEKTSV4RRFFQ69G5FAV"
#define SUFFIX "01h455vb4pex5vsknk084sn02q"

enum {
    ALL_FORMS = UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_HEX | UUIDKIT_SCAN_ULID | UUIDKIT_SCAN_TYPEID,
    MAX_TEXT = 13000, /* over three of the kernel's windows */
    MAX_MATCHES = MAX_TEXT / 26
};

static const char hex_digits[] = "0123456789abcdef";
static const char base32_digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

struct matches {
    uuidkit_match list[MAX_MATCHES];
    size_t count;
};

/* ---- The reference ------------------------------------------------------------------------ */

static bool word_at(const char *text, size_t length, size_t at)
{
    return at < length && (unsigned char)text[at] < 128 && isalnum(text[at]);
}

/* In a shape, H is a hex digit, O an octal one and D a decimal one. */
static bool escape_ends_at(const char *text, size_t end)
{
    static const char *const shapes[] = {
        "\\a",     "\\b",   "\\f",   "\\n",  "\\r",  "\\t",   "\\v",  "\\x",   "%HH",  "%25HH",
        "\\uHHHH", "\\xHH", "\\OOO", "#OOO", "[m",   "[Dm",   "[DDm", "[DDDm", ";m",   ";Dm",
        ";DDm",    ";DDDm", "[K",    "[DK",  "[DDK", "[DDDK", ";K",   ";DK",   ";DDK", ";DDDK"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        size_t left = strlen(shapes[i]), code = 0;
        if (left > end)
            continue;
        for (const char *shape = shapes[i]; left > 0; shape++, left--) {
            int c = (unsigned char)text[end - left];
            size_t base = *shape == 'H' ? 16 : *shape == 'O' ? 8 : *shape == 'D' ? 10 : 0;
            const char *digit = c < 128 ? memchr(hex_digits, tolower(c), base) : NULL;
            if (base ? !digit : c != *shape)
                break;
            if (digit && base != 10)
                code = code * base + (size_t)(digit - hex_digits);
        }
        if (left == 0 && (code >= 128 || !isalnum((int)code)))
            return true;
    }
    return false;
}

/* Reads a whole token of `shape`, in which 'x' is a digit of `bits` bits. */
static bool read_shape(uuidkit_match *match, const char *text, size_t length, const char *shape,
                       unsigned bits)
{
    const char *digits = bits == 4 ? hex_digits : base32_digits;
    size_t at = match->offset;
    memset(&match->id, 0, sizeof match->id);
    for (; *shape; shape++, at++) {
        if (*shape == '-' && at < length && text[at] == '-')
            continue;
        if (*shape == '-' || !word_at(text, length, at) || !strchr(digits, tolower(text[at])))
            return false;
        unsigned carry = (unsigned)(strchr(digits, tolower(text[at])) - digits);
        for (int i = 15; i >= 0; i--, carry >>= 8) {
            carry |= (unsigned)match->id.bytes[i] << bits;
            match->id.bytes[i] = (uint8_t)carry;
        }
        if (carry != 0)
            return false;
    }
    match->length = (uint32_t)(at - match->offset);
    return !word_at(text, length, at);
}

static bool read_typeid(uuidkit_match *match, const char *text, size_t length, size_t prefix)
{
    const char *token = text + match->offset;
    if (prefix + 26 > length - match->offset)
        return false;
    if (prefix == 1 || (prefix > 1 && token[prefix - 1] != '_'))
        return false;
    for (size_t i = 0; i + 1 < prefix; i++)
        if ((token[i] < 'a' || token[i] > 'z') && (token[i] != '_' || i == 0 || i == prefix - 2))
            return false;
    for (size_t i = prefix; i < prefix + 26; i++)
        if (token[i] >= 'A' && token[i] <= 'Z')
            return false;
    uuidkit_match suffix = {.offset = match->offset + prefix};
    if (!read_shape(&suffix, text, length, "xxxxxxxxxxxxxxxxxxxxxxxxxx", 5))
        return false;
    match->id = suffix.id;
    match->length = (uint32_t)prefix + 26;
    return true;
}

static bool read_any(uuidkit_match *match, const char *text, size_t length, unsigned forms)
{
    match->form = UUIDKIT_FORM_CANONICAL;
    if (read_shape(match, text, length, "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx", 4))
        return true;
    match->form = UUIDKIT_FORM_HEX;
    if (read_shape(match, text, length, "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", 4) &&
        (forms & UUIDKIT_SCAN_HEX ||
         (forms & UUIDKIT_SCAN_SEQ && uuidkit_looks_like_seq(&match->id))))
        return true;
    match->form = UUIDKIT_FORM_ULID;
    if (forms & UUIDKIT_SCAN_ULID &&
        read_shape(match, text, length, "xxxxxxxxxxxxxxxxxxxxxxxxxx", 5))
        return true;
    match->form = UUIDKIT_FORM_TYPEID;
    for (size_t prefix = 0; forms & UUIDKIT_SCAN_TYPEID && prefix <= 64; prefix++)
        if (read_typeid(match, text, length, prefix))
            return true;
    return false;
}

static void scan_by_reference(struct matches *out, const char *text, size_t length, unsigned forms)
{
    out->count = 0;
    for (size_t at = 0; at < length; at++) {
        if (!word_at(text, length, at) ||
            (at > 0 && word_at(text, length, at - 1) && !escape_ends_at(text, at)))
            continue;
        uuidkit_match match = {.offset = at};
        if (read_any(&match, text, length, forms)) {
            out->list[out->count++] = match;
            at += match.length;
        }
    }
}

/* ---- Comparing ---------------------------------------------------------------------------- */

/* Scans text that arrives `step` bytes at a time, showing only what the contract says to keep. */
static void scan_in_steps(struct matches *out, const char *text, size_t length, unsigned forms,
                          size_t step, size_t capacity)
{
    out->count = 0;
    size_t dropped = 0, arrived = 0;
    uuidkit_scanner scanner = {.forms = forms};
    do {
        arrived += step < length - arrived ? step : length - arrived;
        scanner.text = text + dropped;
        scanner.length = arrived - dropped;
        scanner.unfinished = arrived < length;
        for (size_t found; (found = uuidkit_scan(out->list + out->count, capacity, &scanner));) {
            assert_in_range(found, 1, capacity);
            for (; found > 0; found--)
                out->list[out->count++].offset += dropped;
        }
        assert_in_range(scanner.length - scanner.position, 0,
                        scanner.unfinished ? UUIDKIT_SCAN_CARRY : 0);
        if (scanner.position > UUIDKIT_SCAN_CONTEXT) {
            dropped += scanner.position - UUIDKIT_SCAN_CONTEXT;
            scanner.position = UUIDKIT_SCAN_CONTEXT;
        }
    } while (arrived < length);
}

static void assert_same(const struct matches *actual, const struct matches *expected)
{
    assert_int_equal(actual->count, expected->count);
    for (size_t i = 0; i < expected->count; i++) {
        assert_int_equal(actual->list[i].offset, expected->list[i].offset);
        assert_int_equal(actual->list[i].length, expected->list[i].length);
        assert_int_equal(actual->list[i].form, expected->list[i].form);
        assert_memory_equal(&actual->list[i].id, &expected->list[i].id, sizeof(uuidkit_id));
    }
}

static const struct kernels *tiers[MAX_TIERS];
static size_t tier_count;

/* Checks every tier, and returns the number of matches. */
static size_t assert_agrees(const char *text, size_t length, unsigned forms, size_t step,
                            size_t capacity)
{
    static struct matches expected, actual;
    scan_by_reference(&expected, text, length, forms);
    for (size_t tier = 0; tier < tier_count; tier++) {
        if (tier > 0 && tiers[tier]->find_tokens == tiers[tier - 1]->find_tokens)
            continue;
        uk_chosen_kernels = tiers[tier];
        scan_in_steps(&actual, text, length, forms, step, capacity);
        assert_same(&actual, &expected);
    }
    return expected.count;
}

static const char *const tokens[] = {V7, SEQ, MD5, ULID, SUFFIX, ("my_user_" SUFFIX)};

/* Ids of each form, some cut short or damaged, with and without something between them. */
static void fill_with_near_ids(char *text, size_t length, uint64_t *seed)
{
    static const char *const fillers[] = {
        " ",           "\n",
        "-",           "_",
        "\", \"",      "g",
        "0",           "\xc3\xa9",
        "2026-10-08 ", "-abcd",
        "Ab_",         "\\n",
        "%22",         "%2522",
        "\\u0022",     "\\x0a",
        "#012",        "\033[1;32m",
        " a_",         " a_prefix_of_many_words_that_is_over_half_the_limit_"};
    for (size_t at = 0; at < length;) {
        uint64_t random = next_random(seed);
        const char *piece = random & 1 ? tokens[(random >> 8) % COUNT_OF(tokens)]
                                       : fillers[(random >> 8) % COUNT_OF(fillers)];
        size_t size = strlen(piece) - ((random & 0x1e) == 0);
        if (size > length - at)
            size = length - at;
        memcpy(text + at, piece, size);
        if ((random & 0xe0) == 0 && size > 0)
            text[at + (random >> 32) % size] = (char)(random >> 24);
        at += size;
        if (random >> 62 && random & 1 && at < length)
            text[at++] = ' ';
    }
}

/* ---- Tests -------------------------------------------------------------------------------- */

static void assert_finds(const char *text, unsigned forms, const char *expected)
{
    struct matches found;
    scan_in_steps(&found, text, strlen(text), forms, SIZE_MAX, 8);
    char joined[400] = "";
    for (size_t i = 0, at = 0; i < found.count; i++)
        at += (size_t)snprintf(joined + at, sizeof joined - at, "[%.*s]", (int)found.list[i].length,
                               text + found.list[i].offset);
    assert_string_equal(joined, expected);
}

TEST(finds_whole_tokens_of_the_forms_asked_for)
{
    const char *all = V7 "," SEQ "," MD5 "," ULID ",user_" SUFFIX;
    assert_finds(all, 0, "[" V7 "]");
    assert_finds(all, UUIDKIT_SCAN_SEQ, "[" V7 "][" SEQ "]");
    assert_finds(all, UUIDKIT_SCAN_HEX, "[" V7 "][" SEQ "][" MD5 "]");
    assert_finds(all, UUIDKIT_SCAN_ULID, "[" V7 "][" ULID "][" SUFFIX "]");
    assert_finds(all, UUIDKIT_SCAN_TYPEID, "[" V7 "][user_" SUFFIX "]");
    assert_finds("x" V7 " " V7 "0 " SEQ "0 0" SEQ " 8" SUFFIX, ALL_FORMS, "");
    assert_finds("req-" V7 "_" V7 "-2", ALL_FORMS, "[" V7 "][" V7 "]");
    assert_finds(V7 "_a_" SUFFIX, ALL_FORMS, "[" V7 "][a_" SUFFIX "]");
    assert_finds("Old_user_" SUFFIX, UUIDKIT_SCAN_TYPEID, "[user_" SUFFIX "]");
    assert_finds("19700101000000000000000000000000 21991231235959ffffffffffffffffff "
                 "19691231235959000000000000000000 22000101000000000000000000000000",
                 UUIDKIT_SCAN_SEQ,
                 "[19700101000000000000000000000000][21991231235959ffffffffffffffffff]");
}

TEST(finds_an_id_after_an_escape)
{
    static const char *const escapes[] = {
        "a\\n",  "\\t",   "%22",  "id%3d",  "%252F",  "\\u0022",  "\\u00e9",
        "\\x22", "\\012", "#012", "\033[m", "\033[K", "\033[32m", "\\u001b[38;5;208m"};
    static const char *const others[] = {"n",   "\\q",     "22",     "%2",   "%222", "%2g",
                                         "%41", "\\u0041", "\\u022", "#018", "32m",  "[1234m"};
    for (size_t token = 0; token < 4; token++) {
        char text[160], expected[64];
        (void)snprintf(expected, sizeof expected, "[%s]", tokens[token]);
        for (size_t i = 0; i < COUNT_OF(escapes); i++) {
            size_t length = (size_t)snprintf(text, sizeof text, "%s%s", escapes[i], tokens[token]);
            assert_finds(text, ALL_FORMS, expected);
            assert_int_equal(assert_agrees(text, length, ALL_FORMS, 1, 1), 1);
            for (int indent = 50; indent < 66; indent++) {
                length = (size_t)snprintf(text, sizeof text, "%*s%s%s", indent, "", escapes[i],
                                          tokens[token]);
                assert_int_equal(assert_agrees(text, length, ALL_FORMS, SIZE_MAX, 1), 1);
            }
        }
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            (void)snprintf(text, sizeof text, "%s%s", others[i], tokens[token]);
            assert_finds(text, ALL_FORMS, "");
        }
    }
}

#define SPACED(separator)                                                                          \
    "017f22e2" separator "79b0" separator "7cc3" separator "98c4" separator "dc0c0c07398f"

TEST(finds_glued_ids_when_asked)
{
    static const char *const spellings[] = {
        V7, SPACED("_"), SPACED("\\x2d"), SPACED("\\\\x2d"), SPACED("%2D"), SPACED("%252d")};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        char text[200], expected[200];
        (void)snprintf(text, sizeof text, "/pod%s %sdeleted 0%s", spellings[i], spellings[i],
                       spellings[i]);
        (void)snprintf(expected, sizeof expected, "[%s][%s]", spellings[i], spellings[i]);
        assert_finds(text, ALL_FORMS, "");
        assert_finds(text, UUIDKIT_SCAN_GLUED, expected);
        for (size_t step = 1; step < 70; step++) {
            struct matches found;
            scan_in_steps(&found, text, strlen(text), UUIDKIT_SCAN_GLUED, step, 1);
            assert_int_equal(found.count, 2);
            assert_id(&found.list[1].id, V7);
        }
    }
    assert_finds("017f22e2_79b0-7cc3_98c4_dc0c0c07398f " V7 "0", UUIDKIT_SCAN_GLUED, "");
    assert_finds("0x" MD5 " order" SEQ " x0" MD5, UUIDKIT_SCAN_HEX | UUIDKIT_SCAN_GLUED,
                 "[" MD5 "][" SEQ "]");
}

/* The reference is a plain search for each spelling. */
TEST(finds_known_ids_anywhere)
{
    static char text[MAX_TEXT];
    static uuidkit_match found[MAX_TEXT];
    uint64_t seed = 3;
    size_t total = 0;
    for (size_t round = 0; round < 40; round++) {
        fill_with_near_ids(text, sizeof text, &seed);
        uuidkit_scanner scanner = {
            .text = text, .length = sizeof text, .forms = ALL_FORMS | UUIDKIT_SCAN_ANYWHERE};
        size_t count = 0;
        for (size_t more; (more = uuidkit_scan(found + count, 1 + round % 5, &scanner)) > 0;)
            count += more;
        for (size_t token = 0; token < 3; token++) {
            const uuidkit_id id = id_from(tokens[token]);
            size_t expected = 0, actual = 0, size = strlen(tokens[token]);
            for (size_t at = 0; at + size <= sizeof text; at++)
                expected += strncasecmp(text + at, tokens[token], size) == 0;
            for (size_t i = 0; i < count; i++)
                actual += uuidkit_equal(&found[i].id, &id);
            assert_int_equal(actual, expected);
            total += actual;
        }
    }
    assert_true(total > 5000);
}

TEST(a_match_is_replaced_in_its_own_spelling)
{
    char text[] =
        V7 " 017F22E2\\x2d79B0\\x2d7CC3\\x2d98C4\\x2dDC0C0C07398F " SPACED("%2D") " " MD5 " " ULID
                                                                                  " user_" SUFFIX;
    const uuidkit_id id = id_from("ffffffff-ffff-ffff-ffff-fffffffffffa");
    struct matches found;
    scan_in_steps(&found, text, strlen(text), ALL_FORMS | UUIDKIT_SCAN_GLUED, SIZE_MAX, 8);
    for (size_t i = 0; i < found.count; i++)
        uuidkit_replace_match(text, &found.list[i], &id);
    assert_string_equal(text, "ffffffff-ffff-ffff-ffff-fffffffffffa "
                              "FFFFFFFF\\x2dFFFF\\x2dFFFF\\x2dFFFF\\x2dFFFFFFFFFFFA "
                              "ffffffff%2Dffff%2Dffff%2Dffff%2Dfffffffffffa "
                              "fffffffffffffffffffffffffffffffa 7ZZZZZZZZZZZZZZZZZZZZZZZZT "
                              "user_7zzzzzzzzzzzzzzzzzzzzzzzzt");
}

TEST(takes_empty_text_and_no_room)
{
    uuidkit_match match;
    assert_int_equal(uuidkit_scan(&match, 1, &(uuidkit_scanner){.unfinished = true}), 0);
    uuidkit_scanner scanner = {.text = V7, .length = 36};
    assert_int_equal(uuidkit_scan(NULL, 0, &scanner), 0);
    assert_int_equal(uuidkit_scan(&match, 1, &scanner), 1);
    assert_id(&match.id, V7);
}

TEST(leaves_nothing_undecided_after_a_newline)
{
    uuidkit_match match[2];
    uuidkit_scanner scanner = {
        .text = SEQ "\n" V7, .length = 33 + 36, .forms = ALL_FORMS, .unfinished = true};
    assert_int_equal(uuidkit_scan(match, 2, &scanner), 1);
    assert_int_equal(scanner.position, 33);
}

TEST(judges_every_byte_in_and_around_an_id)
{
    for (size_t token = 0; token < COUNT_OF(tokens); token++) {
        char text[64];
        size_t length = (size_t)snprintf(text, sizeof text, " %s ", tokens[token]);
        for (size_t at = 0; at < length; at++) {
            char original = text[at];
            for (int byte = 0; byte < 256; byte++) {
                text[at] = (char)byte;
                assert_agrees(text, length, ALL_FORMS, SIZE_MAX, 8);
            }
            text[at] = original;
        }
    }
}

TEST(finds_an_id_at_every_offset_of_a_window_and_across_its_end)
{
    static char text[4400];
    memset(text, '.', sizeof text);
    for (size_t at = 1; at < 4300; at++) {
        for (size_t token = 0; token < (at < 130 || at > 4000 ? 6 : 1); token++) {
            size_t size = strlen(tokens[token]);
            memcpy(text + at, tokens[token], size);
            assert_int_equal(assert_agrees(text, at + size + at % 70, ALL_FORMS, SIZE_MAX, 8), 1);
            text[at - 1] = 'Z';
            assert_agrees(text, at + size, ALL_FORMS, SIZE_MAX, 8);
            memset(text + at - 1, '.', size + 1);
        }
    }
}

TEST(keeps_the_longest_prefix_across_any_split)
{
    for (int prefix = 60; prefix <= 66; prefix++) {
        char text[200];
        size_t length = (size_t)snprintf(text, sizeof text, "%*s_" SUFFIX " ", 40 + prefix, "");
        memset(text, '-', 40);
        memset(text + 40, 'p', (size_t)prefix);
        for (size_t step = 1; step <= length; step++)
            assert_int_equal(assert_agrees(text, length, UUIDKIT_SCAN_TYPEID, step, 1), 1);
    }
}

TEST(finds_the_shortest_ids_packed_tight)
{
    static char text[MAX_TEXT];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (ULID " ")[i % 27];
    assert_int_equal(assert_agrees(text, sizeof text, ALL_FORMS, SIZE_MAX, 100), MAX_TEXT / 27);
}

TEST(agrees_on_random_text_however_it_arrives)
{
    static char text[MAX_TEXT];
    uint64_t seed = 1;
    size_t found = 0;
    for (unsigned round = 0; round < 160; round++) {
        size_t length = (size_t)(next_random(&seed) % MAX_TEXT);
        fill_with_near_ids(text, length, &seed);
        unsigned forms = round % (ALL_FORMS + 1);
        found += assert_agrees(text, length, forms, SIZE_MAX, 1 + round);
        assert_agrees(text, length, forms, 1 + (size_t)(next_random(&seed) % 5000), 3);
        assert_agrees(text, length / 4, forms, 1, 1);
    }
    assert_true(found > 2000);
}

TEST(reads_nothing_outside_the_text)
{
    uint8_t *guarded = new_guarded();
    uint64_t seed = 2;
    for (size_t length = 0; length < SCAN_WINDOW + 200; length += length == 200 ? 3800 : 1) {
        for (int at_end = 0; at_end < 2; at_end++) {
            char *text = against_guard(guarded, length, at_end);
            fill_with_near_ids(text, length, &seed);
            const char *token = tokens[length % COUNT_OF(tokens)];
            size_t size = strlen(token);
            if (length > size) {
                memcpy(text + (at_end ? length - size : 0), token, size);
                text[at_end ? length - size - 1 : size] = ' ';
            }
            assert_agrees(text, length, ALL_FORMS, SIZE_MAX, 64);
        }
    }
}

int main(void)
{
    tier_count = uk_usable_kernels(tiers);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_whole_tokens_of_the_forms_asked_for),
        cmocka_unit_test(finds_an_id_after_an_escape),
        cmocka_unit_test(finds_glued_ids_when_asked),
        cmocka_unit_test(finds_known_ids_anywhere),
        cmocka_unit_test(a_match_is_replaced_in_its_own_spelling),
        cmocka_unit_test(takes_empty_text_and_no_room),
        cmocka_unit_test(leaves_nothing_undecided_after_a_newline),
        cmocka_unit_test(judges_every_byte_in_and_around_an_id),
        cmocka_unit_test(finds_an_id_at_every_offset_of_a_window_and_across_its_end),
        cmocka_unit_test(keeps_the_longest_prefix_across_any_split),
        cmocka_unit_test(finds_the_shortest_ids_packed_tight),
        cmocka_unit_test(agrees_on_random_text_however_it_arrives),
        cmocka_unit_test(reads_nothing_outside_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

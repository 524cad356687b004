/* Every tier that this processor can run, against the portable one, at every tail length and next
 * to guard pages. */
#include <ctype.h>
#include <stdio.h>

#include "core/bitmask.h"
#include "core/bits.h"
#include "guarded.h"

static const struct kernels *tiers[MAX_TIERS], *portable;
static size_t tier_count;
static uint8_t *input, *output;
static uint8_t expected[GUARDED_SIZE];
static uint64_t seed = 2;

#define FOR_EACH_TIER(tier)                                                                        \
    for (const struct kernels **each = tiers, *(tier);                                             \
         each < tiers + tier_count && ((tier) = *each); each++)

static int set_up(void **state)
{
    (void)state;
    tier_count = uk_usable_kernels(tiers);
    portable = tiers[0];
    input = new_guarded();
    output = new_guarded();
    FOR_EACH_TIER (tier)
        print_message("tier: %s\n", tier->name);
    return 0;
}

static void *random_input(size_t size, bool at_end)
{
    void *bytes = against_guard(input, size, at_end);
    fill_random(bytes, size, &seed);
    return bytes;
}

static void *blank_output(size_t size, bool at_end)
{
    return memset(against_guard(output, size, at_end), '?', size);
}

TEST(keystream)
{
    for (size_t groups = 0; groups <= 9; groups++) {
        struct bitmask bitmask;
        fill_random(&bitmask, sizeof bitmask, &seed);
        const uint8_t *key = random_input(KEY_SIZE, true);
        portable->keystream(expected, groups, key, seed, &bitmask);
        FOR_EACH_TIER (tier) {
            void *out = blank_output(groups * GROUP_SIZE, groups % 2);
            tier->keystream(out, groups, key, seed, &bitmask);
            assert_memory_equal(out, expected, groups * GROUP_SIZE);
        }
    }
}

/* The expected blocks are from `openssl enc -aes-256-ecb`. tests/oracle checks more, on this
 * machine. */
TEST(aes_keystream)
{
    uint8_t key[KEY_SIZE];
    for (size_t i = 0; i < KEY_SIZE; i++)
        key[i] = (uint8_t)i;
    keystream_function *aes = tiers[tier_count - 1]->aes_keystream;
    if (!aes) {
        print_message("skipped: this processor has no fast AES\n");
        skip();
        return;
    }
    uuidkit_id *out = blank_output((size_t)5 * GROUP_SIZE, true);
    aes(out, 5, key, 0x8899aabbccddeeff, &open_bitmask);
    assert_id(&out[0], "b1a441f6-caaa-bf5c-b8da-b6ddee5815c7");
    assert_id(&out[1], "7fee8b51-c742-0d88-1ef0-5b42c189ed87");
    assert_id(&out[319], "80a1a659-c748-6f45-bf38-86a544a96163");
}

TEST(count_up_fills_a_run_and_zeroes_its_random_bytes)
{
    const struct run run = {0x0123456789abcdef, UINT64_C(0x81f0) << 48, UINT64_C(1) << 48,
                            0xffffffffff};
    static const uint8_t zeros[8 * 70];
    for (size_t count = 0; count <= 70; count++) {
        FOR_EACH_TIER (tier) {
            uint8_t *random = random_input(8 * count, true);
            for (size_t i = 0; i < count; i++) {
                uint64_t bits;
                memcpy(&bits, random + 8 * i, 8);
                store_id((uuidkit_id *)expected + i,
                         (struct id_bits){run.high, (run.low + i * run.step) | (bits & run.keep)});
            }
            uuidkit_id *out = blank_output(16 * count, true);
            tier->count_up(out, count, &run, random);
            assert_memory_equal(out, expected, 16 * count);
            assert_memory_equal(random, zeros, 8 * count);
        }
    }
}

TEST(one_name_of_each_length)
{
    for (size_t trial = 0; trial < 600; trial++) {
        size_t length = trial / 2;
        const void *name = random_input(length, trial % 2);
        for (int hash = 0; hash < HASH_COUNT; hash++) {
            uuidkit_id want, got;
            portable->hash[hash](&want, &uuidkit_namespace_oid, name, length, &open_bitmask);
            FOR_EACH_TIER (tier) {
                tier->hash[hash](&got, &uuidkit_namespace_oid, name, length, &open_bitmask);
                assert_memory_equal(&got, &want, sizeof got);
            }
        }
    }
}

TEST(batches_of_each_size_with_names_of_mixed_lengths)
{
    enum { MOST = 100 };
    static const size_t longest[] = {39, 41, 130, 700};
    fill_random(input, GUARDED_SIZE, &seed);
    for (size_t trial = 0; trial < (size_t)4 * MOST; trial++) {
        size_t count = trial / 4;
        int hash = (int)(trial % HASH_COUNT);
        uuidkit_name names[MOST];
        uuidkit_id want[MOST];
        for (size_t i = 0; i < count; i++) {
            size_t length = (size_t)(next_random(&seed) % (longest[trial % 4] + 1));
            names[i] = (uuidkit_name){against_guard(input, length, i % 2), length};
            portable->hash[hash](&want[i], &uuidkit_namespace_url, names[i].bytes, length,
                                 &v5_bitmask);
        }
        FOR_EACH_TIER (tier) {
            uuidkit_id *out = blank_output(16 * count, true);
            tier->hash_many[hash](out, &uuidkit_namespace_url, names, count, &v5_bitmask);
            assert_memory_equal(out, want, 16 * count);
        }
    }
}

/* The independent spelling: printf's. */
static size_t print_id(char *out, const uuidkit_id *id, bool hyphens, bool upper)
{
    char *at = out;
    for (int i = 0; i < 16; i++) {
        if (hyphens && (i == 4 || i == 6 || i == 8 || i == 10))
            *at++ = '-';
        at += snprintf(at, 3, upper ? "%02X" : "%02x", id->bytes[i]);
    }
    return (size_t)(at - out);
}

TEST(formatting_batches_of_each_size)
{
    for (size_t trial = 0; trial < (size_t)4 * 140; trial++) {
        size_t count = trial / 4, size = 0;
        bool hyphens = trial % 2, upper = trial / 2 % 2;
        const uuidkit_id *ids = random_input(16 * count, true);
        for (size_t i = 0; i < count; i++) {
            size += print_id((char *)expected + size, &ids[i], hyphens, upper);
            expected[size++] = (uint8_t)trial;
        }
        FOR_EACH_TIER (tier) {
            char *out = blank_output(size, count % 3);
            (hyphens ? tier->format_hyphenated_many : tier->format_plain_many)(out, ids, count,
                                                                               upper, (char)trial);
            assert_memory_equal(out, expected, size);
        }
    }
}

TEST(formatting_one)
{
    for (int trial = 0; trial < 200; trial++) {
        const uuidkit_id *id = random_input(16, trial % 2);
        print_id((char *)expected, id, true, false);
        FOR_EACH_TIER (tier) {
            char *out = blank_output(37, trial % 2);
            tier->format(out, id);
            assert_string_equal(out, (char *)expected);
        }
    }
}

/* Reads an id a character at a time, by the grammar. */
static bool read_slowly(uuidkit_id *out, const char *text, bool hyphens)
{
    static const char digits[16] = {"0123456789abcdef"};
    uuidkit_id id = {{0}};
    *out = id;
    for (int i = 0; i < 32; i++) {
        if (hyphens && (i == 8 || i == 12 || i == 16 || i == 20) && *text++ != '-')
            return false;
        const char *digit = memchr(digits, tolower((unsigned char)*text++), sizeof digits);
        if (!digit)
            return false;
        id.bytes[i / 2] |= (uint8_t)((digit - digits) << (i % 2 ? 0 : 4));
    }
    *out = id;
    return true;
}

static void check_one_parse(const char *text, bool hyphens)
{
    uuidkit_id want, got;
    bool good = read_slowly(&want, text, hyphens);
    FOR_EACH_TIER (tier) {
        got = uuidkit_max;
        uuidkit_status status = (hyphens ? tier->parse_hyphenated : tier->parse_plain)(&got, text);
        assert_int_equal(status, good ? UUIDKIT_OK : UUIDKIT_ERROR_SYNTAX);
        assert_memory_equal(&got, &want, sizeof got);
    }
}

TEST(parsing_every_byte_at_every_position)
{
    for (int hyphens = 0; hyphens < 2; hyphens++) {
        for (size_t at = 0; at < (hyphens ? 36U : 32U); at++) {
            char sound[37];
            size_t length = print_id(sound, random_input(16, false), hyphens, at % 2);
            for (int byte = 0; byte < 256; byte++) {
                char *text = memcpy(against_guard(input, length, byte % 2), sound, length);
                text[at] = (char)byte;
                check_one_parse(text, hyphens);
            }
        }
    }
}

static char *lay_out_ids(size_t count, size_t stride)
{
    char *text = random_input(count ? (count - 1) * stride + 36 : 0, true);
    for (size_t i = 0; i < count; i++) {
        char spelled[37];
        uuidkit_id id;
        fill_random(&id, sizeof id, &seed);
        memcpy(text + i * stride, spelled, print_id(spelled, &id, true, i % 2));
    }
    return text;
}

static void check_batch_parse(const char *text, size_t stride, size_t count)
{
    size_t good = 0;
    while (good < count && read_slowly((uuidkit_id *)expected + good, text + good * stride, true))
        good++;
    FOR_EACH_TIER (tier) {
        uuidkit_id *out = blank_output(16 * count, true);
        assert_int_equal(tier->parse_many(out, text, stride, count), good);
        assert_memory_equal(out, expected, 16 * good);
    }
}

TEST(parsing_batches_of_each_size_and_stride)
{
    for (size_t count = 0; count <= 20; count++)
        for (size_t stride = 36; stride <= 70; stride++)
            check_batch_parse(lay_out_ids(count, stride), stride, count);
}

TEST(parsing_every_byte_at_every_position_of_a_batch)
{
    enum { COUNT = 6, STRIDE = 37 };
    char *text = lay_out_ids(COUNT, STRIDE);
    for (size_t at = 0; at < COUNT * STRIDE - 1; at++) {
        char sound = text[at];
        for (int byte = 0; byte < 256; byte++) {
            text[at] = (char)byte;
            check_batch_parse(text, STRIDE, COUNT);
        }
        text[at] = sound;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keystream),
        cmocka_unit_test(aes_keystream),
        cmocka_unit_test(count_up_fills_a_run_and_zeroes_its_random_bytes),
        cmocka_unit_test(one_name_of_each_length),
        cmocka_unit_test(batches_of_each_size_with_names_of_mixed_lengths),
        cmocka_unit_test(formatting_batches_of_each_size),
        cmocka_unit_test(formatting_one),
        cmocka_unit_test(parsing_every_byte_at_every_position),
        cmocka_unit_test(parsing_batches_of_each_size_and_stride),
        cmocka_unit_test(parsing_every_byte_at_every_position_of_a_batch),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}

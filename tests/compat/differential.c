/* Usage: differential DROP_IN REAL
 * Loads both libraries and compares every deterministic function on seeded input. */
#include <dlfcn.h>
#include <stdio.h>

#include "libuuid.h"
#include "support.h"

enum { ROUNDS = 20000 };

static void *drop_in, *real;

static void *symbol(void *library, const char *name)
{
    void *address = dlsym(library, name);
    assert_non_null(address);
    return address;
}

/* Declares `ours` and `theirs`, the two versions of a function. */
#define LOAD(function, name)                                                                       \
    __typeof__(&(function)) ours = symbol(drop_in, name), theirs = symbol(real, name);             \
    assert_ptr_not_equal(ours, theirs)

/* Many bytes are 0x00 or 0xff, so that equal prefixes and edge values are common. */
static void random_id(uuid_t out, uint64_t *seed)
{
    uint64_t plain_bytes = next_random(seed) % 17;
    fill_random(out, sizeof(uuid_t), seed);
    if (next_random(seed) % 2)
        memset(out, next_random(seed) % 2 ? 0xff : 0, plain_bytes);
}

static void compare_hash(const char *function)
{
    LOAD(uuid_generate_md5, function);
    uint64_t seed = 1;
    for (size_t length = 0; length < 1000; length++) {
        uuid_t ns, a, b;
        char name[1000];
        random_id(ns, &seed);
        fill_random(name, length, &seed);
        ours(a, ns, name, length);
        theirs(b, ns, name, length);
        assert_memory_equal(a, b, sizeof a);

        ours(ns, ns, name, length);
        assert_memory_equal(ns, b, sizeof ns);
    }
}

TEST(names_hash_alike)
{
    compare_hash("uuid_generate_md5");
    compare_hash("uuid_generate_sha1");
}

TEST(templates_agree)
{
    LOAD(uuid_get_template, "uuid_get_template");
    const char *known[] = {"dns", "url", "oid", "x500", "x.500"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        assert_memory_equal(ours(known[i]), theirs(known[i]), sizeof(uuid_t));

    const char *unknown[] = {NULL, "", "DNS", "@dns", "dn", "dnss"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        assert_ptr_equal(ours(unknown[i]), theirs(unknown[i]));
}

static void compare_text(const char *function)
{
    LOAD(uuid_unparse, function);
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        uuid_t id;
        char a[100] = "", b[100] = "";
        random_id(id, &seed);
        a[37] = b[37] = '!';
        ours(id, a);
        theirs(id, b);
        assert_memory_equal(a, b, sizeof a);
    }
}

TEST(text_agrees)
{
    compare_text("uuid_unparse");
    compare_text("uuid_unparse_lower");
    compare_text("uuid_unparse_upper");
}

/* What is left in the output after a refusal must agree too. */
static void compare_parse(const char *text)
{
    LOAD(uuid_parse, "uuid_parse");
    uuid_t a = "untouched", b = "untouched";
    assert_int_equal(ours(text, a), theirs(text, b));
    assert_memory_equal(a, b, sizeof a);
}

TEST(parsers_agree_on_every_byte_at_every_position)
{
    for (size_t position = 0; position <= 36; position++)
        for (int byte = 0; byte < 256; byte++) {
            char text[38] = "017f22e2-79B0-7cc3-98c4-DC0c0c07398f";
            text[position] = (char)byte;
            compare_parse(text);
        }
}

TEST(parsers_agree_on_other_spellings)
{
    compare_parse("017f22e279b07cc398c4dc0c0c07398f");
    compare_parse("{017f22e279b07cc398c4dc0c0c07398f}");
    compare_parse("{017f22e2-79b0-7cc3-98c4-dc0c0c07398f}");
    compare_parse("urn:uuid:017f22e2-79b0-7cc3-98c4-dc0c0c07398f");
}

TEST(parsers_agree_on_every_range)
{
    LOAD(uuid_parse_range, "uuid_parse_range");
    const char text[] = "id=017f22e2-79b0-7cc3-98c4-dc0c0c07398f0";
    for (size_t start = 0; start < sizeof text; start++)
        for (size_t end = 0; end < sizeof text; end++) {
            uuid_t a = "untouched", b = "untouched";
            assert_int_equal(ours(text + start, text + end, a),
                             theirs(text + start, text + end, b));
            assert_memory_equal(a, b, sizeof a);
        }
}

static void compare_property(const char *function)
{
    LOAD(uuid_type, function);
    uint64_t seed = 3;
    for (int round = 0; round < ROUNDS; round++) {
        uuid_t id;
        random_id(id, &seed);
        assert_int_equal(ours(id), theirs(id));
    }
}

TEST(properties_agree)
{
    compare_property("uuid_type");
    compare_property("uuid_variant");
    compare_property("uuid_is_null");
}

static int sign(int value)
{
    return (value > 0) - (value < 0);
}

TEST(order_agrees)
{
    LOAD(uuid_compare, "uuid_compare");
    uint64_t seed = 4;
    for (int round = 0; round < ROUNDS; round++) {
        uuid_t a, b;
        random_id(a, &seed);
        random_id(b, &seed);
        memcpy(b, a, next_random(&seed) % 17);
        assert_int_equal(sign(ours(a, b)), sign(theirs(a, b)));
    }
}

TEST(copies_agree)
{
    LOAD(uuid_copy, "uuid_copy");
    unsigned char a[20] = "0123456789abcdefghi", b[20] = "0123456789abcdefghi";
    ours(a + 1, (uuid_t){"ABCDEFGHIJKLMNOP"});
    theirs(b + 1, (uuid_t){"ABCDEFGHIJKLMNOP"});
    assert_memory_equal(a, b, sizeof a);
}

TEST(clearing_agrees)
{
    LOAD(uuid_clear, "uuid_clear");
    unsigned char a[20] = "0123456789abcdefghi", b[20] = "0123456789abcdefghi";
    ours(a + 1);
    theirs(b + 1);
    assert_memory_equal(a, b, sizeof a);
}

TEST(times_agree)
{
    LOAD(uuid_time64, dlsym(real, "uuid_time64") ? "uuid_time64" : "uuid_time");
    /* Two faults of older releases, which the drop-in does not copy. */
    bool reads_all_as_v1 = !dlsym(real, "uuid_generate_time_v7");
    bool wraps_before_1970 = theirs((uuid_t){[6] = 0x10}, NULL) > 0;
    uint64_t seed = 5;
    int compared = 0;
    for (int round = 0; round < ROUNDS * 10; round++) {
        uuid_t id;
        random_id(id, &seed);
        if ((reads_all_as_v1 && id[6] >> 4 != 1) || (wraps_before_1970 && ours(id, NULL) < -1))
            continue;
        struct timeval a, b;
        assert_int_equal(ours(id, &a), theirs(id, &b));
        assert_int_equal(ours(id, NULL), b.tv_sec);
        assert_int_equal(a.tv_sec, b.tv_sec);
        assert_int_equal(a.tv_usec, b.tv_usec);
        compared++;
    }
    assert_true(compared > 1000);
}

int main(int argc, char **argv)
{
    if (argc != 3 || !(drop_in = dlopen(argv[1], RTLD_NOW)) ||
        !(real = dlopen(argv[2], RTLD_NOW))) {
        fprintf(stderr, "%s\n", argc == 3 ? dlerror() : "usage: differential DROP_IN REAL");
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_hash_alike),
        cmocka_unit_test(templates_agree),
        cmocka_unit_test(text_agrees),
        cmocka_unit_test(parsers_agree_on_every_byte_at_every_position),
        cmocka_unit_test(parsers_agree_on_other_spellings),
        cmocka_unit_test(parsers_agree_on_every_range),
        cmocka_unit_test(properties_agree),
        cmocka_unit_test(order_agrees),
        cmocka_unit_test(copies_agree),
        cmocka_unit_test(clearing_agrees),
        cmocka_unit_test(times_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

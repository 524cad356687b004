/* Live ids on any platform. tests/promises has the trials that need Linux. */
#include <time.h>

#include "support.h"

static const uuidkit_layout ordered[] = {
    {.kind = UUIDKIT_KIND_V6},
    {.kind = UUIDKIT_KIND_V7},
    {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MINUTE, 0},
    {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_SECOND, -330},
    {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MILLISECOND, 0},
};
enum { ORDERED = sizeof ordered / sizeof *ordered, MANY = 5000 };
static uuidkit_id ids[MANY];

static uuidkit_generator *new_generator(uuidkit_generator_options options)
{
    uuidkit_generator *generator;
    assert_ok(uuidkit_generator_new(&generator, &options));
    return generator;
}

TEST(each_call_makes_its_kind)
{
    static const struct {
        uuidkit_status (*one)(uuidkit_id *);
        uuidkit_status (*many)(uuidkit_id *, size_t);
        int version;
    } calls[] = {{uuidkit_v1, uuidkit_v1_many, 1},
                 {uuidkit_v4, uuidkit_v4_many, 4},
                 {uuidkit_v6, uuidkit_v6_many, 6},
                 {uuidkit_v7, uuidkit_v7_many, 7},
                 {uuidkit_seq, uuidkit_seq_many, -1}};
    for (size_t call = 0; call < sizeof calls / sizeof *calls; call++) {
        int version = calls[call].version;
        memset(ids, 0, sizeof ids);
        assert_ok(calls[call].one(ids));
        assert_ok(calls[call].many(ids + 1, MANY - 1));
        assert_ok(calls[call].many(NULL, 0));
        for (size_t i = 0; i < MANY; i++) {
            assert_int_equal(uuidkit_version(&ids[i]), version);
            assert_false(uuidkit_equal(&ids[i], &ids[(i + 1) % MANY]));
            assert_true((version != 1 && version != 6) || (ids[i].bytes[10] & 1));
            assert_true(version != -1 ||
                        uuidkit_looks_like_seq(&ids[i]) == UUIDKIT_PRECISION_SECOND);
        }
    }
}

TEST(ids_increase_across_calls_and_generators_and_tell_the_time)
{
    for (const uuidkit_layout *layout = ordered; layout < ordered + ORDERED; layout++) {
        uuidkit_generator *own = new_generator((uuidkit_generator_options){.layout = *layout});
        int64_t before = time(NULL);
        size_t made = 0;
        for (size_t size = 1; made + 2 * size < MANY; made += 2 * size, size = size * 7 % 97) {
            assert_ok(uuidkit_new_many(ids + made, layout, size));
            assert_ok(uuidkit_generate_many(ids + made + size, own, size));
        }
        for (size_t i = 1; i < made; i++)
            assert_int_equal(uuidkit_compare(&ids[i - 1], &ids[i]), -1);
        uuidkit_instant read;
        assert_ok(layout->kind == UUIDKIT_KIND_SEQ ? uuidkit_seq_time(&read, layout, ids)
                                                   : uuidkit_time(&read, ids));
        assert_in_range(read.seconds, before - 60, time(NULL) + 1);
        uuidkit_generator_free(own);
    }
}

TEST(a_node_takes_the_last_digits)
{
    static const struct {
        uuidkit_kind kind;
        uint64_t node;
        size_t size;
    } cases[] = {{UUIDKIT_KIND_V1, 0x001122334455, 6}, {UUIDKIT_KIND_SEQ, 0x4455, 2}};
    for (size_t i = 0; i < 2; i++) {
        uuidkit_generator_options options = {
            .layout.kind = cases[i].kind, .has_node = true, .node = cases[i].node};
        uuidkit_generator *generator = new_generator(options);
        assert_ok(uuidkit_generate(ids, generator));
        assert_ok(uuidkit_generate_many(ids + 1, generator, 99));
        for (size_t made = 0, size = cases[i].size; made < 100; made++)
            assert_memory_equal(ids[made].bytes + 16 - size, &"\x00\x11\x22\x33\x44\x55"[6 - size],
                                size);
        uuidkit_generator_free(generator);

        options.node = UINT64_C(1) << 8 * cases[i].size;
        assert_int_equal(uuidkit_generator_new(&generator, &options), UUIDKIT_ERROR_ARGUMENT);
        assert_null(generator);
    }
}

TEST(a_generator_resumes_after_an_id_of_its_layout_within_the_limit)
{
    uuidkit_instant now = {1791498639, 0};
    for (const uuidkit_layout *layout = ordered; layout < ordered + ORDERED; layout++) {
        uuidkit_generator *generator = new_generator((uuidkit_generator_options){
            .layout = *layout, .clock = clock_from_context, .context = &now});
        uuidkit_id id, near = id_made_at(layout, (uuidkit_instant){now.seconds + 9, 987654321});
        /* An id's time is its whole units, so a minute's id is ahead only in a later minute. */
        int64_t too_far = layout->precision == UUIDKIT_PRECISION_MINUTE ? 60 : 11;
        uuidkit_id far = id_made_at(layout, (uuidkit_instant){now.seconds + too_far, 0});
        assert_int_equal(uuidkit_generator_resume(generator, &far), UUIDKIT_ERROR_AHEAD);
        assert_int_equal(uuidkit_generator_resume(generator, &uuidkit_max), UUIDKIT_ERROR_KIND);
        assert_ok(uuidkit_generator_resume(generator, &near));
        assert_ok(uuidkit_generate(&id, generator));
        assert_int_equal(uuidkit_compare(&near, &id), -1);
        assert_memory_equal(&near, &id, 8);
        uuidkit_generator_free(generator);
    }
}

TEST(an_id_with_other_fixed_bits_cannot_be_resumed_after)
{
    /* In the order of `ordered`, each is right but for byte 8. */
    static const char *const texts[] = {
        "1ec9414c-232a-6b00-f3c8-9f6bdeced846", "017f22e2-79b0-7cc3-d8c4-dc0c0c07398f",
        "20220222-1922-8a6e-9a7e-800000000000", "20220222-1922-221f-cd68-000000000000",
        "20220222-1922-2212-a74c-000000000000"};
    for (size_t i = 0; i < ORDERED; i++) {
        uuidkit_generator *generator =
            new_generator((uuidkit_generator_options){.layout = ordered[i]});
        uuidkit_id id = id_from(texts[i]);
        assert_int_equal(uuidkit_generator_resume(generator, &id), UUIDKIT_ERROR_KIND);
        uuidkit_generator_free(generator);
    }
}

TEST(a_carry_past_the_last_time_is_an_error)
{
    uuidkit_generator *generator = new_generator((uuidkit_generator_options){
        .layout = uuidkit_layout_v7, .rollback_limit_ms = UUIDKIT_ROLLBACK_NEVER});
    uuidkit_id id = id_from("ffffffff-ffff-7fff-bffd-000000000000");
    assert_ok(uuidkit_generator_resume(generator, &id));
    assert_ok(uuidkit_generate(&id, generator));
    assert_id_starts(&id, "ffffffff-ffff-7fff-bffe");
    assert_int_equal(uuidkit_generate_many(ids, generator, 2), UUIDKIT_ERROR_RANGE);
    assert_nil(&ids[0]);
    assert_int_equal(uuidkit_generate(&id, generator), UUIDKIT_ERROR_RANGE);
    uuidkit_generator_free(generator);
}

/* A batch remembers the last date and minute, and must notice each change of them. */
TEST(a_batch_of_given_times_crosses_minutes_and_days_in_both_directions)
{
    static const int64_t starts[] = {-62167219200 + 400000, 0, 951782400, 253402300799 - 400000};
    static uuidkit_instant times[MANY];
    uint64_t seed = 6;
    for (size_t i = 0; i < MANY; i++) {
        int64_t step = (int64_t)(next_random(&seed) % (i % 3 ? 200 : 200000));
        times[i].seconds = starts[i * 4 / MANY] + (i % 2 ? step : -step);
        times[i].nanoseconds = (uint32_t)(next_random(&seed) % 3) * 499000000;
    }
    for (int32_t offset = -1439; offset <= 1439; offset += 1439) {
        const uuidkit_layout layout = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MILLISECOND, offset};
        assert_ok(uuidkit_at_times(ids, &layout, times, MANY));
        for (size_t i = 0; i < MANY; i++) {
            uuidkit_instant read;
            assert_ok(uuidkit_seq_time(&read, &layout, &ids[i]));
            assert_instant(read, times[i].seconds, times[i].nanoseconds);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_makes_its_kind),
        cmocka_unit_test(ids_increase_across_calls_and_generators_and_tell_the_time),
        cmocka_unit_test(a_node_takes_the_last_digits),
        cmocka_unit_test(a_generator_resumes_after_an_id_of_its_layout_within_the_limit),
        cmocka_unit_test(an_id_with_other_fixed_bits_cannot_be_resumed_after),
        cmocka_unit_test(a_carry_past_the_last_time_is_an_error),
        cmocka_unit_test(a_batch_of_given_times_crosses_minutes_and_days_in_both_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Collision odds, against known figures and against the generators themselves. */
#include <math.h>
#include <stdlib.h>

#include "kernel/compiler.h"
#include "support.h"

static const uuidkit_layout v4 = {.kind = UUIDKIT_KIND_V4};

static const struct timed {
    uuidkit_layout layout;
    unsigned tail_bits; /* after a live id's counter */
    uint32_t span;      /* about 16 ticks, in nanoseconds */
} timed[] = {
    {{.kind = UUIDKIT_KIND_V6}, 48, 1600},
    {{.kind = UUIDKIT_KIND_V7}, 48, 4000},
    {{UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MINUTE, 0}, 33, 15000},
    {{UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_SECOND, 0}, 37, 16000},
    {{UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MILLISECOND, 0}, 36, 16000},
};

static double odds(const uuidkit_layout *layout, double count, double rate)
{
    double result;
    assert_ok(uuidkit_odds(&result, layout, count, rate));
    return result;
}

static double count_for(const uuidkit_layout *layout, double probability, double rate)
{
    double result;
    assert_ok(uuidkit_odds_count(&result, layout, probability, rate));
    return result;
}

static void assert_near(double actual, double expected, double tolerance)
{
    if (!(fabs(actual - expected) <= expected * tolerance))
        fail_msg("%.17g is not near %.17g", actual, expected);
}

TEST(the_well_known_figures_for_v4)
{
    assert_near(odds(&v4, 1e9, 0), 9.4e-20, 0.001);
    assert_near(count_for(&v4, 0.5, 0), 2.71e18, 0.002);
    assert_near(count_for(&v4, 1e-9, 0), 103e12, 0.002);
    assert_near(odds(&v4, 2, 0), 0x1p-122, 0);
    assert_near(odds(&v4, 1, 0), 0, 0);
    assert_near(odds(&v4, 1e308, 0), 1, 0);
}

TEST(odds_keep_their_precision_at_every_size)
{
    for (int power = 2; power < 170; power++) {
        double count = pow(1.3, power);
        assert_near(odds(&v4, count, 0), -expm1(-count * (count - 1) / 2 * 0x1p-122), 1e-13);
    }
}

TEST(the_count_is_the_inverse_of_the_odds)
{
    static const double rates[] = {0, 0.01, 1e6, 1e18}, chances[] = {1e-12, 0.01, 0.999};
    for (size_t i = 0; i < COUNT_OF(timed); i++)
        for (size_t j = 0; j < COUNT_OF(rates); j++)
            for (size_t k = 0; k < COUNT_OF(chances); k++) {
                double count = count_for(&timed[i].layout, chances[k], rates[j]);
                assert_near(odds(&timed[i].layout, count, rates[j]), chances[k], 1e-12);
            }
}

TEST(bad_questions_are_refused)
{
    const uuidkit_layout nil = {.kind = UUIDKIT_KIND_NIL};
    const uuidkit_layout bad_seq = {UUIDKIT_KIND_SEQ, (uuidkit_precision)9, 0};
    double result;
    assert_int_equal(uuidkit_odds(&result, &nil, 2, 0), UUIDKIT_ERROR_KIND);
    assert_int_equal(uuidkit_odds(&result, &bad_seq, 2, 0), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_odds(&result, &v4, -1, 0), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_odds(&result, &v4, (double)NAN, 0), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_odds(&result, &v4, 2, (double)INFINITY), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_odds_count(&result, &v4, 0, 0), UUIDKIT_ERROR_ARGUMENT);
    assert_int_equal(uuidkit_odds_count(&result, &v4, 1, 0), UUIDKIT_ERROR_ARGUMENT);
}

TEST(ids_for_one_time_vary_in_as_many_bits_as_the_model_says)
{
    for (size_t i = 0; i < COUNT_OF(timed); i++) {
        uuidkit_id ids[100];
        assert_ok(uuidkit_at_many(ids, &timed[i].layout, (uuidkit_instant){1645557742, 0}, 100));
        int varying = 0;
        for (size_t byte = 0; byte < sizeof ids[0]; byte++) {
            unsigned changes = 0;
            for (size_t j = 1; j < COUNT_OF(ids); j++)
                changes |= ids[j].bytes[byte] ^ ids[0].bytes[byte];
            varying += __builtin_popcount(changes);
        }
        assert_near(odds(&timed[i].layout, 2, 0), ldexp(1, -varying), 1e-12);
    }
}

/* The simulation: real generators make one id each, at random moments of a short span, and all but
 * one of the random bits are then dropped, so that ids collide often enough to count. */
struct world {
    uint64_t seed;
    uint32_t span;
    uuidkit_instant now;
};

static bool world_clock(void *world, uuidkit_instant *now)
{
    *now = ((struct world *)world)->now;
    return true;
}

static size_t world_entropy(void *world, void *buffer, size_t size)
{
    fill_random(buffer, size, &((struct world *)world)->seed);
    return size;
}

static int compare_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uuidkit_id));
}

static double count_equal_pairs(const struct timed *kind, struct world *world, size_t count)
{
    /* A generator with a clock of its own keeps its own order, as a process does. */
    const uuidkit_generator_options options = {
        .layout = kind->layout, .clock = world_clock, .entropy = world_entropy, .context = world};
    uuidkit_id *ids = calloc(count, sizeof *ids);
    assert_non_null(ids);
    for (size_t i = 0; i < count; i++) {
        uuidkit_generator *generator;
        world->now.nanoseconds = (uint32_t)(next_random(&world->seed) % world->span);
        assert_ok(uuidkit_generator_new(&generator, &options));
        assert_ok(uuidkit_generate(&ids[i], generator));
        uuidkit_generator_free(generator);
        for (unsigned bit = 0; bit < kind->tail_bits - 1; bit++)
            ids[i].bytes[15 - bit / 8] &= (uint8_t) ~(1U << bit % 8);
    }
    qsort(ids, count, sizeof *ids, compare_ids);
    size_t pairs = 0;
    for (size_t i = 1, run = 0; i < count; i++) {
        run = compare_ids(&ids[i - 1], &ids[i]) == 0 ? run + 1 : 0;
        pairs += run;
    }
    free(ids);
    return (double)pairs;
}

/* Each has over 600 pairs to expect, so 15% is four standard deviations, and one wrong bit in the
 * model would be 50% or 100%. */
TEST(live_ids_collide_as_often_as_the_model_says)
{
    enum { COUNT = 20000 };
    for (size_t i = 0; i < COUNT_OF(timed); i++) {
        const bool v6 = timed[i].layout.kind == UUIDKIT_KIND_V6;
        struct world world = {.seed = i, .span = timed[i].span, .now = {1645557720, 0}};
        /* A v6's multicast bit, which never varies, lies among those dropped. */
        const int dropped = (int)timed[i].tail_bits - 1 - v6;
        const double model = odds(&timed[i].layout, COUNT, (double)COUNT / (world.span * 1e-9));
        assert_near(count_equal_pairs(&timed[i], &world, COUNT), ldexp(-log1p(-model), dropped),
                    0.15);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_well_known_figures_for_v4),
        cmocka_unit_test(odds_keep_their_precision_at_every_size),
        cmocka_unit_test(the_count_is_the_inverse_of_the_odds),
        cmocka_unit_test(bad_questions_are_refused),
        cmocka_unit_test(ids_for_one_time_vary_in_as_many_bits_as_the_model_says),
        cmocka_unit_test(live_ids_collide_as_often_as_the_model_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

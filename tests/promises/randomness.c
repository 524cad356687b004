/* Promise 1, on the tier that UUIDKIT_KERNEL names: the random bits show no pattern. The entropy is
 * real, so each limit is one that chance passes less than once in a million runs of this program.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bias.h"
#include "trial.h"

enum { SAMPLE = 4096, THREADS = 4 };

/* Sizes on both sides of every vector width and buffer size, with refills and rekeys between. */
static void make_in_pieces(uuidkit_id *out, const subject *s, size_t count, uint64_t seed)
{
    for (size_t made = 0, piece; made < count; made += piece) {
        uint64_t choice = next_random(&seed);
        piece = 1 + (choice >> 32) % (UINT64_C(2) << choice % 11);
        piece = piece < count - made ? piece : count - made;
        make_ids(out + made, s, piece);
        if (choice % 16 == 0)
            clock_step(SECOND);
    }
}

TRIAL(the_promised_bits_are_fair, EVERY_SOURCE)
{
    uuidkit_id *ids = shared_ids(SAMPLE);
    make_in_pieces(ids, s, SAMPLE, 1);
    if (s->source == GIVEN_TIME)
        assert_int_equal(count_fair_bits(ids, SAMPLE, 1), s->kind->free_bits);
    else
        assert_in_range(count_fair_bits(ids, SAMPLE, 1), s->kind->random_bits, BITS);
}

TRIAL(v4_bits_are_independent_of_earlier_ids, DEFAULT)
{
    enum { COUNT = 1 << 15 };
    if (s->kind->unit)
        return;
    uuidkit_id *ids = shared_ids(COUNT);
    make_in_pieces(ids, s, COUNT, 2);
    for (size_t lag = 1; lag <= 256; lag *= 2)
        assert_int_equal(count_fair_bits(ids, COUNT, lag), 122);
}

typedef struct {
    subject s;
    uuidkit_id *ids;
    uint64_t seed;
} share;

/* Alternates with v4, which draws from the same stream in steps of another size. */
static void *make_share(void *argument)
{
    enum { RUN = 128 };
    share *mine = argument;
    for (uuidkit_id *ids = mine->ids; ids < mine->ids + SAMPLE; ids += RUN) {
        size_t others = next_random(&mine->seed) % 16;
        assert_ok(uuidkit_v4_many(ids, others));
        make_ids(ids + others, &mine->s, RUN - others);
    }
    return NULL;
}

enum { TOTAL = THREADS * SAMPLE };

static uuidkit_id *make_in_threads(const subject *s)
{
    uuidkit_id *ids = shared_ids(TOTAL);
    share shares[THREADS];
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        shares[i] = (share){sibling_of(s), ids + i * SAMPLE, i};
        threads[i] = start_thread(make_share, &shares[i]);
    }
    for (size_t i = 0; i < THREADS; i++)
        join_thread(threads[i]);
    return ids;
}

/* Among this many 32-bit ends chance gives 0.03 repeats, and six once in 10^12 runs. Reuse between
 * threads or refills gives at least one for each refill. */
TRIAL(no_random_end_is_handed_out_twice, EVERY_SOURCE)
{
    uuidkit_id *ids = make_in_threads(s);
    for (size_t i = 0; i < TOTAL; i++)
        memset(ids[i].bytes, 0, 12);
    assert_in_range(count_repeats(ids, TOTAL), 0, 5);
}

/* The four words of one id can come from four lanes, so each is compared with all others, less the
 * places of the version and variant. Chance gives 32 repeats, and twin lanes over 4,000. */
TRIAL(no_lane_repeats_another, LIVE)
{
    if (s->kind->unit)
        return;
    uuidkit_id *ids = make_in_threads(s), *words = shared_ids(4 * TOTAL);
    for (size_t i = 0; i < 4 * TOTAL; i++) {
        memcpy(words[i].bytes, ids[i / 4].bytes + i % 4 * 4, 4);
        words[i].bytes[0] &= 0x3f;
        words[i].bytes[2] &= 0x0f;
    }
    assert_in_range(count_repeats(words, 4 * TOTAL), 0, 80);
}

TRIAL(a_random_node_never_looks_like_a_mac_address, EVERY_SOURCE)
{
    if (s->kind->layout.kind != UUIDKIT_KIND_V1 && s->kind->layout.kind != UUIDKIT_KIND_V6)
        return;
    uuidkit_id *ids = shared_ids(SAMPLE);
    make_in_pieces(ids, s, SAMPLE, 3);
    for (size_t i = 0; i < SAMPLE; i++)
        assert_true(ids[i].bytes[10] & 1);
}

int main(void)
{
    const char *tier = getenv("UUIDKIT_KERNEL");
    if (tier && strcmp(tier, uuidkit_kernel()) != 0) {
        printf("skipped: this processor cannot run the %s tier\n", tier);
        return 77;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_promised_bits_are_fair),
        cmocka_unit_test(v4_bits_are_independent_of_earlier_ids),
        cmocka_unit_test(no_random_end_is_handed_out_twice),
        cmocka_unit_test(no_lane_repeats_another),
        cmocka_unit_test(a_random_node_never_looks_like_a_mac_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

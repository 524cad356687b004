/* What the generator keeps between calls, where no id would show a fault. */
#include "generator/generator.h"
#include "generator/shared_order.h"
#include "support.h"

static uuidkit_id ids[200];

/* Taking its own place for another's, a thread would give way on each call: 50 times slower. */
TEST(a_thread_knows_its_own_place_whichever_generator_took_it)
{
    const struct supply *mine = supply_of(NULL);
    uuidkit_generator *own;
    assert_ok(
        uuidkit_generator_new(&own, &(uuidkit_generator_options){.layout = uuidkit_layout_v6}));
    for (size_t turn = 0; turn < 12; turn++) {
        size_t count = 1 + turn % 3;
        assert_ok(turn % 2 ? uuidkit_generate_many(ids, own, count) : uuidkit_v6_many(ids, count));
        assert_ok(uuidkit_v1_many(ids, count));
        assert_int_equal(mine->last_places[SHAPE_V6], uk_shared_orders[SHAPE_V6].last);
        assert_int_equal(mine->last_places[SHAPE_V1], uk_shared_orders[SHAPE_V1].last);
    }
    uuidkit_generator_free(own);
}

/* A core dump must not reveal ids already made, nor the key of a batch. */
TEST(random_bytes_are_zeroed_as_they_are_used)
{
    static const size_t counts[] = {1, 1, 3, 64, COUNT_OF(ids), 1};
    const uuidkit_layout layouts[] = {{.kind = UUIDKIT_KIND_V4}, uuidkit_layout_v7};
    const struct stream *stream = &supply_of(NULL)->stream;
    for (size_t layout = 0; layout < COUNT_OF(layouts); layout++) {
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            assert_ok(uuidkit_new_many(ids, &layouts[layout], counts[i]));
            for (size_t at = stream->available; at < sizeof stream->buffer; at++)
                assert_int_equal(stream->buffer[at], 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_knows_its_own_place_whichever_generator_took_it),
        cmocka_unit_test(random_bytes_are_zeroed_as_they_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

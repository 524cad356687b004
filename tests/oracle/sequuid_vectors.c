/* The table of test vectors in docs/sequuid.md, which other implementations rely on. */
#include <stdio.h>

#include "core/layout.h"
#include "support.h"

static void check_row(const char *when, const char *precision, const char *offset, const char *live,
                      const char *repeatable)
{
    uuidkit_layout layout = {.kind = UUIDKIT_KIND_SEQ};
    uuidkit_instant time;
    struct timed_layout checked;
    assert_ok(uuidkit_parse_time(&time, NULL, when, strlen(when), NULL));
    assert_ok(uuidkit_parse_precision(&layout.precision, precision, strlen(precision), NULL));
    assert_ok(uuidkit_parse_offset(&layout.utc_offset_minutes, offset, strlen(offset), NULL));
    assert_ok(check_layout(&checked, &layout));

    uuidkit_id got = id_made_at(&layout, time), want = id_from(live);
    struct id_bits bits = load_id(&got);
    bits.low &= ~low_bits(COUNTER_BITS + shapes[checked.shape].random_bits);
    store_id(&got, bits);
    assert_memory_equal(&got, &want, sizeof got);

    want = id_from(repeatable);
    assert_ok(uuidkit_from(&got, &layout, time, &uuidkit_namespace_dns, "42", 2));
    assert_memory_equal(&got, &want, sizeof got);
}

TEST(every_row_holds)
{
    FILE *page = fopen(SPECIFICATION, "r");
    assert_non_null(page);
    char line[256], when[40], precision[16], offset[8], live[33], repeatable[33];
    int rows = 0;
    while (fgets(line, sizeof line, page)) {
        if (sscanf(line, "| %39s | %15s | %7s | `%32s` | `%32s` |", when, precision, offset, live,
                   repeatable) == 5) {
            check_row(when, precision, offset, live, repeatable);
            rows++;
        }
    }
    fclose(page);
    assert_int_equal(rows, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

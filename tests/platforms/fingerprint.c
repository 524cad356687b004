/* Prints ids that depend on their input alone, so every platform must print the same. */
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

enum { COUNT = 300 };

static uint64_t seed = 7;
static uuidkit_id ns, ids[COUNT];
static uuidkit_name names[COUNT];
static uuidkit_instant times[COUNT];

static void check(uuidkit_status status)
{
    if (status != UUIDKIT_OK) {
        fprintf(stderr, "%s\n", uuidkit_status_message(status));
        exit(1);
    }
}

static void print_ids(uuidkit_form form)
{
    static char text[COUNT * UUIDKIT_TEXT_SIZE];
    const uuidkit_spelling spelling = {.form = form};
    fwrite(text, 1, uuidkit_encode_many(text, &spelling, ids, COUNT, '\n'), stdout);
}

static void print_named(__typeof__(uuidkit_v5) *one, __typeof__(uuidkit_v5_many) *many)
{
    many(ids, &ns, names, COUNT);
    print_ids(UUIDKIT_FORM_CANONICAL);
    for (size_t i = 0; i < COUNT; i++)
        one(&ids[i], &ns, names[i].bytes, names[i].length);
    print_ids(UUIDKIT_FORM_CANONICAL);
}

static void print_repeatable(uuidkit_layout layout)
{
    check(uuidkit_from_many(ids, &layout, times, &ns, names, COUNT));
    print_ids(UUIDKIT_FORM_HEX);
    for (size_t i = 0; i < COUNT; i++)
        check(uuidkit_convert(&ids[i], &layout, &ids[i], &times[COUNT - 1 - i]));
    print_ids(UUIDKIT_FORM_HEX);
}

int main(void)
{
    static uint8_t bytes[2 * COUNT];
    fill_random(bytes, sizeof bytes, &seed);
    fill_random(&ns, sizeof ns, &seed);
    for (size_t i = 0; i < COUNT; i++) {
        names[i] = (uuidkit_name){bytes + i, i};
        times[i].seconds = (int64_t)(next_random(&seed) % 250000000000); /* to the year 9892 */
        times[i].nanoseconds = (uint32_t)(next_random(&seed) % 1000000000);
    }

    print_named(uuidkit_v3, uuidkit_v3_many);
    print_named(uuidkit_v5, uuidkit_v5_many);
    print_named(uuidkit_sha256, uuidkit_sha256_many);
    for (uuidkit_form form = UUIDKIT_FORM_HEX; form < UUIDKIT_FORM_BINARY; form++)
        print_ids(form);

    print_repeatable(uuidkit_layout_v7);
    print_repeatable(uuidkit_layout_seq);
    print_repeatable((uuidkit_layout){UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MINUTE, -210});
    print_repeatable((uuidkit_layout){UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MILLISECOND, 480});

    fprintf(stderr, "kernel %s\n", uuidkit_kernel());
}

/* Makes SeqUUIDs that spell milliseconds at UTC+8 and end in this process's number. */
#include <stdio.h>
#include <uuidkit.h>

int main(void)
{
    const uuidkit_generator_options options = {
        .layout = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MILLISECOND, 8 * 60},
        .has_node = true,
        .node = 0x002a,
    };
    enum { COUNT = 3 };
    uuidkit_id ids[COUNT];

    uuidkit_generator *generator;
    uuidkit_status status = uuidkit_generator_new(&generator, &options);
    if (status == UUIDKIT_OK)
        status = uuidkit_generate_many(ids, generator, COUNT);
    uuidkit_generator_free(generator);
    if (status != UUIDKIT_OK) {
        fprintf(stderr, "%s\n", uuidkit_status_message(status));
        return 1;
    }

    const uuidkit_spelling hex = {.form = UUIDKIT_FORM_HEX};
    char lines[COUNT * UUIDKIT_TEXT_SIZE];
    fwrite(lines, 1, uuidkit_encode_many(lines, &hex, ids, COUNT, '\n'), stdout);
}

/* The library's single and batch calls against the files of this folder. */
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

enum { MAX_COLUMNS = 8, MAX_BYTES = 512 };

/* Calls `check` with the columns of each row; `-` becomes an empty one. */
static void each_row(const char *path, void (*check)(char **row))
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char line[2 * MAX_BYTES];
    int rows = 0;
    for (; fgets(line, sizeof line, file); rows++) {
        char *row[MAX_COLUMNS], *rest = line;
        for (size_t i = 0; i < MAX_COLUMNS; i++) {
            char *cell = strsep(&rest, "\t\n");
            row[i] = cell && strcmp(cell, "-") != 0 ? cell : "";
        }
        if (rows > 0)
            check(row);
    }
    assert_true(rows > 5);
    assert_int_equal(fclose(file), 0);
}

#define TABLE(name)                                                                                \
    static void check_##name(char **row);                                                          \
    TEST(name)                                                                                     \
    {                                                                                              \
        each_row(#name ".tsv", check_##name);                                                      \
    }                                                                                              \
    static void check_##name(char **row)

#define WORD(text) (text), strlen(text), NULL

static uuidkit_name from_hex(const char *hex)
{
    static uint8_t bytes[MAX_BYTES];
    size_t length = strlen(hex) / 2;
    for (size_t i = 0; i < length; i++)
        bytes[i] = (uint8_t)strtol((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    return (uuidkit_name){bytes, length};
}

static uuidkit_layout layout_from(const char *kind, const char *precision, const char *offset)
{
    uuidkit_layout layout = {0};
    assert_ok(uuidkit_parse_kind(&layout.kind, WORD(kind)));
    if (*precision)
        assert_ok(uuidkit_parse_precision(&layout.precision, WORD(precision)));
    if (*offset)
        assert_ok(uuidkit_parse_offset(&layout.utc_offset_minutes, WORD(offset)));
    return layout;
}

static uuidkit_instant time_from(const char *text)
{
    uuidkit_instant time;
    assert_ok(uuidkit_parse_time(&time, NULL, WORD(text)));
    return time;
}

static uuidkit_kinds kinds_from(const char *words)
{
    uuidkit_kinds kinds = 0;
    if (*words)
        assert_ok(uuidkit_parse_kinds(&kinds, uuidkit_kinds_with(UUIDKIT_CAN_READ), WORD(words)));
    return kinds;
}

static void assert_time(uuidkit_status status, const uuidkit_instant *time, const char *unix_us)
{
    assert_int_equal(status, *unix_us ? UUIDKIT_OK : UUIDKIT_ERROR_NO_TIME);
    if (*unix_us)
        assert_int_equal(time->seconds * 1000000 + time->nanoseconds / 1000,
                         strtoll(unix_us, NULL, 10));
}

TABLE(names)
{
    const uuidkit_kind kind = layout_from(row[0], "", "").kind;
    const uuidkit_id ns = id_from(row[1]);
    const uuidkit_name name = from_hex(row[2]);
    uuidkit_id out[3];
    assert_ok(uuidkit_from_name(out, kind, &ns, name.bytes, name.length));
    assert_ok(uuidkit_from_name_many(out + 1, kind, &ns, (uuidkit_name[]){name, name}, 2));
    for (size_t i = 0; i < 3; i++)
        assert_id(&out[i], row[3]);
}

TABLE(repeatable)
{
    const uuidkit_layout layout = layout_from(row[0], row[1], row[2]);
    const uuidkit_instant time = time_from(row[3]);
    const uuidkit_id ns = id_from(row[5]);
    const uuidkit_name key = from_hex(row[6]);
    uuidkit_id id;
    assert_time(UUIDKIT_OK, &time, row[4]);
    assert_ok(uuidkit_from(&id, &layout, time, &ns, key.bytes, key.length));
    assert_id(&id, row[7]);
    assert_ok(uuidkit_from_many(&id, &layout, &time, &ns, &key, 1));
    assert_id(&id, row[7]);
}

TABLE(bounds)
{
    const uuidkit_layout layout = layout_from(row[0], row[1], row[2]);
    uuidkit_id id;
    assert_ok(uuidkit_floor(&id, &layout, time_from(row[3])));
    assert_id(&id, row[5]);
    assert_ok(uuidkit_ceiling(&id, &layout, time_from(row[3])));
    assert_id(&id, row[6]);
}

TABLE(times)
{
    const uuidkit_id id = id_from(row[0]);
    uuidkit_instant time;
    assert_int_equal(uuidkit_version(&id), *row[1] ? strtol(row[1], NULL, 10) : -1);
    assert_time(uuidkit_time(&time, &id), &time, row[2]);
}

TABLE(seq_times)
{
    const uuidkit_id id = id_from(row[0]);
    const uuidkit_layout layout = layout_from("seq", row[1], row[2]);
    uuidkit_instant time;
    assert_time(uuidkit_seq_time(&time, &layout, &id), &time, row[3]);
}

TABLE(spellings)
{
    uuidkit_spelling spelling = {0};
    uuidkit_id id = id_from(row[2]);
    char text[UUIDKIT_TEXT_SIZE];
    assert_ok(uuidkit_parse_form(&spelling.form, WORD(row[0])));
    assert_int_equal(uuidkit_encode(text, &spelling, &id), strlen(row[1]));
    assert_string_equal(text, row[1]);
    assert_ok(uuidkit_decode(&id, spelling.form, WORD(row[1])));
    assert_id(&id, row[2]);
    assert_ok(uuidkit_decode_many(&id, NULL, NULL, &spelling.form,
                                  &(uuidkit_name){row[1], strlen(row[1])}, 1));
    assert_id(&id, row[2]);
}

static void assert_read(uuidkit_status status, const uuidkit_id *id, const char *expected)
{
    assert_int_equal(status, *expected ? UUIDKIT_OK : UUIDKIT_ERROR_SYNTAX);
    assert_id(id, *expected ? expected : "00000000-0000-0000-0000-000000000000");
}

TABLE(standard)
{
    const uuidkit_name text = from_hex(row[0]);
    uuidkit_id id;
    assert_read(uuidkit_parse(&id, text.bytes, text.length), &id, row[1]);
}

TABLE(pasted)
{
    const uuidkit_name text = from_hex(row[0]);
    uuidkit_id id;
    assert_read(uuidkit_decode_any(&id, NULL, text.bytes, text.length, NULL), &id, row[1]);
    assert_read(uuidkit_decode_many(&id, NULL, NULL, NULL, &text, 1), &id, row[1]);
}

TABLE(byte_orders)
{
    uuidkit_byte_order order;
    uuidkit_id id;
    assert_ok(uuidkit_parse_byte_order(&order, WORD(row[0])));
    assert_ok(uuidkit_decode_stored(&id, NULL, order, WORD(row[1])));
    assert_id(&id, row[2]);
    assert_ok(uuidkit_reorder(&id, order, &id, UUIDKIT_ORDER_RFC, 1));
    assert_memory_equal(&id, from_hex(row[1]).bytes, sizeof id);
}

TABLE(readings)
{
    const uuidkit_source source = {.size = sizeof source, .kinds = kinds_from(row[1])};
    uuidkit_id id;
    uuidkit_form form;
    assert_ok(uuidkit_decode_any(&id, &form, WORD(row[0])));
    assert_int_equal(uuidkit_readings(&id, form, &source), kinds_from(row[2]));

    uuidkit_facts facts[3] = {{.size = sizeof *facts}};
    uuidkit_kinds inspected = 0;
    for (size_t i = uuidkit_inspect(facts, 3, &id, form, &source, NULL); i-- > 0;)
        inspected |= UUIDKIT_KINDS(facts[i].kind);
    assert_int_equal(inspected, kinds_from(row[2]));
}

static void assert_result(uuidkit_status status, const uuidkit_id *id, const char *expected)
{
    static const char *const refusals[] = {[UUIDKIT_ERROR_AMBIGUOUS] = "ambiguous",
                                           [UUIDKIT_ERROR_KIND] = "kind",
                                           [UUIDKIT_ERROR_NO_TIME] = "no_time",
                                           [UUIDKIT_ERROR_RANGE] = "range"};
    if (status == UUIDKIT_OK) {
        assert_id(id, expected);
    } else {
        assert_string_equal(refusals[status], expected);
        assert_nil(id);
    }
}

TABLE(conversions)
{
    const uuidkit_layout layout = layout_from(row[2], row[3], row[4]);
    const uuidkit_source source = {.size = sizeof source,
                                   .kinds = kinds_from(row[1]),
                                   .utc_offset_minutes = layout.utc_offset_minutes};
    const uuidkit_instant time = *row[5] ? time_from(row[5]) : (uuidkit_instant){0};
    const uuidkit_instant *fallback = *row[5] ? &time : NULL;
    uuidkit_id id, out;
    uuidkit_form form;
    assert_ok(uuidkit_decode_any(&id, &form, WORD(row[0])));
    assert_result(uuidkit_change_kind(&out, &layout, &id, form, &source, fallback, NULL), &out,
                  row[6]);
    assert_result(uuidkit_change_kind_many(&id, NULL, &layout, &id, &form, 1, &source, fallback),
                  &id, row[6]);
}

TABLE(masks)
{
    const uuidkit_id key = id_from(row[0]);
    uuidkit_id id = id_from(row[1]);
    assert_ok(uuidkit_mask(&id, &id, &key));
    assert_id(&id, row[2]);
    assert_ok(uuidkit_unmask(&id, &id, &key));
    assert_id(&id, row[1]);
}

TABLE(anonymous)
{
    const uuidkit_id key = id_from(row[0]);
    uuidkit_id id = id_from(row[1]);
    assert_ok(uuidkit_anonymize(&id, &id, &key));
    assert_id(&id, row[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names),    cmocka_unit_test(repeatable),  cmocka_unit_test(bounds),
        cmocka_unit_test(times),    cmocka_unit_test(seq_times),   cmocka_unit_test(spellings),
        cmocka_unit_test(standard), cmocka_unit_test(pasted),      cmocka_unit_test(byte_orders),
        cmocka_unit_test(readings), cmocka_unit_test(conversions), cmocka_unit_test(masks),
        cmocka_unit_test(anonymous)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

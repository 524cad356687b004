/* The SQLite extension, compiled into a program. */
#include <sys/wait.h>
#include <unistd.h>

#include "support.h"
#include "uuidkit_sqlite.h"

static uuidkit_id select_id(sqlite3 *db, const char *query)
{
    uuidkit_id id;
    sqlite3_stmt *statement;
    assert_int_equal(sqlite3_prepare_v2(db, query, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    assert_int_equal(sqlite3_column_bytes(statement, 0), sizeof id);
    memcpy(&id, sqlite3_column_blob(statement, 0), sizeof id);
    sqlite3_finalize(statement);
    return id;
}

static uuidkit_id select_in_new_connection(const char *query)
{
    sqlite3 *db;
    assert_int_equal(sqlite3_open(":memory:", &db), SQLITE_OK);
    uuidkit_id id = select_id(db, query);
    sqlite3_close(db);
    return id;
}

TEST(one_connection_gets_the_functions)
{
    sqlite3 *db;
    assert_int_equal(sqlite3_open(":memory:", &db), SQLITE_OK);
    assert_int_equal(sqlite3_uuidkit_init(db, NULL, NULL), SQLITE_OK);
    uuidkit_id id = select_id(db, "SELECT uuidkit_v5('dns', 'www.example.com')");
    assert_id(&id, "2ed6657d-e927-568b-95e1-2665a8aea6a2");
    sqlite3_close(db);
}

static void return_null(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count, (void)arguments;
    sqlite3_result_null(context);
}

/* SQLite replaces no function while a statement runs, and then unloads the extension. */
TEST(a_load_that_finds_a_name_taken_adds_nothing)
{
    sqlite3 *db;
    assert_int_equal(sqlite3_open(":memory:", &db), SQLITE_OK);
    sqlite3_enable_load_extension(db, true);
    sqlite3_create_function(db, "uuidkit_time", 1, SQLITE_UTF8, NULL, return_null, NULL, NULL);

    assert_int_equal(sqlite3_exec(db, "SELECT load_extension('" MODULE "')", NULL, NULL, NULL),
                     SQLITE_ERROR);
    assert_non_null(strstr(sqlite3_errmsg(db), "uuidkit_time: "));
    assert_int_equal(sqlite3_exec(db, "SELECT uuidkit_v7()", NULL, NULL, NULL), SQLITE_ERROR);
    assert_string_equal(sqlite3_errmsg(db), "no such function: uuidkit_v7");

    assert_int_equal(sqlite3_load_extension(db, MODULE, NULL, NULL), SQLITE_OK);
    uuidkit_id id = select_id(db, "SELECT uuidkit_v7_floor(uuidkit_time(uuidkit_v7_at(0)))");
    assert_id(&id, "00000000-0000-7000-8000-000000000000");
    sqlite3_close(db);
}

TEST(sql_shares_the_order_of_the_program)
{
    uuidkit_id before, after;
    assert_ok(uuidkit_v7(&before));
    uuidkit_id id = select_in_new_connection("SELECT uuidkit_v7()");
    assert_ok(uuidkit_v7(&after));
    assert_true(uuidkit_compare(&before, &id) < 0 && uuidkit_compare(&id, &after) < 0);
}

/* SQLite's own randomblob() does repeat here. */
TEST(a_forked_child_makes_other_ids)
{
    int channel[2];
    assert_int_equal(pipe(channel), 0);
    select_in_new_connection("SELECT uuidkit_v4()");

    pid_t child = fork();
    uuidkit_id ours = select_in_new_connection("SELECT uuidkit_v4()"), theirs;
    if (child == 0)
        _exit(write(channel[1], &ours, sizeof ours) != sizeof ours);
    close(channel[1]);
    assert_int_equal(read(channel[0], &theirs, sizeof theirs), sizeof theirs);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_memory_not_equal(&ours, &theirs, sizeof ours);
    close(channel[0]);
}

static int add_to_every_connection(__attribute__((unused)) void **state)
{
    return sqlite3_auto_extension((void (*)(void))sqlite3_uuidkit_init);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_connection_gets_the_functions),
        cmocka_unit_test(a_load_that_finds_a_name_taken_adds_nothing),
        cmocka_unit_test_setup(sql_shares_the_order_of_the_program, add_to_every_connection),
        cmocka_unit_test_setup(a_forked_child_makes_other_ids, add_to_every_connection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The SQLite extension: loadable, or compiled in where SQLITE_CORE is defined. */
#include <sqlite3ext.h>

#include "functions.h"

#pragma GCC visibility push(default)
#include "uuidkit_sqlite.h"
#pragma GCC visibility pop

SQLITE_EXTENSION_INIT1

/* Fails if SQLite runs out of memory. */
static bool read_value(sql_value *out, int type, sqlite3_value *value)
{
    switch (type) {
    case SQLITE_INTEGER:
        out->type = SQL_VALUE_INTEGER;
        out->integer = sqlite3_value_int64(value);
        return true;
    case SQLITE_FLOAT:
        out->type = SQL_VALUE_REAL_OR_DAY;
        out->real = sqlite3_value_double(value);
        return true;
    case SQLITE_TEXT:
        out->type = SQL_VALUE_TEXT;
        out->bytes = (const char *)sqlite3_value_text(value);
        out->length = (size_t)sqlite3_value_bytes(value);
        return out->bytes != NULL;
    default:
        out->type = SQL_VALUE_BYTES;
        out->bytes = sqlite3_value_blob(value); /* NULL for an empty one */
        out->length = (size_t)sqlite3_value_bytes(value);
        return out->bytes != NULL || out->length == 0;
    }
}

static void return_time(sqlite3_context *context, uuidkit_instant time)
{
    char text[UUIDKIT_TIME_SIZE];
    size_t length = uuidkit_format_time(text, time, 0, SQL_TIME_DECIMALS);
    if (length == 0) /* a SeqUUID of the year 0000, read east of UTC */
        sqlite3_result_error(context, "uuidkit_seq_time: the time is before the year 0000", -1);
    else
        sqlite3_result_text(context, text, (int)length, SQLITE_TRANSIENT);
}

static void call(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    const sql_function *function = sqlite3_user_data(context);
    sql_value values[SQL_MAX_ARGUMENTS];
    for (int i = 0; i < count; i++) {
        int type = sqlite3_value_type(arguments[i]);
        if (type == SQLITE_NULL)
            return;
        if (!read_value(&values[i], type, arguments[i])) {
            sqlite3_result_error_nomem(context);
            return;
        }
    }

    uuidkit_id id;
    sql_result result;
    result.id = &id;
    if (function->call(&result, values, (unsigned)count) != UUIDKIT_OK)
        sqlite3_result_error(context, result.message, -1);
    else if (result.is_null)
        sqlite3_result_null(context);
    else if (function->returns == SQL_RETURNS_TIME)
        return_time(context, result.time);
    else if (function->returns == SQL_RETURNS_TEXT)
        sqlite3_result_text(context, result.text, (int)result.length, SQLITE_TRANSIENT);
    else if (function->returns == SQL_RETURNS_INTEGER)
        sqlite3_result_int(context, result.integer);
    else
        sqlite3_result_blob(context, &id, sizeof id, SQLITE_TRANSIENT);
}

typedef void implementation(sqlite3_context *context, int count, sqlite3_value **arguments);

/* A NULL implementation removes the function. */
static int define(sqlite3 *db, const sql_function *function, implementation *body)
{
    /* A DEFAULT needs an innocuous function, and an index a deterministic one. A deterministic
     * generator would run once for all rows. */
    int flags = SQLITE_UTF8 | SQLITE_INNOCUOUS;
    if (function->returns != SQL_RETURNS_NEW_ID)
        flags |= SQLITE_DETERMINISTIC;

    int code = SQLITE_OK;
    unsigned most = sql_parameter_count(function);
    for (unsigned count = function->required; count <= most && code == SQLITE_OK; count++)
        code = sqlite3_create_function(db, function->name, (int)count, flags, (void *)function,
                                       body, NULL, NULL);
    return code;
}

static int define_all(sqlite3 *db, char **error, implementation *body)
{
#define ADDRESS(name, ...) &sql_function_##name,
    static const sql_function *const functions[] = {SQL_FUNCTIONS(ADDRESS) NULL};

    for (const sql_function *const *function = functions; *function; function++) {
        int code = define(db, *function, body);
        if (code != SQLITE_OK) {
            if (error)
                *error = sqlite3_mprintf("%s: %s", (*function)->name, sqlite3_errmsg(db));
            return code;
        }
    }
    return SQLITE_OK;
}

/* SQLite unloads an extension that fails, and keeps the functions that it had added. So every name
 * is freed first: that fails, with nothing added, if one is taken while a statement runs. */
int sqlite3_uuidkit_init(sqlite3 *db, char **error, const sqlite3_api_routines *api)
{
    SQLITE_EXTENSION_INIT2(api)
    int code = define_all(db, error, NULL);
    return code == SQLITE_OK ? define_all(db, error, call) : code;
}

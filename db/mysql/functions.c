/* The loadable functions of MySQL and MariaDB. */
#include <stdio.h>
#include <string.h>

#include "server.h"

/* A time is a DECIMAL in MariaDB, whose FROM_UNIXTIME cuts a DOUBLE of .001 down to .000999. It is
 * a DOUBLE in MySQL, which gives NULL for every row after a loadable function's NULL DECIMAL. */
enum { DECIMALS_AS_NEEDED = 31, TIME_LENGTH = 23 };
enum { TIME_DECIMALS = IS_MARIADB ? (int)SQL_TIME_DECIMALS : DECIMALS_AS_NEEDED };

/* Runs once for a statement. Returns true, with a message, if it fails. */
static bool prepare(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments, char *message)
{
    unsigned count = arguments->arg_count, most = sql_parameter_count(function);
    if (count < function->required || count > most) {
        if (function->required == most)
            snprintf(message, MYSQL_ERRMSG_SIZE, "wrong number of arguments: it takes %u", most);
        else
            snprintf(message, MYSQL_ERRMSG_SIZE, "wrong number of arguments: it takes %u to %u",
                     function->required, most);
        return true;
    }
    if (!set_character_sets(function, udf, arguments)) {
        snprintf(message, MYSQL_ERRMSG_SIZE, "the mysql_udf_metadata service failed");
        return true;
    }

    /* As a long long, a large BIGINT UNSIGNED would pass for a negative key or time. */
    for (unsigned i = 0; i < count; i++) {
        sql_parameter parameter = function->parameters[i];
        if (arguments->arg_type[i] != INT_RESULT)
            continue;
        if (parameter == SQL_PARAMETER_NAME || parameter == SQL_PARAMETER_TEXT)
            arguments->arg_type[i] = DECIMAL_RESULT;
        else if (parameter == SQL_PARAMETER_TIME)
            arguments->arg_type[i] = REAL_RESULT;
    }

    static const unsigned long lengths[] = {
        [SQL_RETURNS_NEW_ID] = sizeof(uuidkit_id),
        [SQL_RETURNS_ID] = sizeof(uuidkit_id),
        [SQL_RETURNS_TIME] = TIME_LENGTH,
        [SQL_RETURNS_TEXT] = UUIDKIT_TEXT_SIZE,
        [SQL_RETURNS_INTEGER] = 2,
    };
    udf->max_length = lengths[function->returns];
    udf->decimals = function->returns == SQL_RETURNS_TIME ? TIME_DECIMALS : 0;
    udf->maybe_null = true;
    /* The others keep the server's own verdict, without which it would not use an index. */
    if (function->returns == SQL_RETURNS_NEW_ID) {
        udf->const_item = false;
        udf->ptr = IS_MARIADB ? NULL : (char *)replication_hazard(); /* see present_hazard */
    }
    return false;
}

SQL_SPECIALISED void read_value(sql_value *out, sql_parameter parameter, UDF_ARGS *arguments,
                                unsigned index)
{
    const char *data = arguments->args[index];
    switch (arguments->arg_type[index]) {
    case INT_RESULT:
        out->type = SQL_VALUE_INTEGER;
        memcpy(&out->integer, data, sizeof out->integer);
        break;
    case REAL_RESULT:
        out->type = SQL_VALUE_REAL;
        memcpy(&out->real, data, sizeof out->real);
        break;
    default:
        out->type =
            arguments->arg_type[index] == DECIMAL_RESULT ? SQL_VALUE_DECIMAL : SQL_VALUE_STRING;
        out->bytes = data;
        out->length = arguments->lengths[index];
        if ((parameter == SQL_PARAMETER_ID || parameter == SQL_PARAMETER_NAMESPACE) &&
            out->length == sizeof(uuidkit_id) && is_plain_text(arguments, index))
            out->type = SQL_VALUE_TEXT;
    }
}

/* MySQL prepares a loadable function for each run of a statement. MariaDB prepares a column's
 * default once, for every session that will use the table. */
static const char *present_hazard(const UDF_INIT *udf)
{
    return IS_MARIADB ? replication_hazard() : udf->ptr;
}

/* Returns false for NULL, and after raising an error. The interface's own error flag is left alone:
 * it raises nothing, and turns every later call of that expression into NULL. */
SQL_SPECIALISED bool call(sql_result *out, const sql_function *function, const UDF_INIT *udf,
                          UDF_ARGS *arguments)
{
    sql_value values[SQL_MAX_ARGUMENTS];
    for (unsigned i = 0; sql_has_argument(function, arguments->arg_count, i); i++) {
        if (!arguments->args[i])
            return false;
        read_value(&values[i], function->parameters[i], arguments, i);
    }

    const char *hazard = function->returns == SQL_RETURNS_NEW_ID ? present_hazard(udf) : NULL;
    if (hazard) {
        my_printf_error(ER_BINLOG_UNSAFE_UDF, "%s: %s", 0, function->name, hazard);
        return false;
    }
    if (function->call(out, sql_parameter_count(function) ? values : NULL, arguments->arg_count) !=
        UUIDKIT_OK) {
        my_printf_error(ER_WRONG_ARGUMENTS, "%s", 0, out->message);
        return false;
    }
    return !out->is_null;
}

static int64_t microseconds_of(uuidkit_instant time)
{
    return time.seconds * 1000000 + time.nanoseconds / 1000;
}

static char *write_seconds(char *end, int64_t microseconds)
{
    int64_t size = microseconds < 0 ? -microseconds : microseconds;
    char *point = sql_write_integer(end, 1000000 + size % 1000000); /* the 1 keeps the zeros */
    *point = '.';
    char *start = sql_write_integer(point, size / 1000000);
    if (microseconds < 0)
        *--start = '-';
    return start;
}

/* `out` has room for 255 bytes, or for a DECIMAL's 65 digits. */
SQL_SPECIALISED char *call_for_string(const sql_function *function, const UDF_INIT *udf,
                                      UDF_ARGS *arguments, char *out, unsigned long *length,
                                      unsigned char *is_null)
{
    sql_result result;
    result.id = (uuidkit_id *)out;
    *is_null = !call(&result, function, udf, arguments);
    if (*is_null)
        return NULL;
    if (function->returns == SQL_RETURNS_TEXT) {
        *length = result.length;
        return memcpy(out, result.text, result.length);
    }
    if (IS_MARIADB && function->returns == SQL_RETURNS_TIME) {
        char *end = out + TIME_LENGTH, *start = write_seconds(end, microseconds_of(result.time));
        *length = (size_t)(end - start);
        return start;
    }
    *length = sizeof *result.id;
    return out;
}

SQL_SPECIALISED double call_for_number(const sql_function *function, const UDF_INIT *udf,
                                       UDF_ARGS *arguments, unsigned char *is_null)
{
    sql_result result;
    *is_null = !call(&result, function, udf, arguments);
    if (*is_null)
        return 0;
    if (function->returns == SQL_RETURNS_INTEGER)
        return result.integer;
    return (double)microseconds_of(result.time) / 1e6;
}

/* The server looks for a symbol with the SQL function's name. uuidkit.h declares many of those, so
 * they are given as assembler labels, and CMakeLists.txt moves the library's own out of the way. */
#define EXPORT(type, name, parameters)                                                             \
    __attribute__((visibility("default"))) type udf_##name parameters __asm__("uuidkit_" #name);   \
    type udf_##name parameters
#define UNUSED __attribute__((unused))

#define DEFINE_STRING(name)                                                                        \
    EXPORT(char *, name,                                                                           \
           (UDF_INIT * udf, UDF_ARGS * arguments, char *out, unsigned long *length,                \
            unsigned char *is_null, UNUSED unsigned char *error))                                  \
    {                                                                                              \
        return call_for_string(&sql_function_##name, udf, arguments, out, length, is_null);        \
    }
#define DEFINE_NUMBER(type, name)                                                                  \
    EXPORT(type, name,                                                                             \
           (UDF_INIT * udf, UDF_ARGS * arguments, unsigned char *is_null,                          \
            UNUSED unsigned char *error))                                                          \
    {                                                                                              \
        return (type)call_for_number(&sql_function_##name, udf, arguments, is_null);               \
    }
#define DEFINE_NEW_ID(name) DEFINE_STRING(name)
#define DEFINE_ID(name) DEFINE_STRING(name)
#define DEFINE_TEXT(name) DEFINE_STRING(name)
#define DEFINE_INTEGER(name) DEFINE_NUMBER(long long, name)
#ifdef MARIADB_BASE_VERSION
#define DEFINE_TIME(name) DEFINE_STRING(name)
#else
#define DEFINE_TIME(name) DEFINE_NUMBER(double, name)
#endif

#define DEFINE(name, evaluator, kind, returns, ...)                                                \
    EXPORT(bool, name##_init, (UDF_INIT * udf, UDF_ARGS * arguments, char *message))               \
    {                                                                                              \
        return prepare(&sql_function_##name, udf, arguments, message);                             \
    }                                                                                              \
    DEFINE_##returns(name)
SQL_FUNCTIONS(DEFINE)

/* The loadable functions of MySQL and MariaDB. */
#include <stdio.h>
#include <string.h>

#include "character_sets.h"
#include "statement.h"

/* A time is a DECIMAL in MariaDB, whose FROM_UNIXTIME cuts a DOUBLE of .001 down to .000999. It is
 * a DOUBLE in MySQL, which gives NULL for every row after a loadable function's NULL DECIMAL. */
enum { DECIMALS_AS_NEEDED = 31, TIME_LENGTH = 23 };
enum { TIME_DECIMALS = IS_MARIADB ? (int)SQL_TIME_DECIMALS : DECIMALS_AS_NEEDED };

/* What set-up learns for the calls. It is kept in place of UDF_INIT's pointer. */
typedef struct {
    uint8_t hazard;
    uint8_t doubtful; /* a bit for each argument that might be text and not an id */
} notes;

static notes notes_of(const UDF_INIT *udf)
{
    notes kept;
    memcpy(&kept, &udf->ptr, sizeof kept);
    return kept;
}

#define UNSUPPORTED                                                                                \
    "this build for " SERVER_NAME " needs %s, which the server lacks; build uuidkit for this "     \
    "server, or use the plain-SQL edition"

/* As a long long, a large BIGINT UNSIGNED would pass for a negative number. As text, a BIT column
 * is its raw bytes, and 49 would pass for "1". Only the width hints at which it is: unless its top
 * byte has six bits or more, a BIT value starts with no digit, and is refused. */
static bool may_spell_digits(unsigned long width)
{
    return width % 8 == 0 || width % 8 >= 6;
}

/* Tells whether an integer that was taken as a long long can be trusted for its sign. */
static bool has_sure_sign(int64_t integer, unsigned long width)
{
    char digits[20], *end = digits + sizeof digits;
    return integer >= 0 || (width < 19 && (size_t)(end - sql_write_integer(end, integer)) <= width);
}

static void choose_types(const sql_function *function, UDF_ARGS *arguments)
{
    for (unsigned i = 0; i < arguments->arg_count; i++) {
        sql_parameter parameter = function->parameters[i];
        if (arguments->arg_type[i] != INT_RESULT)
            continue;
        if (parameter == SQL_PARAMETER_TIME)
            arguments->arg_type[i] = REAL_RESULT;
        else if (sql_is_name(parameter) && !may_spell_digits(arguments->lengths[i]))
            arguments->arg_type[i] = DECIMAL_RESULT;
    }
}

/* A wide argument has room for text. A constant hides its width, which matters for a namespace or
 * key, since people make those up. */
static uint8_t doubtful_arguments(const sql_function *function, const UDF_ARGS *arguments)
{
    uint8_t doubtful = 0;
    for (unsigned i = 0; i < arguments->arg_count; i++)
        if (arguments->lengths[i] > sizeof(uuidkit_id) ||
            (arguments->args[i] && function->parameters[i] != SQL_PARAMETER_ID))
            doubtful |= (uint8_t)(1U << i);
    return doubtful;
}

static bool can_call(const sql_function *function, unsigned count, char *message)
{
    unsigned most = sql_parameter_count(function);
    if (server.lacks)
        snprintf(message, MYSQL_ERRMSG_SIZE, UNSUPPORTED, server.lacks);
    else if (count >= function->required && count <= most)
        return true;
    else if (function->required == most)
        snprintf(message, MYSQL_ERRMSG_SIZE, "wrong number of arguments: it takes %u", most);
    else
        snprintf(message, MYSQL_ERRMSG_SIZE, "wrong number of arguments: it takes %u to %u",
                 function->required, most);
    return false;
}

/* Runs once for a statement. Returns true, with a message, if it fails. */
static bool prepare(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments, char *message)
{
    if (!can_call(function, arguments->arg_count, message))
        return true;
    if (!set_character_sets(function, udf, arguments)) {
        snprintf(message, MYSQL_ERRMSG_SIZE, "the mysql_udf_metadata service failed");
        return true;
    }
    choose_types(function, arguments);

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

    notes kept = {HAZARD_UNKNOWN, doubtful_arguments(function, arguments)};
    /* The others keep the server's own verdict, without which it would not use an index. */
    if (function->returns == SQL_RETURNS_NEW_ID)
        udf->const_item = false;
    /* What generators lack is left for the call to report, so that tables can still be read. */
    if (function->returns == SQL_RETURNS_NEW_ID && !server.generators_lack) {
        mark_statement_volatile();
        kept.hazard = (uint8_t)hazard_of_statement();
    }
    memcpy(&udf->ptr, &kept, sizeof kept);
    return false;
}

/* Returns false after raising an error. */
SQL_SPECIALISED bool read_value(sql_value *out, const sql_function *function, const UDF_INIT *udf,
                                UDF_ARGS *arguments, unsigned index)
{
    sql_parameter parameter = function->parameters[index];
    const char *data = arguments->args[index];
    switch (arguments->arg_type[index]) {
    case INT_RESULT:
        out->type = SQL_VALUE_INTEGER;
        memcpy(&out->integer, data, sizeof out->integer);
        if (!sql_is_name(parameter) || has_sure_sign(out->integer, arguments->lengths[index]))
            return true;
        server.raise(ER_WRONG_ARGUMENTS,
                     "%s: bad name or key: its sign is unknown; cast it as DECIMAL(20)", 0,
                     function->name);
        return false;
    case REAL_RESULT:
        out->type = SQL_VALUE_REAL;
        memcpy(&out->real, data, sizeof out->real);
        return true;
    default:
        out->type =
            arguments->arg_type[index] == DECIMAL_RESULT ? SQL_VALUE_DECIMAL : SQL_VALUE_STRING;
        out->bytes = data;
        out->length = arguments->lengths[index];
        if (sql_is_id(parameter) && out->length == sizeof(uuidkit_id) &&
            is_text_not_id(arguments, index, parameter, notes_of(udf).doubtful >> index & 1))
            out->type = SQL_VALUE_TEXT;
        return true;
    }
}

/* Returns false after raising an error. */
static bool may_generate(const sql_function *function, hazard cause)
{
    if (server.generators_lack) {
        server.raise(ER_NOT_SUPPORTED_YET, "%s: " UNSUPPORTED, 0, function->name,
                     server.generators_lack);
        return false;
    }
    if (cause == HAZARD_UNKNOWN)
        cause = replication_hazard();
    if (cause != HAZARD_NONE)
        server.raise(ER_BINLOG_UNSAFE_UDF, "%s: %s", 0, function->name, hazard_message(cause));
    return cause == HAZARD_NONE;
}

/* Returns false for NULL, and after raising an error. The interface's own error flag is left alone:
 * it raises nothing, and turns every later call of that expression into NULL. */
SQL_SPECIALISED bool call(sql_result *out, const sql_function *function, const UDF_INIT *udf,
                          UDF_ARGS *arguments)
{
    sql_value values[SQL_MAX_ARGUMENTS];
    for (unsigned i = 0; sql_has_argument(function, arguments->arg_count, i); i++)
        if (!arguments->args[i] || !read_value(&values[i], function, udf, arguments, i))
            return false;
    hazard cause = function->returns == SQL_RETURNS_NEW_ID ? notes_of(udf).hazard : HAZARD_NONE;
    if (cause != HAZARD_NONE && !may_generate(function, cause))
        return false;

    if (function->call(out, sql_parameter_count(function) ? values : NULL, arguments->arg_count) ==
        UUIDKIT_OK)
        return !out->is_null;
    if (udf->const_item || !is_preview())
        server.raise(ER_WRONG_ARGUMENTS, "%s", 0, out->message);
    return false;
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

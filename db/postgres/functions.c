/* The functions that every database has, for PostgreSQL. */
#include "extension.h"

#include <catalog/pg_type.h>
#include <mb/pg_wchar.h>
#include <utils/builtins.h>
#include <utils/date.h>
#include <utils/lsyscache.h>
#if PG_VERSION_NUM >= 160000
#include <varatt.h>
#endif

#include "functions.h"

PG_MODULE_MAGIC;

/* One C function serves all of a name's overloads, so it looks up which one this is. */
static const Oid *argument_types(FmgrInfo *info)
{
    if (!info->fn_extra) {
        Oid *types;
        int count;
        MemoryContext previous = MemoryContextSwitchTo(info->fn_mcxt);
        get_func_signature(info->fn_oid, &types, &count);
        MemoryContextSwitchTo(previous);
        info->fn_extra = types;
    }
    return info->fn_extra;
}

/* The other parameters have no overloads. */
SQL_SPECIALISED Oid type_of(FunctionCallInfo fcinfo, sql_parameter parameter, unsigned index)
{
    if (parameter == SQL_PARAMETER_NAMESPACE || parameter == SQL_PARAMETER_KEY ||
        parameter == SQL_PARAMETER_NAME || parameter == SQL_PARAMETER_TIME)
        return argument_types(fcinfo->flinfo)[index];
    return parameter == SQL_PARAMETER_ID ? UUIDOID : TEXTOID;
}

/* The server's own cast would give a key that depends on the session's zone. */
static TimestampTz read_as_utc(const sql_function *function, Oid type, Datum datum)
{
    Datum local = type == DATEOID ? DirectFunctionCall1(date_timestamp, datum) : datum;
    TimestampTz time = DatumGetTimestampTz(DirectFunctionCall1(timestamp_timestamptz, local));
    if (time != DatumGetTimestamp(local))
        ereport(
            ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
            errmsg("%s: bad time: it has no zone, and the session's is not UTC", function->name),
            errhint("Name its zone, as in created::timestamp AT TIME ZONE 'UTC', or cast it "
                    "to timestamptz for the session's."));
    return time;
}

static void read_string(sql_value *out, sql_value_type type, Datum datum)
{
    const struct varlena *string = PG_DETOAST_DATUM_PACKED(datum);
    out->type = type;
    out->bytes = VARDATA_ANY(string);
    out->length = VARSIZE_ANY_EXHDR(string);
}

/* A name gives the same id whatever the database's encoding. */
static void convert_to_utf8(sql_value *text)
{
    const char *converted = pg_server_to_any(text->bytes, (int)text->length, PG_UTF8);
    if (converted != text->bytes) {
        text->bytes = converted;
        text->length = strlen(converted);
    }
}

SQL_SPECIALISED void read_value(sql_value *out, FunctionCallInfo fcinfo,
                                const sql_function *function, unsigned index)
{
    sql_parameter parameter = function->parameters[index];
    Oid type = type_of(fcinfo, parameter, index);
    Datum datum = PG_GETARG_DATUM(index);
    switch (type) {
    case UUIDOID:
        out->type = SQL_VALUE_BYTES;
        out->bytes = DatumGetPointer(datum);
        out->length = UUID_LEN;
        break;
    case TIMESTAMPTZOID:
        out->type = SQL_VALUE_INSTANT;
        out->instant = instant_of(DatumGetTimestampTz(datum));
        break;
    case TIMESTAMPOID:
    case DATEOID:
        out->type = SQL_VALUE_INSTANT;
        out->instant = instant_of(read_as_utc(function, type, datum));
        break;
    case INT8OID:
        out->type = SQL_VALUE_INTEGER;
        out->integer = DatumGetInt64(datum);
        break;
    case BYTEAOID:
        read_string(out, SQL_VALUE_BYTES, datum);
        break;
    case TEXTOID:
        read_string(out, SQL_VALUE_TEXT, datum);
        if (parameter == SQL_PARAMETER_NAME)
            convert_to_utf8(out);
        break;
    default:
        elog(ERROR, "uuidkit takes no argument of type %u", type);
    }
}

static int error_code(uuidkit_status status)
{
    switch (status) {
    case UUIDKIT_ERROR_SYNTAX:
        return ERRCODE_INVALID_TEXT_REPRESENTATION;
    case UUIDKIT_ERROR_RANGE:
        return ERRCODE_DATETIME_FIELD_OVERFLOW;
    case UUIDKIT_ERROR_ENTROPY:
    case UUIDKIT_ERROR_CLOCK:
        return ERRCODE_SYSTEM_ERROR;
    default:
        return ERRCODE_INVALID_PARAMETER_VALUE;
    }
}

SQL_SPECIALISED Datum call(FunctionCallInfo fcinfo, const sql_function *function)
{
    sql_value values[SQL_MAX_ARGUMENTS];
    unsigned count = (unsigned)PG_NARGS();
#pragma GCC unroll 5
    for (unsigned i = 0; sql_has_argument(function, count, i); i++)
        read_value(&values[i], fcinfo, function, i);

    sql_result result;
    if (function->returns == SQL_RETURNS_NEW_ID || function->returns == SQL_RETURNS_ID)
        result.id = palloc(sizeof *result.id);
    uuidkit_status status =
        function->call(&result, sql_has_argument(function, count, 0) ? values : NULL, count);
    if (status != UUIDKIT_OK)
        ereport(ERROR, errcode(error_code(status)), errmsg("%s", result.message));
    if (result.is_null)
        PG_RETURN_NULL();

    switch (function->returns) {
    case SQL_RETURNS_TIME:
        PG_RETURN_TIMESTAMPTZ(timestamp_of(result.time));
    case SQL_RETURNS_TEXT:
        PG_RETURN_TEXT_P(cstring_to_text_with_len(result.text, (int)result.length));
    case SQL_RETURNS_INTEGER:
        PG_RETURN_INT16((int16)result.integer);
    default:
        PG_RETURN_POINTER(result.id);
    }
}

#define DEFINE(name, ...)                                                                          \
    ENTRY_POINT(uuidkit_pg_##name)                                                                 \
    {                                                                                              \
        return call(fcinfo, &sql_function_##name);                                                 \
    }
SQL_FUNCTIONS(DEFINE)

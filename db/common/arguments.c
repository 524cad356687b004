#include "arguments.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

uuidkit_status sql_refuse(uuidkit_diagnosis *why, const char *format, ...)
{
    va_list details;
    va_start(details, format);
    vsnprintf(why->message, sizeof why->message, format, details);
    va_end(details);
    return UUIDKIT_ERROR_ARGUMENT;
}

static bool is_text(const sql_value *value)
{
    return value->type == SQL_VALUE_TEXT || value->type == SQL_VALUE_STRING;
}

static size_t leading_digits(const char *text, size_t length)
{
    size_t count = 0;
    while (count < length && text[count] >= '0' && text[count] <= '9')
        count++;
    return count;
}

uuidkit_status sql_read_id(sql_arguments *out, sql_parameter parameter, const sql_value *value)
{
    uuidkit_id *id = parameter == SQL_PARAMETER_KEY ? &out->key : &out->id;
    if (value->type != SQL_VALUE_BYTES && !is_text(value))
        return sql_refuse(&out->why, "expected 16 bytes or text, not a number");
    if (value->type != SQL_VALUE_TEXT && value->length == sizeof *id) {
        memcpy(id, value->bytes, sizeof *id);
        return UUIDKIT_OK;
    }
    if (value->type == SQL_VALUE_BYTES)
        return sql_refuse(&out->why, "expected 16 bytes, not %zu", value->length);
    if (parameter == SQL_PARAMETER_NAMESPACE)
        return uuidkit_parse_namespace(id, value->bytes, value->length, &out->why);
    return uuidkit_decode_any(id, NULL, value->bytes, value->length, &out->why);
}

static uuidkit_status read_decimal_seconds(sql_arguments *out, const sql_value *value)
{
    char text[96] = "@";
    if (value->length >= sizeof text)
        return sql_refuse(&out->why, "too many digits for Unix seconds");
    memcpy(text + 1, value->bytes, value->length);
    return uuidkit_parse_time(&out->time, NULL, text, value->length + 1, &out->why);
}

static uuidkit_status read_real_seconds(sql_arguments *out, double seconds)
{
    /* Past every layout's range, so that the function refuses it and names its own. */
    if (!(seconds > -9e12 && seconds < 9e12))
        seconds = 9e12;

    /* Rounded, because the double nearest to a whole millisecond may lie just below it. Past 2^33
     * seconds it cannot tell microseconds apart. */
    uint32_t ticks = seconds > -0x1p33 && seconds < 0x1p33 ? 1000000 : 1000;
    int64_t whole = (int64_t)seconds;
    whole -= (double)whole > seconds;
    uint32_t fraction = ((uint32_t)((seconds - (double)whole) * 2 * ticks) + 1) / 2;
    uint32_t nanoseconds = fraction * (1000000000 / ticks);
    out->time = (uuidkit_instant){whole + nanoseconds / 1000000000, nanoseconds % 1000000000};
    return UUIDKIT_OK;
}

static uuidkit_status read_time_text(sql_arguments *out, const sql_value *value)
{
    /* SQLite's strftime('%s') and MySQL's placeholders turn seconds into text. Other numbers of
     * digits are more likely a date, such as 20261008. */
    size_t digits = leading_digits(value->bytes, value->length);
    if (digits >= 9 && digits <= 11)
        return read_decimal_seconds(out, value);

    bool has_offset;
    uuidkit_status status =
        uuidkit_parse_time(&out->time, &has_offset, value->bytes, value->length, &out->why);
    if (status == UUIDKIT_OK && !has_offset && value->type == SQL_VALUE_STRING)
        return sql_refuse(&out->why, "it has no UTC offset; add one, such as Z or +08:00, or pass "
                                     "UNIX_TIMESTAMP(time)");
    return status;
}

uuidkit_status sql_read_time(sql_arguments *out, const sql_value *value)
{
    switch (value->type) {
    case SQL_VALUE_INSTANT:
        out->time = value->instant;
        return UUIDKIT_OK;
    case SQL_VALUE_INTEGER:
        out->time = (uuidkit_instant){value->integer, 0};
        return UUIDKIT_OK;
    case SQL_VALUE_REAL_OR_DAY:
        /* The Julian days of the years 1 to 9999, which would all pass for early 1970. */
        if (value->real >= 1721425.5 && value->real < 5373484.5)
            return sql_refuse(&out->why,
                              "it looks like a Julian day; give Unix seconds or ISO text");
        return read_real_seconds(out, value->real);
    case SQL_VALUE_REAL:
        return read_real_seconds(out, value->real);
    case SQL_VALUE_DECIMAL:
        return read_decimal_seconds(out, value);
    case SQL_VALUE_BYTES:
        return sql_refuse(&out->why, "expected Unix seconds or ISO text, not bytes");
    default:
        return read_time_text(out, value);
    }
}

static void name_from_integer(sql_arguments *out, int64_t integer)
{
    char *end = out->digits + sizeof out->digits, *start = sql_write_integer(end, integer);
    out->name = (uuidkit_name){start, (size_t)(end - start)};
}

/* Fails for a fraction, which each server spells in its own way. */
static bool name_from_decimal(sql_arguments *out, const char *text, size_t length)
{
    while (length > 1 && *text == '0') { /* MySQL's ZEROFILL */
        text++;
        length--;
    }
    out->name = (uuidkit_name){text, length};
    size_t sign = length > 0 && *text == '-';
    return sign + leading_digits(text + sign, length - sign) == length;
}

uuidkit_status sql_read_name(sql_arguments *out, const sql_value *value)
{
    if (is_text(value) || value->type == SQL_VALUE_BYTES)
        out->name = (uuidkit_name){value->bytes, value->length};
    else if (value->type == SQL_VALUE_INTEGER)
        name_from_integer(out, value->integer);
    else if (value->type != SQL_VALUE_DECIMAL ||
             !name_from_decimal(out, value->bytes, value->length))
        return sql_refuse(&out->why, "expected text, bytes or an integer; cast other numbers");
    return UUIDKIT_OK;
}

uuidkit_status sql_read_option(sql_arguments *out, sql_parameter parameter, const sql_value *value)
{
    if (!is_text(value))
        return sql_refuse(&out->why, "expected text");
    const char *text = value->bytes;
    size_t length = value->length;

    if (parameter == SQL_PARAMETER_OFFSET)
        return uuidkit_parse_offset(&out->layout.utc_offset_minutes, text, length, &out->why);
    /* A word for the default lets a caller skip to the offset. */
    if (length == strlen("default") && strncasecmp(text, "default", length) == 0)
        return UUIDKIT_OK;
    if (parameter == SQL_PARAMETER_PRECISION)
        return uuidkit_parse_precision(&out->layout.precision, text, length, &out->why);

    out->has_form = true;
    uuidkit_status status = uuidkit_parse_form(&out->form, text, length, &out->why);
    if (status == UUIDKIT_OK && out->form == UUIDKIT_FORM_BINARY)
        return sql_refuse(&out->why, "binary is not a text form");
    return status;
}

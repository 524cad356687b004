#include "functions.h"

#include <stdio.h>

#include "arguments.h"

/* An evaluator that fails may explain itself in `why`; otherwise its status does. */

/* These calls are a few nanoseconds faster than uuidkit_new. */
#define DEFINE_GENERATOR(kind)                                                                     \
    static uuidkit_status evaluate_##kind(sql_result *out, sql_arguments *in)                      \
    {                                                                                              \
        (void)in;                                                                                  \
        return uuidkit_##kind(out->id);                                                            \
    }
DEFINE_GENERATOR(v1)
DEFINE_GENERATOR(v4)
DEFINE_GENERATOR(v6)
DEFINE_GENERATOR(v7)

static uuidkit_status evaluate_seq(sql_result *out, sql_arguments *in)
{
    return uuidkit_new(out->id, &in->layout);
}

static uuidkit_status evaluate_name_based(sql_result *out, sql_arguments *in)
{
    return uuidkit_from_name(out->id, in->layout.kind, &in->id, in->name.bytes, in->name.length);
}

static uuidkit_status evaluate_at(sql_result *out, sql_arguments *in)
{
    return uuidkit_at(out->id, &in->layout, in->time);
}

static uuidkit_status evaluate_from(sql_result *out, sql_arguments *in)
{
    return uuidkit_from(out->id, &in->layout, in->time, &in->id, in->name.bytes, in->name.length);
}

static uuidkit_status evaluate_floor(sql_result *out, sql_arguments *in)
{
    return uuidkit_floor(out->id, &in->layout, in->time);
}

static uuidkit_status evaluate_time(sql_result *out, sql_arguments *in)
{
    uuidkit_status status = in->layout.kind == UUIDKIT_KIND_SEQ
                                ? uuidkit_seq_time(&out->time, &in->layout, &in->id)
                                : uuidkit_time(&out->time, &in->id);
    out->is_null = status == UUIDKIT_ERROR_NO_TIME;
    return out->is_null ? UUIDKIT_OK : status;
}

static uuidkit_status evaluate_version(sql_result *out, sql_arguments *in)
{
    out->integer = uuidkit_version(&in->id);
    out->is_null = out->integer < 0;
    return UUIDKIT_OK;
}

static uuidkit_status evaluate_parse(sql_result *out, sql_arguments *in)
{
    if (in->has_form)
        return uuidkit_decode(out->id, in->form, in->name.bytes, in->name.length, &in->why);
    return uuidkit_decode_any(out->id, NULL, in->name.bytes, in->name.length, &in->why);
}

static uuidkit_status evaluate_format(sql_result *out, sql_arguments *in)
{
    uuidkit_spelling spelling = {.form = in->has_form ? in->form : UUIDKIT_FORM_CANONICAL};
    out->length = uuidkit_encode(out->text, &spelling, &in->id);
    return UUIDKIT_OK;
}

static uuidkit_status evaluate_v1_to_v6(sql_result *out, sql_arguments *in)
{
    return uuidkit_v1_to_v6(out->id, &in->id);
}

static uuidkit_status evaluate_v6_to_v1(sql_result *out, sql_arguments *in)
{
    return uuidkit_v6_to_v1(out->id, &in->id);
}

static uuidkit_status evaluate_mask(sql_result *out, sql_arguments *in)
{
    return uuidkit_mask(out->id, &in->id, &in->key);
}

static uuidkit_status evaluate_unmask(sql_result *out, sql_arguments *in)
{
    return uuidkit_unmask(out->id, &in->id, &in->key);
}

/* Words the cause of a failure. A function with a key shows neither argument, since the caller may
 * have swapped them. */
static void explain(sql_arguments *in, const sql_function *function, sql_parameter *parameter,
                    uuidkit_status status)
{
    bool has_key = function->parameters[1] == SQL_PARAMETER_KEY;
    if (status == UUIDKIT_ERROR_KIND) {
        char text[37] = "the id";
        if (!has_key)
            uuidkit_format(text, &in->id);
        sql_refuse(&in->why, "%s is not a %s", text, uuidkit_kind_name(function->kind));
    } else if (has_key && *parameter != SQL_PARAMETER_ID) {
        *parameter = SQL_PARAMETER_KEY;
        sql_refuse(&in->why, "expected an id other than Nil; text must spell one, as hex does");
    } else if (status == UUIDKIT_ERROR_RANGE && !*in->why.message) {
        sql_refuse(&in->why, "the time is out of range: %s", uuidkit_kind_range(function->kind));
    } else if (!*in->why.message) {
        sql_refuse(&in->why, "%s", uuidkit_status_message(status));
    }
}

__attribute__((cold)) static uuidkit_status fail(sql_result *out, const sql_function *function,
                                                 sql_parameter parameter, uuidkit_status status,
                                                 sql_arguments *in)
{
    static const char *const places[] = {
        [SQL_PARAMETER_NONE] = "",
        [SQL_PARAMETER_ID] = "bad id: ",
        [SQL_PARAMETER_TIME] = "bad time: ",
        [SQL_PARAMETER_NAMESPACE] = "bad namespace: ",
        [SQL_PARAMETER_KEY] = "bad key: ",
        [SQL_PARAMETER_NAME] = "bad name or key: ",
        [SQL_PARAMETER_TEXT] = "bad text: ",
        [SQL_PARAMETER_FORM] = "bad form: ",
        [SQL_PARAMETER_PRECISION] = "bad precision: ",
        [SQL_PARAMETER_OFFSET] = "bad offset: ",
    };
    explain(in, function, &parameter, status);
    snprintf(out->message, sizeof out->message, "%s: %s%s", function->name, places[parameter],
             in->why.message);
    return status;
}

SQL_SPECIALISED uuidkit_status call(sql_result *out, const sql_function *function,
                                    uuidkit_status (*evaluate)(sql_result *, sql_arguments *),
                                    const sql_value *values, unsigned count)
{
    sql_arguments in;
    in.layout = (uuidkit_layout){.kind = function->kind};
    in.has_form = false;
    in.why.message[0] = '\0';
    out->is_null = false;

#pragma GCC unroll 5
    for (unsigned i = 0; sql_has_argument(function, count, i); i++) {
        uuidkit_status status = sql_read_argument(&in, function->parameters[i], &values[i]);
        if (status != UUIDKIT_OK)
            return fail(out, function, function->parameters[i], status, &in);
    }
    uuidkit_status status = evaluate(out, &in);
    return status == UUIDKIT_OK ? status : fail(out, function, SQL_PARAMETER_NONE, status, &in);
}

#define DEFINE(name, evaluator, ...)                                                               \
    uuidkit_status sql_call_##name(sql_result *out, const sql_value *values, unsigned count)       \
    {                                                                                              \
        return call(out, &sql_function_##name, evaluate_##evaluator, values, count);               \
    }
SQL_FUNCTIONS(DEFINE)

/* The SQL functions, apart from any server. An extension turns its server's arguments into
 * sql_values, calls an sql_function, and turns the sql_result back. NULL never gets this far. */
#ifndef UUIDKIT_DB_FUNCTIONS_H
#define UUIDKIT_DB_FUNCTIONS_H

#include "uuidkit.h"

typedef enum {
    SQL_VALUE_TEXT,
    SQL_VALUE_BYTES,
    SQL_VALUE_STRING, /* MySQL's: text, bytes, or a date in the session's zone, all alike */
    SQL_VALUE_DECIMAL,
    SQL_VALUE_INTEGER,
    SQL_VALUE_REAL,
    SQL_VALUE_REAL_OR_DAY, /* SQLite's, which may be a Julian day */
    SQL_VALUE_INSTANT
} sql_value_type;

typedef struct {
    sql_value_type type;
    union {
        struct { /* TEXT, BYTES, STRING, and DECIMAL as its digits */
            const char *bytes;
            size_t length;
        };
        int64_t integer;
        double real;
        uuidkit_instant instant;
    };
} sql_value;

typedef enum {
    SQL_PARAMETER_NONE,
    SQL_PARAMETER_ID,
    SQL_PARAMETER_TIME,
    SQL_PARAMETER_NAMESPACE,
    SQL_PARAMETER_KEY, /* a mask's, which no message may show */
    SQL_PARAMETER_NAME,
    SQL_PARAMETER_TEXT,
    SQL_PARAMETER_FORM,
    SQL_PARAMETER_PRECISION,
    SQL_PARAMETER_OFFSET
} sql_parameter;

typedef enum {
    SQL_RETURNS_NEW_ID, /* another on every call; all the rest depend on their arguments alone */
    SQL_RETURNS_ID,
    SQL_RETURNS_TIME,
    SQL_RETURNS_TEXT,
    SQL_RETURNS_INTEGER
} sql_returns;

/* PostgreSQL and MySQL stop at microseconds, so every extension does. */
enum { SQL_MAX_ARGUMENTS = 5, SQL_TIME_DECIMALS = 6, SQL_MESSAGE_SIZE = 200 };

typedef struct {
    uuidkit_id *id; /* set by the caller, so that an id is made where the server wants it */
    bool is_null;
    union {
        uuidkit_instant time;
        int integer;
        struct {
            char text[UUIDKIT_TEXT_SIZE];
            size_t length;
        };
        char message[SQL_MESSAGE_SIZE]; /* after a failure */
    };
} sql_result;

/* Evaluates a function on as many values as it takes. A failure leaves a message that starts with
 * the function's name. */
typedef uuidkit_status sql_call(sql_result *out, const sql_value *values, unsigned count);

typedef struct {
    const char *name;
    sql_call *call;
    uuidkit_kind kind;
    sql_returns returns;
    unsigned required;
    sql_parameter parameters[SQL_MAX_ARGUMENTS];
} sql_function;

/* X(name, evaluator, kind, returns, how many parameters are required, parameters...) */
#define SQL_FUNCTIONS(X)                                                                           \
    X(v1, v1, V1, NEW_ID, 0, NONE)                                                                 \
    X(v4, v4, V4, NEW_ID, 0, NONE)                                                                 \
    X(v6, v6, V6, NEW_ID, 0, NONE)                                                                 \
    X(v7, v7, V7, NEW_ID, 0, NONE)                                                                 \
    X(seq, seq, SEQ, NEW_ID, 0, PRECISION, OFFSET)                                                 \
    X(v3, name_based, V3, ID, 2, NAMESPACE, NAME)                                                  \
    X(v5, name_based, V5, ID, 2, NAMESPACE, NAME)                                                  \
    X(sha256, name_based, SHA256, ID, 2, NAMESPACE, NAME)                                          \
    X(v7_at, at, V7, NEW_ID, 1, TIME)                                                              \
    X(seq_at, at, SEQ, NEW_ID, 1, TIME, PRECISION, OFFSET)                                         \
    X(v7_from, from, V7, ID, 3, TIME, NAMESPACE, NAME)                                             \
    X(seq_from, from, SEQ, ID, 3, TIME, NAMESPACE, NAME, PRECISION, OFFSET)                        \
    X(v6_floor, floor, V6, ID, 1, TIME)                                                            \
    X(v7_floor, floor, V7, ID, 1, TIME)                                                            \
    X(seq_floor, floor, SEQ, ID, 1, TIME, PRECISION, OFFSET)                                       \
    X(time, time, OTHER, TIME, 1, ID)                                                              \
    X(seq_time, time, SEQ, TIME, 1, ID, PRECISION, OFFSET)                                         \
    X(version, version, OTHER, INTEGER, 1, ID)                                                     \
    X(parse, parse, OTHER, ID, 1, TEXT, FORM)                                                      \
    X(format, format, OTHER, TEXT, 1, ID, FORM)                                                    \
    X(v1_to_v6, v1_to_v6, V1, ID, 1, ID)                                                           \
    X(v6_to_v1, v6_to_v1, V6, ID, 1, ID)                                                           \
    X(mask, mask, V7, ID, 2, ID, KEY)                                                              \
    X(unmask, unmask, V4, ID, 2, ID, KEY)

/* With the descriptions in sight, code marked SQL_SPECIALISED is compiled afresh for each function,
 * which is far quicker than interpreting them for every row. */
#define SQL_SPECIALISED static inline __attribute__((always_inline))

#define SQL_PARAMETERS(a, b, c, d, e, ...)                                                         \
    SQL_PARAMETER_##a, SQL_PARAMETER_##b, SQL_PARAMETER_##c, SQL_PARAMETER_##d, SQL_PARAMETER_##e
#define SQL_DESCRIBE(name, evaluator, kind, returns, required, ...)                                \
    sql_call sql_call_##name;                                                                      \
    static const sql_function sql_function_##name = {                                              \
        "uuidkit_" #name,                                                                          \
        sql_call_##name,                                                                           \
        UUIDKIT_KIND_##kind,                                                                       \
        SQL_RETURNS_##returns,                                                                     \
        required,                                                                                  \
        {SQL_PARAMETERS(__VA_ARGS__, NONE, NONE, NONE, NONE, NONE)}};
SQL_FUNCTIONS(SQL_DESCRIBE)

static inline bool sql_is_id(sql_parameter parameter)
{
    return parameter == SQL_PARAMETER_ID || parameter == SQL_PARAMETER_NAMESPACE ||
           parameter == SQL_PARAMETER_KEY;
}

static inline bool sql_is_name(sql_parameter parameter)
{
    return parameter == SQL_PARAMETER_NAME || parameter == SQL_PARAMETER_TEXT;
}

/* Returns the most arguments that the function takes. */
SQL_SPECIALISED unsigned sql_parameter_count(const sql_function *function)
{
    unsigned count = 0;
#pragma GCC unroll 5
    for (unsigned i = 0; i < SQL_MAX_ARGUMENTS; i++)
        count += function->parameters[i] != SQL_PARAMETER_NONE;
    return count;
}

/* Tells whether a call with `count` arguments has this one; a constant unless it is optional. */
SQL_SPECIALISED bool sql_has_argument(const sql_function *function, unsigned count, unsigned index)
{
    return index < function->required || (index < sql_parameter_count(function) && index < count);
}

/* Writes up to 20 characters that stop at `end`, and returns their start. snprintf would take
 * longer than any of the functions. */
static inline char *sql_write_integer(char *end, int64_t integer)
{
    uint64_t rest = integer < 0 ? -(uint64_t)integer : (uint64_t)integer;
    do
        *--end = (char)('0' + rest % 10);
    while (rest /= 10);
    if (integer < 0)
        *--end = '-';
    return end;
}

#endif

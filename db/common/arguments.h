/* Reads SQL values as the ids, times and options that the library takes. */
#ifndef UUIDKIT_DB_ARGUMENTS_H
#define UUIDKIT_DB_ARGUMENTS_H

#include "functions.h"

/* Only `layout` and `has_form` have defaults; the rest is set by the parameter that it serves. */
typedef struct {
    uuidkit_layout layout;
    bool has_form;
    uuidkit_form form;
    uuidkit_id id; /* or the namespace */
    uuidkit_id key;
    uuidkit_instant time;
    uuidkit_name name; /* or the text to parse */
    char digits[21];   /* the name, where it came as an integer */
    uuidkit_diagnosis why;
} sql_arguments;

/* Each stores the value in its place among the arguments, or fails with the cause in `why`. */
uuidkit_status sql_read_id(sql_arguments *out, sql_parameter parameter, const sql_value *value);
uuidkit_status sql_read_time(sql_arguments *out, const sql_value *value);
uuidkit_status sql_read_name(sql_arguments *out, const sql_value *value);
uuidkit_status sql_read_option(sql_arguments *out, sql_parameter parameter, const sql_value *value);

SQL_SPECIALISED uuidkit_status sql_read_argument(sql_arguments *out, sql_parameter parameter,
                                                 const sql_value *value)
{
    if (sql_is_id(parameter))
        return sql_read_id(out, parameter, value);
    if (sql_is_name(parameter))
        return sql_read_name(out, value);
    if (parameter == SQL_PARAMETER_TIME)
        return sql_read_time(out, value);
    return sql_read_option(out, parameter, value);
}

/* Stores the cause in `why`, and returns UUIDKIT_ERROR_ARGUMENT. */
__attribute__((format(printf, 2, 3), cold)) uuidkit_status sql_refuse(uuidkit_diagnosis *why,
                                                                      const char *format, ...);

#endif

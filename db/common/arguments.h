/* Reads SQL values as the ids, times and options that the library takes. */
#ifndef UUIDKIT_DB_ARGUMENTS_H
#define UUIDKIT_DB_ARGUMENTS_H

#include "functions.h"

/* Only `layout` and `has_form` have defaults; the rest is set by the parameter that it serves. */
struct sql_arguments {
    uuidkit_layout layout;
    bool has_form;
    uuidkit_form form;
    uuidkit_id id; /* or the namespace */
    uuidkit_instant time;
    uuidkit_name name; /* or the text to parse */
    char digits[21];   /* the name, where it came as an integer */
    uuidkit_diagnosis why;
};

/* Stores the value in its place among the arguments, or fails with the cause in `why`. */
uuidkit_status sql_read_argument(sql_arguments *out, sql_parameter parameter,
                                 const sql_value *value);

/* Stores the cause in `why`, and returns UUIDKIT_ERROR_ARGUMENT. */
__attribute__((format(printf, 2, 3), cold)) uuidkit_status sql_refuse(uuidkit_diagnosis *why,
                                                                      const char *format, ...);

#endif

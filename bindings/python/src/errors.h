/* The library's failures as exceptions. */
#ifndef UUIDKIT_PYTHON_ERRORS_H
#define UUIDKIT_PYTHON_ERRORS_H

#include "state.h"

bool add_errors(struct state *state);

/* Raises the exception for a status of a call that was to make an id of `kind`. */
void raise_status(uuidkit_status status, uuidkit_kind kind);

static inline bool succeeded(uuidkit_status status, uuidkit_kind kind)
{
    if (status == UUIDKIT_OK)
        return true;
    raise_status(status, kind);
    return false;
}

/* Raises ParseError. `text` is the UTF-8 of a str, whose offsets count characters, or else NULL. */
void raise_parse_error(const struct state *state, const char *name, const uuidkit_diagnosis *why,
                       const char *text);

/* Each raises an exception about the argument `name`. */
void raise_type(const char *name, const char *expected, PyObject *given);
void raise_value(const char *name, const char *cause);

/* Adds to the current exception which item of a batch it is about. */
void blame_item(const struct state *state, Py_ssize_t index);

#endif

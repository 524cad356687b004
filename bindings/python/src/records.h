/* The named tuples that inspect() and find() return. */
#ifndef UUIDKIT_PYTHON_RECORDS_H
#define UUIDKIT_PYTHON_RECORDS_H

#include "state.h"

bool add_record_types(struct state *state);

/* Makes a record from a new reference to each of its fields, in order. If any is NULL, an exception
 * has been raised, and the others are dropped. */
PyObject *new_record(PyObject *type, PyObject *const *fields, size_t count);

/* Appends a new reference, which may be NULL, and drops it. On failure it clears the list. */
void append_new(PyObject **list, PyObject *item);

#endif

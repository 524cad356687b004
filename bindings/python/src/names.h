/* Names and keys as the bytes that are hashed. */
#ifndef UUIDKIT_PYTHON_NAMES_H
#define UUIDKIT_PYTHON_NAMES_H

#include "state.h"

/* A name is a str or bytes, as in the standard library. A key can also be an int, which stands for
 * its decimal text, as in SQL. */
enum name_role { NAME, KEY };

/* `out` borrows from `object`, or from a copy that `copy` receives and the caller drops. */
bool read_name(uuidkit_name *out, PyObject **copy, PyObject *object, enum name_role role);

/* Fills `out` from a tuple of names, or with `times`, one for each, from a tuple of keys. */
bool hash_items(uuidkit_id *out, const struct state *state, const uuidkit_layout *layout,
                const uuidkit_id *namespace_id, PyObject *tuple, const uuidkit_instant *times);

/* Raises the failure of a batch for given times, with the item whose time is out of range. */
bool check_times(uuidkit_status status, const struct state *state, const uuidkit_layout *layout,
                 const uuidkit_instant *times, Py_ssize_t count);

#endif

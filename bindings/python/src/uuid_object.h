/* Ids to and from the standard library's uuid.UUID. */
#ifndef UUIDKIT_PYTHON_UUID_OBJECT_H
#define UUIDKIT_PYTHON_UUID_OBJECT_H

#include "state.h"

bool import_uuid(struct state *state);

PyObject *new_uuid(const struct state *state, const uuidkit_id *id);

/* Reads an intact object of exactly that class. For any other it returns false, and raises nothing.
 */
bool read_exact_uuid(uuidkit_id *out, const struct state *state, PyObject *object);

/* Reads any instance of uuid.UUID. Its TypeError says that a str would have done too. */
bool read_uuid(uuidkit_id *out, const struct state *state, PyObject *object, const char *name);

#endif

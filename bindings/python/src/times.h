/* Instants and offsets to and from the datetime module's objects. */
#ifndef UUIDKIT_PYTHON_TIMES_H
#define UUIDKIT_PYTHON_TIMES_H

#include "state.h"

bool import_datetime(struct state *state);

/* Reads an aware datetime. */
bool read_time(uuidkit_instant *out, const struct state *state, PyObject *object, const char *name);

/* Each returns times to be freed with PyMem_Free: `count` copies of one, or those of a tuple. */
uuidkit_instant *repeat_time(uuidkit_instant time, size_t count);
uuidkit_instant *read_times(const struct state *state, PyObject *tuple);

/* Reads a timedelta, a datetime.timezone, or text such as "+08:00". */
bool read_offset(int32_t *out, const struct state *state, PyObject *object);

bool fits_datetime(uuidkit_instant time);

/* Returns a datetime in UTC, cut to the microsecond. */
PyObject *new_datetime(const struct state *state, uuidkit_instant time);

#endif

/* What the module keeps for each interpreter. */
#ifndef UUIDKIT_PYTHON_STATE_H
#define UUIDKIT_PYTHON_STATE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <stdatomic.h>

#include "uuidkit.h"

/* Before 3.13 there is always a GIL, which does the same. */
#if PY_VERSION_HEX < 0x030D0000
#define Py_BEGIN_CRITICAL_SECTION(object) {
#define Py_END_CRITICAL_SECTION() }
#endif

/* Every object that the state owns. */
#define STATE_OBJECTS(X)                                                                           \
    X(uuid_type)                                                                                   \
    X(unknown_safety)                                                                              \
    X(datetime_capsule)                                                                            \
    X(epoch)                                                                                       \
    X(clock)                                                                                       \
    X(array_type)                                                                                  \
    X(reading_type)                                                                                \
    X(field_type)                                                                                  \
    X(match_type)                                                                                  \
    X(parse_error)                                                                                 \
    X(ambiguous_error)

struct state {
    PyObject *module; /* borrowed: it owns the state */
#define DECLARE(name) PyObject *name;
    STATE_OBJECTS(DECLARE)
#undef DECLARE

    /* uuid_object.c: where a UUID keeps its slots, or 0 if it is not laid out as expected. */
    Py_ssize_t int_offset, is_safe_offset;

    /* times.c */
    const void *datetime_api;

    /* clock.c: `clock` and `generators` change under the module's critical section. */
    atomic_bool has_clock;
    _Atomic int64_t last_tick;
    struct clocked_generator *generators;
};

#endif

/* uuidkit.Array, which every batch call fills. */
#ifndef UUIDKIT_PYTHON_ARRAY_H
#define UUIDKIT_PYTHON_ARRAY_H

#include "call.h"

/* Arrow shares this memory, and may let go of it on any thread and after Python has ended. So it
 * has a count of its own. */
struct id_block {
    atomic_size_t owners;
    _Alignas(max_align_t) uuidkit_id ids[];
};

void release_block(struct id_block *block);

/* It never changes once Python code can see it. */
struct array {
    PyObject ob_base;
    Py_ssize_t count;
    struct id_block *block;
};

bool add_array_type(struct state *state);

/* Returns an array for the caller to fill. */
struct array *new_array(const struct state *state, Py_ssize_t count);

/* Returns the array, or if it is not `filled` drops it and returns NULL. It may be NULL itself. */
PyObject *finish_array(struct array *array, bool filled);

/* Reads an Array, or an iterable of what read_id takes. Unless `forms` is NULL, it receives NULL or
 * the form of each id, to be freed with PyMem_Free. */
struct array *read_ids(const struct state *state, PyObject *object, uuidkit_form **forms);

/* Drops an array, and returns its ids as a list. It passes NULL on. */
PyObject *array_to_list(PyObject *array);

/* Array.__arrow_c_array__ */
PyObject *export_to_arrow(PyObject *self, PyObject *arguments, PyObject *keywords);

/* Define and list NAME_array and NAME_list, given an expression for the array. */
#define BATCH_FUNCTIONS(name, result)                                                              \
    FUNCTION(name##_array, result)                                                                 \
    FUNCTION(name##_list, array_to_list(result))
#define BATCH_ENTRIES(name, parameters, doc)                                                       \
    ENTRY(name##_array, parameters, "Return an Array of " doc),                                    \
        ENTRY(name##_list, parameters, "Return a list of " doc)

/* Runs a statement that touches no Python object, with other threads running if it is long. */
#define FOR_BATCH(count, statement)                                                                \
    do {                                                                                           \
        PyThreadState *thread = (count) >= 100000 ? PyEval_SaveThread() : NULL;                    \
        statement;                                                                                 \
        if (thread)                                                                                \
            PyEval_RestoreThread(thread);                                                          \
    } while (0)

#endif

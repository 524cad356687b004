/* Defining the module's functions, and matching their arguments to parameters. */
#ifndef UUIDKIT_PYTHON_CALL_H
#define UUIDKIT_PYTHON_CALL_H

#include "state.h"

struct call {
    const char *name;
    struct state *state;
    PyObject *const *arguments;
    Py_ssize_t positional;
    PyObject *keywords;
};

/* Defines a function that returns `result`, an expression of `call`. Even those with no parameters
 * take this convention: the interpreter has a quick path for it, and none for METH_NOARGS. */
#define FUNCTION(name, result)                                                                     \
    static PyObject *call_##name(PyObject *module, PyObject *const *arguments,                     \
                                 Py_ssize_t positional, PyObject *keywords)                        \
    {                                                                                              \
        const struct call *call =                                                                  \
            &(struct call){#name, PyModule_GetState(module), arguments, positional, keywords};     \
        return result;                                                                             \
    }

/* Its row in a table of functions. `parameters` is empty or starts with a comma. */
#define ENTRY(name, parameters, doc)                                                               \
    {                                                                                              \
        .ml_name = #name, .ml_meth = (PyCFunction)(void (*)(void))call_##name,                     \
        .ml_flags = METH_FASTCALL | METH_KEYWORDS,                                                 \
        .ml_doc = #name "($module, /" parameters ")\n--\n\n" doc                                   \
    }

extern PyMethodDef making_functions[], name_functions[], text_functions[], time_functions[],
    inspect_functions[], find_functions[], convert_functions[], mask_functions[], clock_functions[],
    install_functions[];

enum { MAX_PARAMETERS = 6 };

struct parameters {
    int required;   /* so many must be given */
    int positional; /* so many may be given without their names */
    const char *names[MAX_PARAMETERS + 1];
};

static inline bool has_arguments(const struct call *call)
{
    return call->positional != 0 || call->keywords;
}

/* Stores a borrowed reference for each parameter, or NULL for an optional one that is missing or
 * None. Like every function here that returns false or NULL, it has then raised an exception. */
bool unpack(PyObject *out[MAX_PARAMETERS], const struct call *call,
            const struct parameters *parameters);

/* Fails unless the call has no arguments. */
static inline bool unpack_nothing(const struct call *call)
{
    static const struct parameters none = {0};
    PyObject *unused[MAX_PARAMETERS];
    return !has_arguments(call) || unpack(unused, call, &none);
}

#endif

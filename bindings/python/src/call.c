/* CPython's own parser for this calling convention is private. */
#include "call.h"

static bool unpack_keywords(PyObject **out, const struct call *call, const char *const *names)
{
    for (Py_ssize_t k = 0; k < PyTuple_GET_SIZE(call->keywords); k++) {
        PyObject *keyword = PyTuple_GET_ITEM(call->keywords, k);
        int i = 0;
        while (names[i] && PyUnicode_CompareWithASCIIString(keyword, names[i]) != 0)
            i++;
        if (!names[i] || out[i]) {
            PyErr_Format(PyExc_TypeError, "%s() got %s argument %R", call->name,
                         names[i] ? "multiple values for" : "an unexpected keyword", keyword);
            return false;
        }
        out[i] = call->arguments[call->positional + k];
    }
    return true;
}

bool unpack(PyObject *out[MAX_PARAMETERS], const struct call *call,
            const struct parameters *parameters)
{
    if (call->positional > parameters->positional) {
        PyErr_Format(PyExc_TypeError, "%s() takes at most %d positional argument%s (%zd given)",
                     call->name, parameters->positional, parameters->positional == 1 ? "" : "s",
                     call->positional);
        return false;
    }
    for (int i = 0; i < MAX_PARAMETERS; i++)
        out[i] = i < call->positional ? call->arguments[i] : NULL;
    if (call->keywords && !unpack_keywords(out, call, parameters->names))
        return false;

    for (int i = 0; parameters->names[i]; i++) {
        if (i >= parameters->required && out[i] == Py_None)
            out[i] = NULL;
        if (i < parameters->required && !out[i]) {
            PyErr_Format(PyExc_TypeError, "%s() missing required argument '%s'", call->name,
                         parameters->names[i]);
            return false;
        }
    }
    return true;
}

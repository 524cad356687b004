#include "errors.h"

bool add_errors(struct state *state)
{
    state->parse_error = PyErr_NewExceptionWithDoc(
        "uuidkit.ParseError", "Text is not an id. `offset` is the index of the first fault in it.",
        PyExc_ValueError, NULL);
    if (PyModule_AddObjectRef(state->module, "ParseError", state->parse_error) < 0)
        return false;
    state->ambiguous_error = PyErr_NewExceptionWithDoc(
        "uuidkit.AmbiguousError", "An id could be of two kinds, and `from_kind` must say which.",
        PyExc_ValueError, NULL);
    return PyModule_AddObjectRef(state->module, "AmbiguousError", state->ambiguous_error) == 0;
}

void raise_status(uuidkit_status status, uuidkit_kind kind)
{
    const char *message = uuidkit_status_message(status);
    if (status == UUIDKIT_ERROR_MEMORY)
        PyErr_NoMemory();
    else if (status == UUIDKIT_ERROR_ENTROPY || status == UUIDKIT_ERROR_CLOCK)
        PyErr_SetString(PyExc_OSError, message);
    else if (status == UUIDKIT_ERROR_RANGE && uuidkit_kind_range(kind))
        PyErr_Format(PyExc_ValueError, "the time is out of range: %s", uuidkit_kind_range(kind));
    else
        PyErr_SetString(PyExc_ValueError, message);
}

static size_t count_characters(const char *utf8, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += (utf8[i] & 0xc0) != 0x80;
    return count;
}

void raise_parse_error(const struct state *state, const char *name, const uuidkit_diagnosis *why,
                       const char *text)
{
    size_t offset = text ? count_characters(text, why->offset) : why->offset;
    PyObject *error = PyObject_CallFunction(
        state->parse_error, "N",
        PyUnicode_FromFormat("bad %s at offset %zu: %s", name, offset, why->message));
    PyObject *number = error ? PyLong_FromSize_t(offset) : NULL;
    if (number && PyObject_SetAttrString(error, "offset", number) == 0)
        PyErr_SetObject(state->parse_error, error);
    Py_XDECREF(number);
    Py_XDECREF(error);
}

void raise_type(const char *name, const char *expected, PyObject *given)
{
    PyErr_Format(PyExc_TypeError, "%s must be %s, not %.100s", name, expected,
                 given == Py_None ? "None" : Py_TYPE(given)->tp_name);
}

void raise_value(const char *name, const char *cause)
{
    PyErr_Format(PyExc_ValueError, "bad %s: %s", name, cause);
}

void blame_item(const struct state *state, Py_ssize_t index)
{
    PyObject *type, *error, *traceback, *result;
    PyErr_Fetch(&type, &error, &traceback);
    PyErr_NormalizeException(&type, &error, &traceback);
    /* Other exceptions may give their arguments a meaning, so they get a note. */
    if (type == PyExc_TypeError || type == PyExc_ValueError || type == state->parse_error ||
        type == state->ambiguous_error)
        result = PyObject_CallMethod(error, "__setattr__", "s(N)", "args",
                                     PyUnicode_FromFormat("item %zd: %S", index, error));
    else
        result =
            PyObject_CallMethod(error, "add_note", "N", PyUnicode_FromFormat("at item %zd", index));
    Py_XDECREF(result);
    PyErr_Restore(type, error, traceback);
}

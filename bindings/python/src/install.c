/* install(): uuid.uuid4 and UUID.__str__ stay the objects that they are, and only the code that
 * runs them changes. Rebinding the names would miss an earlier `from uuid import uuid4`, and break
 * the pickling of that function. */
#include "call.h"
#include "errors.h"
#include "spelling.h"
#include "uuid_object.h"

#if PY_VERSION_HEX >= 0x030C0000

/* What runs any Python function. It takes every call that is not the plain case. */
static _Atomic(vectorcallfunc) interpret;

/* Each interpreter maps its changed functions to its own copy of this module. */
static const struct state *state_of(PyObject *function)
{
    PyObject *modules = PyInterpreterState_GetDict(PyInterpreterState_Get());
    PyObject *module = modules ? PyDict_GetItemWithError(modules, function) : NULL;
    return module ? PyModule_GetState(module) : NULL;
}

static PyObject *run_uuid4(PyObject *function, PyObject *const *arguments, size_t count,
                           PyObject *keywords)
{
    const struct state *state = state_of(function);
    if (!state || PyVectorcall_NARGS(count) != 0 || keywords)
        return atomic_load(&interpret)(function, arguments, count, keywords);
    uuidkit_id id;
    return succeeded(uuidkit_v4(&id), UUIDKIT_KIND_V4) ? new_uuid(state, &id) : NULL;
}

static PyObject *run_str(PyObject *function, PyObject *const *arguments, size_t count,
                         PyObject *keywords)
{
    const struct state *state = state_of(function);
    uuidkit_id id;
    if (!state || PyVectorcall_NARGS(count) != 1 || keywords ||
        !read_exact_uuid(&id, state, arguments[0]))
        return atomic_load(&interpret)(function, arguments, count, keywords);
    return new_canonical_text(&id);
}

/* Not a mock or a wrapper, nor another of the module's own, as after `uuid.uuid4 = uuid.uuid7`. */
static bool is_original(PyObject *function, PyObject *uuid, const char *name)
{
    return PyFunction_Check(function) &&
           PyFunction_GET_GLOBALS(function) == PyModule_GetDict(uuid) &&
           PyUnicode_CompareWithASCIIString(
               ((PyCodeObject *)PyFunction_GET_CODE(function))->co_name, name) == 0;
}

/* Returns 1 if `replacement` now runs the function, 0 if it is left alone, or -1 on failure. */
static int replace(const struct state *state, PyObject *uuid, PyObject *owner, const char *name,
                   vectorcallfunc replacement)
{
    PyObject *function = PyObject_GetAttrString(owner, name);
    if (!function)
        return -1;
    int result = 0;
    if (is_original(function, uuid, name)) {
        PyObject *modules = PyInterpreterState_GetDict(PyInterpreterState_Get());
        if (!modules)
            PyErr_NoMemory();
        result = modules && PyDict_SetDefault(modules, function, state->module) ? 1 : -1;
    }
    vectorcallfunc present = result == 1 ? PyVectorcall_Function(function) : replacement;
    if (present != replacement) {
        atomic_store(&interpret, present);
        PyFunction_SetVectorcall((PyFunctionObject *)function, replacement);
    }
    Py_DECREF(function);
    return result;
}

static PyObject *install(const struct state *state)
{
    PyObject *uuid = PyImport_ImportModule("uuid");
    PyObject *type = uuid ? PyObject_GetAttrString(uuid, "UUID") : NULL;
    int result = type ? 0 : -1;
    /* A uuid module that has been reloaded or replaced has another class than ours. */
    if (type == state->uuid_type && PyModule_Check(uuid)) {
        int made = replace(state, uuid, uuid, "uuid4", run_uuid4);
        int written = made < 0 ? -1 : replace(state, uuid, type, "__str__", run_str);
        result = Py_MIN(made, written);
    }
    Py_XDECREF(type);
    Py_XDECREF(uuid);
    return result < 0 ? NULL : PyBool_FromLong(result);
}

#else

static PyObject *install(const struct state *Py_UNUSED(state))
{
    Py_RETURN_FALSE;
}

#endif

FUNCTION(install, unpack_nothing(call) ? install(call->state) : NULL)

PyMethodDef install_functions[] = {
    ENTRY(install, "",
          "Speed up uuid.uuid4() and str(UUID) in all of this interpreter's code.\n\n"
          "It is for applications, not libraries. Return whether both now run in uuidkit:\n"
          "False on Python 3.11, or if other code has replaced either."),
    {0},
};

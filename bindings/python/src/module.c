/* uuidkit._native, which the package re-exports. */
#include "array.h"
#include "clock.h"
#include "errors.h"
#include "records.h"
#include "times.h"
#include "uuid_object.h"

/* Pickles and Django's migrations record a function's __module__, so it is the public name. */
static bool add_functions(PyObject *module)
{
    PyMethodDef *const tables[] = {
        making_functions, name_functions,    text_functions, time_functions,  inspect_functions,
        find_functions,   convert_functions, mask_functions, clock_functions, install_functions};
    PyObject *package = PyUnicode_FromString("uuidkit");
    bool added = package != NULL;
    for (size_t i = 0; i < Py_ARRAY_LENGTH(tables); i++) {
        for (PyMethodDef *entry = tables[i]; added && entry->ml_name; entry++) {
            PyObject *function = PyCFunction_NewEx(entry, module, package);
            added = PyModule_AddObjectRef(module, entry->ml_name, function) == 0;
            Py_XDECREF(function);
        }
    }
    Py_XDECREF(package);
    return added;
}

static bool add_id(const struct state *state, const char *name, const uuidkit_id *id)
{
    PyObject *object = new_uuid(state, id);
    bool added = PyModule_AddObjectRef(state->module, name, object) == 0;
    Py_XDECREF(object);
    return added;
}

static int execute(PyObject *module)
{
    struct state *state = PyModule_GetState(module);
    state->module = module;
    bool ready = import_uuid(state) && import_datetime(state) && add_errors(state) &&
                 add_array_type(state) && add_record_types(state) && add_functions(module) &&
                 add_id(state, "NIL", &uuidkit_nil) && add_id(state, "MAX", &uuidkit_max) &&
                 add_id(state, "NAMESPACE_DNS", &uuidkit_namespace_dns) &&
                 add_id(state, "NAMESPACE_URL", &uuidkit_namespace_url) &&
                 add_id(state, "NAMESPACE_OID", &uuidkit_namespace_oid) &&
                 add_id(state, "NAMESPACE_X500", &uuidkit_namespace_x500);
    return ready ? PyModule_AddStringConstant(module, "__version__", uuidkit_release()) : -1;
}

static int traverse(PyObject *module, visitproc visit, void *arg)
{
    struct state *state = PyModule_GetState(module);
#define VISIT(name) Py_VISIT(state->name);
    STATE_OBJECTS(VISIT)
    return 0;
}

static int clear(PyObject *module)
{
    struct state *state = PyModule_GetState(module);
#define CLEAR(name) Py_CLEAR(state->name);
    STATE_OBJECTS(CLEAR)
    free_generators(state);
    return 0;
}

static void destroy(void *module)
{
    clear(module);
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, execute},
#if PY_VERSION_HEX >= 0x030D0000 /* in 3.12, datetime has no C interface under a GIL of its own */
    {Py_mod_multiple_interpreters, Py_MOD_PER_INTERPRETER_GIL_SUPPORTED},
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0},
};

PyMODINIT_FUNC PyInit__native(void);
PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {
        PyModuleDef_HEAD_INIT, .m_name = "uuidkit._native", .m_size = sizeof(struct state),
        .m_slots = slots,      .m_traverse = traverse,      .m_clear = clear,
        .m_free = destroy,
    };
    return PyModuleDef_Init(&definition);
}

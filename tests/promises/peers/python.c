/* Python's uuid module, in an embedded interpreter. */
#include <Python.h>

#include "subject.h"

static PyObject *uuid_module;

void subject_start(void)
{
    Py_InitializeEx(0);
    uuid_module = PyImport_ImportModule("uuid");
    if (!uuid_module) {
        PyErr_Print();
        exit(2);
    }
    PyEval_SaveThread();
}

static bool make(uint8_t *out, const char *function)
{
    PyGILState_STATE lock = PyGILState_Ensure();
    PyObject *id = PyObject_CallMethod(uuid_module, function, NULL);
    PyObject *bytes = id ? PyObject_GetAttrString(id, "bytes") : NULL;
    bool made = bytes != NULL;
    if (made)
        memcpy(out, PyBytes_AsString(bytes), 16);
    PyErr_Clear();
    Py_DecRef(bytes);
    Py_DecRef(id);
    PyGILState_Release(lock);
    return made;
}

bool subject_v4(uint8_t out[16])
{
    return make(out, "uuid4");
}

bool subject_v7(uint8_t out[16])
{
    return make(out, "uuid7");
}

/* As os.fork does it, so that Python's own hooks run. */
pid_t subject_fork(void)
{
    PyGILState_STATE lock = PyGILState_Ensure();
    PyOS_BeforeFork();
    pid_t child = fork();
    if (child == 0)
        PyOS_AfterFork_Child();
    else
        PyOS_AfterFork_Parent();
    PyGILState_Release(lock);
    return child;
}

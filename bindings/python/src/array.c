#include "array.h"

#include "arguments.h"
#include "errors.h"
#include "spelling.h"
#include "uuid_object.h"

enum { ID_SIZE = sizeof(uuidkit_id) };

void release_block(struct id_block *block)
{
    if (block && atomic_fetch_sub(&block->owners, 1) == 1)
        free(block);
}

struct array *new_array(const struct state *state, Py_ssize_t count)
{
    struct id_block *block =
        count < PY_SSIZE_T_MAX / ID_SIZE ? malloc(sizeof *block + (size_t)count * ID_SIZE) : NULL;
    struct array *array =
        block ? PyObject_New(struct array, (PyTypeObject *)state->array_type) : NULL;
    if (!array) {
        free(block);
        PyErr_Format(PyExc_MemoryError, "no memory for %zd ids", count);
        return NULL;
    }
    atomic_init(&block->owners, 1);
    array->block = block;
    array->count = count;
    return array;
}

PyObject *finish_array(struct array *array, bool filled)
{
    if (filled)
        return (PyObject *)array;
    Py_XDECREF(array);
    return NULL;
}

struct array *read_ids(const struct state *state, PyObject *object, uuidkit_form **forms)
{
    if (forms)
        *forms = NULL;
    if (Py_IS_TYPE(object, (PyTypeObject *)state->array_type))
        return (struct array *)Py_NewRef(object);
    PyObject *items = read_items(object, "ids");
    if (!items)
        return NULL;
    struct array *array = new_array(state, PyTuple_GET_SIZE(items));
    bool filled = array != NULL;
    if (filled && forms) {
        *forms = PyMem_Calloc((size_t)array->count, sizeof **forms);
        filled = *forms || PyErr_NoMemory();
    }
    for (Py_ssize_t i = 0; filled && i < array->count; i++) {
        filled = read_id(&array->block->ids[i], forms ? *forms + i : NULL, state,
                         PyTuple_GET_ITEM(items, i));
        if (!filled)
            blame_item(state, i);
    }
    Py_DECREF(items);
    return (struct array *)finish_array(array, filled);
}

static struct state *state_of(const struct array *array)
{
    return PyType_GetModuleState(array->ob_base.ob_type);
}

/* Returns a list of UUIDs, or with a spelling, of strs. */
static PyObject *new_list(const struct array *array, const struct spelling *spelling)
{
    const struct state *state = state_of(array);
    PyObject *list = PyList_New(array->count);
    if (!list)
        return NULL;
    /* Allocating can run the collector, which must not show a list that has gaps. */
    PyObject_GC_UnTrack(list);
    for (Py_ssize_t i = 0; i < array->count; i++) {
        const uuidkit_id *id = &array->block->ids[i];
        PyObject *item = spelling ? new_text(id, spelling) : new_uuid(state, id);
        if (!item) {
            Py_DECREF(list);
            return NULL;
        }
        PyList_SET_ITEM(list, i, item);
    }
    PyObject_GC_Track(list);
    return list;
}

PyObject *array_to_list(PyObject *array)
{
    PyObject *list = array ? new_list((struct array *)array, NULL) : NULL;
    Py_XDECREF(array);
    return list;
}

/* ---- The class ---------------------------------------------------------------------------- */

static PyObject *array_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords)
{
    static char *names[] = {"ids", NULL};
    PyObject *ids;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O:Array", names, &ids))
        return NULL;
    return (PyObject *)read_ids(PyType_GetModuleState(type), ids, NULL);
}

static PyObject *array_frombytes(PyObject *type, PyObject *data)
{
    if (!is_bytes(data)) {
        raise_type("data", "bytes, a bytearray or a memoryview", data);
        return NULL;
    }
    Py_buffer view;
    if (PyObject_GetBuffer(data, &view, PyBUF_SIMPLE) < 0)
        return NULL;
    struct array *array = NULL;
    if (view.len % ID_SIZE == 0)
        array = new_array(PyType_GetModuleState((PyTypeObject *)type), view.len / ID_SIZE);
    else
        PyErr_Format(PyExc_ValueError, "bad data: its size, %zd, is no multiple of 16", view.len);
    if (array && view.len > 0)
        memcpy(array->block->ids, view.buf, (size_t)view.len);
    PyBuffer_Release(&view);
    return (PyObject *)array;
}

static void array_dealloc(PyObject *self)
{
    PyTypeObject *type = Py_TYPE(self);
    release_block(((struct array *)self)->block);
    PyObject_Free(self);
    Py_DECREF(type);
}

static Py_ssize_t array_length(PyObject *self)
{
    return ((struct array *)self)->count;
}

static PyObject *array_item(PyObject *self, Py_ssize_t index)
{
    const struct array *array = (struct array *)self;
    if (index < 0 || index >= array->count)
        return PyErr_Format(PyExc_IndexError, "Array index out of range");
    return new_uuid(state_of(array), &array->block->ids[index]);
}

static PyObject *array_subscript(PyObject *self, PyObject *key)
{
    const struct array *array = (struct array *)self;
    if (!PySlice_Check(key)) {
        Py_ssize_t index = PyNumber_AsSsize_t(key, PyExc_IndexError);
        return index == -1 && PyErr_Occurred() ? NULL : PySequence_GetItem(self, index);
    }
    Py_ssize_t start, stop, step;
    if (PySlice_Unpack(key, &start, &stop, &step) < 0)
        return NULL;
    struct array *slice =
        new_array(state_of(array), PySlice_AdjustIndices(array->count, &start, &stop, step));
    for (Py_ssize_t i = 0; slice && i < slice->count; i++)
        slice->block->ids[i] = array->block->ids[start + i * step];
    return (PyObject *)slice;
}

static PyObject *array_compare(PyObject *self, PyObject *other, int operation)
{
    if (!Py_IS_TYPE(other, Py_TYPE(self)) || (operation != Py_EQ && operation != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    const struct array *a = (struct array *)self, *b = (struct array *)other;
    bool equal = a->count == b->count &&
                 memcmp(a->block->ids, b->block->ids, (size_t)a->count * ID_SIZE) == 0;
    return PyBool_FromLong(equal == (operation == Py_EQ));
}

static PyObject *array_repr(PyObject *self)
{
    return PyUnicode_FromFormat("<uuidkit.Array of %zd>", array_length(self));
}

/* An item for each id, in the one format that NumPy keeps whole. It would make an id of each plain
 * byte, drop the trailing zero bytes of "16s", and not copy an unnamed "16x". */
static int array_buffer(PyObject *self, Py_buffer *view, int flags)
{
    struct array *array = (struct array *)self;
    if (PyBuffer_FillInfo(view, self, array->block->ids, array->count * ID_SIZE, true, flags) < 0)
        return -1;
    if (view->format && view->shape) {
        view->format = "T{16x:id:}";
        view->shape = &array->count;
        view->itemsize = ID_SIZE;
        view->strides = view->strides ? &view->itemsize : NULL;
    }
    return 0;
}

static PyObject *array_tolist(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return new_list((struct array *)self, NULL);
}

static PyObject *array_format(PyObject *self, PyObject *const *arguments, Py_ssize_t positional,
                              PyObject *keywords)
{
    static const struct parameters parameters = {0, 1, {"form", "upper", "prefix", "order"}};
    const struct call call = {"format", NULL, arguments, positional, keywords};
    PyObject *given[MAX_PARAMETERS];
    struct spelling spelling;
    if (!unpack(given, &call, &parameters) || !read_spelling(&spelling, given))
        return NULL;
    return new_list((struct array *)self, &spelling);
}

static PyObject *array_reduce(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    PyObject *restore = PyObject_GetAttrString((PyObject *)Py_TYPE(self), "frombytes");
    return restore ? Py_BuildValue("N(N)", restore, PyBytes_FromObject(self)) : NULL;
}

static PyObject *array_sizeof(PyObject *self, PyObject *Py_UNUSED(nothing))
{
    return PyLong_FromSize_t(sizeof(struct array) + sizeof(struct id_block) +
                             (size_t)array_length(self) * ID_SIZE);
}

static PyMethodDef methods[] = {
    {"frombytes", array_frombytes, METH_O | METH_CLASS,
     "frombytes($type, data, /)\n--\n\nReturn an Array of a copy of data, 16 bytes to an id."},
    {"tolist", array_tolist, METH_NOARGS,
     "tolist($self, /)\n--\n\nReturn the ids as a list of UUIDs."},
    {"format", (PyCFunction)(void (*)(void))array_format, METH_FASTCALL | METH_KEYWORDS,
     "format($self, /, form=None, *, upper=False, prefix=None, order=None)\n--\n\n"
     "Return the ids as a list of strs, each as uuidkit.format() writes it."},
    {"__arrow_c_array__", (PyCFunction)(void (*)(void))export_to_arrow,
     METH_VARARGS | METH_KEYWORDS,
     "__arrow_c_array__($self, /, requested_schema=None)\n--\n\n"
     "Export the ids as arrow.uuid without a copy, or as text if a string type is requested."},
    {"__reduce__", array_reduce, METH_NOARGS, "__reduce__($self, /)\n--\n\nFor pickle."},
    {"__sizeof__", array_sizeof, METH_NOARGS, "__sizeof__($self, /)\n--\n\nThe size in bytes."},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "Array(ids)\n--\n\n"
                "An immutable sequence of ids that takes 16 bytes for each.\n\n"
                "It is also a buffer of 16-byte items, and an Arrow array."},
    {Py_tp_new, array_new},
    {Py_tp_dealloc, array_dealloc},
    {Py_tp_repr, array_repr},
    {Py_tp_richcompare, array_compare},
    {Py_tp_iter, PySeqIter_New},
    {Py_tp_methods, methods},
    {Py_sq_length, array_length},
    {Py_sq_item, array_item},
    {Py_mp_subscript, array_subscript},
    {Py_bf_getbuffer, array_buffer},
    {0},
};

bool add_array_type(struct state *state)
{
    static PyType_Spec spec = {"uuidkit.Array", sizeof(struct array), 0,
                               Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};
    state->array_type = PyType_FromModuleAndSpec(state->module, &spec, NULL);
    return PyModule_AddObjectRef(state->module, "Array", state->array_type) == 0;
}

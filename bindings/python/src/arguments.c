#include "arguments.h"

#include "errors.h"
#include "times.h"

bool read_word(struct word *out, PyObject *object, const char *name)
{
    if (!PyUnicode_Check(object)) {
        raise_type(name, "a str", object);
        return false;
    }
    Py_ssize_t length = 0;
    out->text = PyUnicode_AsUTF8AndSize(object, &length);
    out->length = (size_t)length;
    return out->text != NULL;
}

bool check_word(uuidkit_status status, const struct word *word, const char *name)
{
    if (status != UUIDKIT_OK)
        raise_value(name, word->why.message);
    return status == UUIDKIT_OK;
}

bool read_flag(bool *out, PyObject *object)
{
    int truth = object ? PyObject_IsTrue(object) : *out;
    *out = truth > 0;
    return truth >= 0;
}

bool read_bits(uint64_t *out, PyObject *object, int bits, const char *name)
{
    if (!object)
        return true;
    if (!PyIndex_Check(object)) {
        raise_type(name, "an int", object);
        return false;
    }
    int overflow;
    long long value = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (value < 0 || value >> bits != 0) {
        if (!PyErr_Occurred())
            PyErr_Format(PyExc_ValueError, "bad %s: it must be from 0 to 2**%d - 1", name, bits);
        return false;
    }
    *out = (uint64_t)value;
    return true;
}

bool read_count(Py_ssize_t *out, PyObject *object)
{
    if (!object)
        return true;
    if (!PyIndex_Check(object)) {
        raise_type("n", "an int", object);
        return false;
    }
    *out = PyNumber_AsSsize_t(object, PyExc_OverflowError);
    if (*out < 0 && !PyErr_Occurred())
        raise_value("n", "it must not be negative");
    return *out >= 0;
}

static bool read_kinds(uuidkit_kinds *out, PyObject *object, unsigned ability, const char *name)
{
    struct word word;
    return read_word(&word, object, name) &&
           check_word(uuidkit_parse_kinds(out, uuidkit_kinds_with(ability), word.text, word.length,
                                          &word.why),
                      &word, name);
}

bool read_kind(uuidkit_kind *out, PyObject *object, unsigned ability)
{
    uuidkit_kinds kinds;
    if (!object)
        return true;
    if (!read_kinds(&kinds, object, ability, "kind"))
        return false;
    if (__builtin_popcount(kinds) != 1) {
        raise_value("kind", "name only one");
        return false;
    }
    *out = (uuidkit_kind)__builtin_ctz(kinds);
    return true;
}

bool read_layout(uuidkit_layout *out, const struct state *state, PyObject *precision,
                 PyObject *utc_offset)
{
    return READ_WORD(uuidkit_parse_precision, &out->precision, precision, "precision") &&
           (!utc_offset || read_offset(&out->utc_offset_minutes, state, utc_offset));
}

bool read_source(uuidkit_source *out, const struct state *state, PyObject *from_kind,
                 PyObject *precision, PyObject *utc_offset)
{
    uuidkit_layout layout = {.kind = UUIDKIT_KIND_SEQ};
    if (!read_layout(&layout, state, precision, utc_offset))
        return false;
    *out = (uuidkit_source){sizeof *out, 0, layout.precision, layout.utc_offset_minutes};
    return !from_kind || read_kinds(&out->kinds, from_kind, UUIDKIT_CAN_READ, "from_kind");
}

bool is_iterable(PyObject *object)
{
    return (Py_TYPE(object)->tp_iter || PySequence_Check(object)) && !PyUnicode_Check(object) &&
           !is_bytes(object);
}

PyObject *read_items(PyObject *object, const char *name)
{
    if (!is_iterable(object)) {
        raise_type(name, "a list or another iterable", object);
        return NULL;
    }
    return PySequence_Tuple(object);
}

bool read_column(PyObject **out, Py_ssize_t *count, PyObject *object, const char *name)
{
    if (!object)
        return true;
    /* A set of strs has another order in each run, and so the ids would differ. */
    if (PyAnySet_Check(object)) {
        raise_type(name, "in order, such as a list", object);
        return false;
    }
    if (!(*out = read_items(object, name)))
        return false;
    Py_ssize_t size = PyTuple_GET_SIZE(*out);
    if (*count >= 0 && size != *count) {
        PyErr_Format(PyExc_ValueError, "bad %s: its length is %zd, but there are %zd ids", name,
                     size, *count);
        return false;
    }
    *count = size;
    return true;
}

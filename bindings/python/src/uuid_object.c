/* A UUID is two slots, `int` and `is_safe`, and its constructor takes ten times as long as making
 * the id. So the object is allocated here and the slots are filled by their offsets. It holds only
 * an int and an enum member, so it is in no cycle and the collector need not track it, which would
 * triple the cost in a long list. */
#include "uuid_object.h"

#include <structmember.h>

#include "errors.h"

_Static_assert(PyLong_SHIFT == 30, "ints must have the default 30-bit digits");
enum { DIGITS = 5 };

/* ---- The number --------------------------------------------------------------------------- */

static uint64_t big_endian(uint64_t value)
{
    return PY_LITTLE_ENDIAN ? __builtin_bswap64(value) : value;
}

static inline void write_digits(digit *out, Py_ssize_t count, uint64_t high, uint64_t low)
{
    out[0] = (digit)(low & PyLong_MASK);
    out[1] = (digit)(low >> 30 & PyLong_MASK);
    out[2] = (digit)((low >> 60 | high << 4) & PyLong_MASK);
    if (count > 3)
        out[3] = (digit)(high >> 26 & PyLong_MASK);
    if (count > 4)
        out[4] = (digit)(high >> 56);
}

/* CPython's own conversions go a byte at a time. */
static PyObject *new_int(const uuidkit_id *id)
{
    uint64_t halves[2];
    memcpy(halves, id, sizeof halves);
    uint64_t high = big_endian(halves[0]), low = big_endian(halves[1]);
    if (high == 0)
        return PyLong_FromUnsignedLongLong(low);

    Py_ssize_t count = high >> 56 ? 5 : high >> 26 ? 4 : 3;
#if PY_VERSION_HEX >= 0x030E0000
    void *digits;
    PyLongWriter *writer = PyLongWriter_Create(0, count, &digits);
    if (!writer)
        return NULL;
    write_digits(digits, count, high, low);
    return PyLongWriter_Finish(writer);
#else
    PyLongObject *number = _PyLong_New(count);
    if (!number)
        return NULL;
#if PY_VERSION_HEX >= 0x030C0000
    write_digits(number->long_value.ob_digit, count, high, low);
#else
    write_digits(number->ob_digit, count, high, low);
#endif
    return (PyObject *)number;
#endif
}

/* Returns false, and raises nothing, unless `object` is an int from 0 to 2^128 - 1. */
static inline bool read_int(uuidkit_id *out, PyObject *object)
{
    if (!PyLong_Check(object))
        return false;
    const PyLongObject *number = (PyLongObject *)object;
#if PY_VERSION_HEX >= 0x030C0000
    const digit *digits = number->long_value.ob_digit;
    size_t count = number->long_value.lv_tag >> _PyLong_NON_SIZE_BITS;
    bool negative = (number->long_value.lv_tag & _PyLong_SIGN_MASK) == 2;
#else
    const digit *digits = number->ob_digit;
    size_t count = (size_t)Py_SIZE(object);
    bool negative = Py_SIZE(object) < 0;
#endif
    if (negative || count > DIGITS || (count == DIGITS && digits[DIGITS - 1] >> 8 != 0))
        return false;
    uint64_t all[DIGITS];
#pragma GCC unroll 5
    for (size_t i = 0; i < DIGITS; i++)
        all[i] = i < count ? digits[i] : 0;
    uint64_t low = all[0] | all[1] << 30 | all[2] << 60;
    uint64_t high = all[2] >> 4 | all[3] << 26 | all[4] << 56;
    /* One store: the library loads all 16 bytes, and would wait for two halves to reach memory. */
    typedef uint64_t both_halves __attribute__((vector_size(16)));
    both_halves halves = {big_endian(high), big_endian(low)};
    memcpy(out, &halves, sizeof *out);
    return true;
}

/* ---- The object --------------------------------------------------------------------------- */

static PyObject **slot(PyObject *object, Py_ssize_t offset)
{
    return (PyObject **)((char *)object + offset);
}

/* Returns 0 unless the class itself has a plain slot of this name. */
static Py_ssize_t slot_offset(PyTypeObject *type, const char *name)
{
    PyObject *descriptor = PyDict_GetItemString(type->tp_dict, name);
    if (!descriptor || !Py_IS_TYPE(descriptor, &PyMemberDescr_Type) ||
        PyDescr_TYPE(descriptor) != type)
        return 0;
    const PyMemberDef *member = ((PyMemberDescrObject *)descriptor)->d_member;
    return member->type == T_OBJECT_EX ? member->offset : 0;
}

/* The list of weak references is a third slot in 3.11, and lies before the object from 3.12. */
static void find_slots(struct state *state)
{
    PyTypeObject *type = (PyTypeObject *)state->uuid_type;
    size_t slots = type->tp_weaklistoffset > 0 ? 3 : 2;
    if (type->tp_base != &PyBaseObject_Type || !PyType_IS_GC(type) || type->tp_dictoffset != 0 ||
        PyType_HasFeature(type, Py_TPFLAGS_MANAGED_DICT) || type->tp_finalize ||
        (size_t)type->tp_basicsize != sizeof(PyObject) + slots * sizeof(PyObject *))
        return;
    state->is_safe_offset = slot_offset(type, "is_safe");
    state->int_offset = state->is_safe_offset ? slot_offset(type, "int") : 0;
}

bool import_uuid(struct state *state)
{
    PyObject *module = PyImport_ImportModule("uuid");
    state->uuid_type = module ? PyObject_GetAttrString(module, "UUID") : NULL;
    PyObject *safety = state->uuid_type ? PyObject_GetAttrString(module, "SafeUUID") : NULL;
    state->unknown_safety = safety ? PyObject_GetAttrString(safety, "unknown") : NULL;
    Py_XDECREF(safety);
    Py_XDECREF(module);
    if (!state->unknown_safety)
        return false;
    if (!PyType_Check(state->uuid_type)) {
        raise_type("uuid.UUID", "a class", state->uuid_type);
        return false;
    }
    find_slots(state);
    return PyModule_AddObjectRef(state->module, "UUID", state->uuid_type) == 0;
}

PyObject *new_uuid(const struct state *state, const uuidkit_id *id)
{
    if (state->int_offset == 0)
        return PyObject_CallFunction(state->uuid_type, "Oy#", Py_None, id->bytes,
                                     (Py_ssize_t)sizeof *id);
    PyObject *number = new_int(id);
    if (!number)
        return NULL;
    PyTypeObject *type = (PyTypeObject *)state->uuid_type;
    PyObject *object = PyObject_GC_New(PyObject, type);
    if (!object) {
        Py_DECREF(number);
        return NULL;
    }
    *slot(object, state->int_offset) = number;
    *slot(object, state->is_safe_offset) = Py_NewRef(state->unknown_safety);
    if (type->tp_weaklistoffset > 0)
        *slot(object, type->tp_weaklistoffset) = NULL;
    return object;
}

/* For the exact class only: asyncpg's UUID claims to be a subclass, and has another layout. */
bool read_exact_uuid(uuidkit_id *out, const struct state *state, PyObject *object)
{
    if (!Py_IS_TYPE(object, (PyTypeObject *)state->uuid_type) || state->int_offset == 0)
        return false;
    PyObject *number = *slot(object, state->int_offset);
    return number && read_int(out, number);
}

bool read_uuid(uuidkit_id *out, const struct state *state, PyObject *object, const char *name)
{
    if (read_exact_uuid(out, state, object))
        return true;
    if (!PyObject_TypeCheck(object, (PyTypeObject *)state->uuid_type)) {
        raise_type(name, "a uuid.UUID or a str", object);
        return false;
    }
    PyObject *number = PyObject_GetAttrString(object, "int");
    if (!number)
        return false;
    bool valid = read_int(out, number);
    Py_DECREF(number);
    if (!valid)
        raise_value(name, "its int is not a 128-bit number");
    return valid;
}

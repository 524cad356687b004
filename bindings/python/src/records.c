#include "records.h"

static PyStructSequence_Field reading_fields[] = {
    {"kind", "'v1' to 'v8', 'seq', 'ulid', 'nil', 'max' or 'other'"},
    {"version", "the version number, or None if this kind has other data there"},
    {"variant", "'rfc', 'ncs', 'microsoft' or 'future'"},
    {"time", "a datetime in UTC, or None if there is no time or a datetime cannot hold it"},
    {"time_ns", "the exact time in nanoseconds since 1970, or None"},
    {"clock_seq", "the clock sequence, or None"},
    {"node", "the node, or None"},
    {"exposes_mac", "whether the node seems to be a MAC address"},
    {"summary", "a sentence about the id"},
    {"reveals", "what the id tells a stranger"},
    {"fields", "a tuple of Fields, from the first bit to the last"},
    {"doubts", "a tuple of reasons to doubt this reading: 'early', 'future', 'byte_order'"},
    {"byte_order", "the byte order that would explain a doubtful id, or None"},
    {"reordered", "the id if it was stored in that order, or None"},
    {0},
};

static PyStructSequence_Field field_fields[] = {
    {"name", "a short label"},
    {"role", "'time', 'version', 'variant', 'clock', 'node', 'random', 'hash' or 'data'"},
    {"first_bit", "counted from 0 at the most significant"},
    {"bit_count", "its width"},
    {"meaning", "such as 'milliseconds since 1970'; may be empty"},
    {0},
};

static PyStructSequence_Field match_fields[] = {
    {"id", "the UUID"},
    {"start", "the index of its first character in the text"},
    {"end", "the index after its last"},
    {"form", "'canonical', 'hex', 'ulid' or 'typeid'"},
    {0},
};

static bool add_type(PyObject **out, PyObject *module, const char *name, const char *doc,
                     PyStructSequence_Field *fields)
{
    PyStructSequence_Desc description = {name, doc, fields, 0};
    while (fields[description.n_in_sequence].name)
        description.n_in_sequence++;
    PyTypeObject *type = PyStructSequence_NewType(&description);
    *out = (PyObject *)type;
    return type && PyModule_AddType(module, type) == 0;
}

bool add_record_types(struct state *state)
{
    return add_type(&state->reading_type, state->module, "uuidkit.Reading",
                    "What an id tells, if it is of one kind.", reading_fields) &&
           add_type(&state->field_type, state->module, "uuidkit.Field", "A run of an id's bits.",
                    field_fields) &&
           add_type(&state->match_type, state->module, "uuidkit.Match", "An id in a text.",
                    match_fields);
}

PyObject *new_record(PyObject *type, PyObject *const *fields, size_t count)
{
    bool complete = true;
    for (size_t i = 0; i < count; i++)
        complete = complete && fields[i];
    PyObject *record = complete ? PyStructSequence_New((PyTypeObject *)type) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (record)
            PyStructSequence_SetItem(record, (Py_ssize_t)i, fields[i]);
        else
            Py_XDECREF(fields[i]);
    }
    return record;
}

void append_new(PyObject **list, PyObject *item)
{
    if (!item || PyList_Append(*list, item) < 0)
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

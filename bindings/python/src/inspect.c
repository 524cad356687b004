/* inspect(): the library's facts about an id, as records. */
#include "arguments.h"
#include "call.h"
#include "clock.h"
#include "records.h"
#include "spelling.h"
#include "times.h"
#include "uuid_object.h"

#define OR_NONE(present, value) ((present) ? (value) : Py_NewRef(Py_None))

static PyObject *new_word(const char *word)
{
    return OR_NONE(word, PyUnicode_FromString(word));
}

static PyObject *list_to_tuple(PyObject *list)
{
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

/* More than 64 bits, for the later years. */
static PyObject *new_nanoseconds(uuidkit_instant time)
{
    PyObject *seconds = PyLong_FromLongLong(time.seconds);
    PyObject *whole = seconds ? PyObject_CallMethod(seconds, "__mul__", "i", 1000000000) : NULL;
    PyObject *sum = whole ? PyObject_CallMethod(whole, "__add__", "I", time.nanoseconds) : NULL;
    Py_XDECREF(seconds);
    Py_XDECREF(whole);
    return sum;
}

static PyObject *new_fields(const struct state *state, const uuidkit_facts *facts)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < facts->field_count; i++) {
        const uuidkit_field *field = facts->fields[i];
        PyObject *parts[] = {
            new_word(field->name),
            new_word(uuidkit_role_name(field->role)),
            PyLong_FromLong(field->first_bit),
            PyLong_FromLong(field->bit_count),
            new_word(field->meaning),
        };
        append_new(&list, new_record(state->field_type, parts, Py_ARRAY_LENGTH(parts)));
    }
    return list_to_tuple(list);
}

static PyObject *new_doubts(unsigned doubts)
{
    PyObject *list = PyList_New(0);
    for (unsigned flag = 1; list && flag <= doubts; flag <<= 1)
        if (doubts & flag)
            append_new(&list, new_word(uuidkit_doubt_name(flag)));
    return list_to_tuple(list);
}

static PyObject *new_reading(const struct state *state, const uuidkit_facts *facts)
{
    bool reordered = facts->doubts & UUIDKIT_DOUBT_BYTE_ORDER;
    PyObject *fields[] = {
        new_word(uuidkit_kind_name(facts->kind)),
        OR_NONE(facts->version >= 0, PyLong_FromLong(facts->version)),
        new_word(uuidkit_variant_name(facts->variant)),
        OR_NONE(facts->has_time && fits_datetime(facts->time), new_datetime(state, facts->time)),
        OR_NONE(facts->has_time, new_nanoseconds(facts->time)),
        OR_NONE(facts->has_clock_seq, PyLong_FromUnsignedLong(facts->clock_seq)),
        OR_NONE(facts->has_node, PyLong_FromUnsignedLongLong(facts->node)),
        PyBool_FromLong(facts->exposes_mac),
        new_word(facts->summary),
        new_word(facts->reveals),
        new_fields(state, facts),
        new_doubts(facts->doubts),
        new_word(reordered ? uuidkit_byte_order_name(facts->byte_order) : NULL),
        OR_NONE(reordered, new_uuid(state, &facts->reordered)),
    };
    return new_record(state->reading_type, fields, Py_ARRAY_LENGTH(fields));
}

static PyObject *inspect(const struct call *call)
{
    static const struct parameters parameters = {
        1, 1, {"id", "from_kind", "precision", "utc_offset", "now"}};
    struct state *state = call->state;
    PyObject *given[MAX_PARAMETERS];
    uuidkit_id id;
    uuidkit_form form;
    uuidkit_source source;
    uuidkit_instant now;
    if (!unpack(given, call, &parameters) || !read_id(&id, &form, state, given[0]) ||
        !read_source(&source, state, given[1], given[2], given[3]) ||
        !(given[4] ? read_time(&now, state, given[4], "now") : read_now(&now, state)))
        return NULL;

    uuidkit_facts facts[UUIDKIT_KIND_COUNT];
    facts[0].size = sizeof *facts;
    size_t count = uuidkit_inspect(facts, UUIDKIT_KIND_COUNT, &id, form, &source, &now);
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append_new(&list, new_reading(state, &facts[i]));
    return list;
}

FUNCTION(inspect, inspect(call))

PyMethodDef inspect_functions[] = {
    ENTRY(inspect, ", id, *, from_kind=None, precision=None, utc_offset=None, now=None",
          "Return a Reading for each kind that an id can be: usually one, at times two.\n\n"
          "from_kind, such as 'v4,v7', says which kinds to consider; the list is empty if the\n"
          "id is none of them. A time more than a year after now is doubted."),
    {0},
};

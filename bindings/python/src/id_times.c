/* The time in an id, and the ids of a period. */
#include "arguments.h"
#include "call.h"
#include "errors.h"
#include "spelling.h"
#include "times.h"
#include "uuid_object.h"

static PyObject *time_of(const struct call *call)
{
    static const struct parameters parameters = {1, 1, {"id"}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_id id;
    uuidkit_instant time;
    if (!unpack(given, call, &parameters) || !read_id(&id, NULL, call->state, given[0]))
        return NULL;
    if (uuidkit_time(&time, &id) != UUIDKIT_OK)
        return PyErr_Format(PyExc_ValueError, "the id is not a v1, v6 or v7, so it has no time%s",
                            uuidkit_looks_like_seq(&id) ? "; seq_time_of() reads a SeqUUID" : "");
    return new_datetime(call->state, time);
}

static PyObject *seq_time_of(const struct call *call)
{
    static const struct parameters parameters = {1, 1, {"id", "precision", "utc_offset"}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_layout layout = {.kind = UUIDKIT_KIND_SEQ};
    uuidkit_id id;
    uuidkit_instant time;
    if (!unpack(given, call, &parameters) || !read_id(&id, NULL, call->state, given[0]) ||
        !read_layout(&layout, call->state, given[1], given[2]))
        return NULL;
    if (uuidkit_seq_time(&time, &layout, &id) != UUIDKIT_OK)
        return PyErr_Format(PyExc_ValueError, "the id does not start with a real date and time");
    return new_datetime(call->state, time);
}

static PyObject *bounds(const struct call *call)
{
    static const struct parameters parameters = {
        2, 2, {"since", "until", "kind", "precision", "utc_offset"}};
    const struct state *state = call->state;
    PyObject *given[MAX_PARAMETERS];
    uuidkit_layout layout = {.kind = UUIDKIT_KIND_V7};
    if (!unpack(given, call, &parameters) ||
        !read_kind(&layout.kind, given[2], UUIDKIT_CAN_BOUND) ||
        !read_layout(&layout, state, given[3], given[4]))
        return NULL;
    if (layout.kind != UUIDKIT_KIND_SEQ && (given[3] || given[4]))
        return PyErr_Format(PyExc_ValueError, "precision and utc_offset need kind='seq'");

    uuidkit_id ends[2];
    for (int i = 0; i < 2; i++) {
        uuidkit_instant time;
        if (!read_time(&time, state, given[i], parameters.names[i]) ||
            !succeeded(uuidkit_ceiling(&ends[i], &layout, time), layout.kind))
            return NULL;
    }
    if (uuidkit_compare(&ends[0], &ends[1]) > 0)
        return PyErr_Format(PyExc_ValueError, "since is after until");
    PyObject *low = new_uuid(state, &ends[0]);
    return low ? Py_BuildValue("NN", low, new_uuid(state, &ends[1])) : NULL;
}

FUNCTION(time_of, time_of(call))
FUNCTION(seq_time_of, seq_time_of(call))
FUNCTION(bounds, bounds(call))

PyMethodDef time_functions[] = {
    ENTRY(time_of, ", id", "Return the time of a v1, v6 or v7, in UTC."),
    ENTRY(seq_time_of, ", id, *, precision=None, utc_offset=None",
          "Return the time that a SeqUUID spells, in UTC.\n\n"
          "Give the utc_offset that it was made with. Without a precision, it is read to\n"
          "the second if it has seconds, and otherwise to the minute."),
    ENTRY(bounds, ", since, until, *, kind='v7', precision=None, utc_offset=None",
          "Return (low, high): since <= an id's time < until just if low <= id < high.\n\n"
          "kind is 'v6', 'v7' or 'seq'."),
    {0},
};

/* Times go by way of a timedelta from the epoch, which is exact. A float of seconds is not. */
#include "times.h"

#include <datetime.h>

#include "arguments.h"
#include "errors.h"

enum { DAY = 86400 };

static const PyDateTime_CAPI *api(const struct state *state)
{
    (void)PyDateTimeAPI; /* datetime.h's own pointer would be shared between interpreters */
    return state->datetime_api;
}

bool import_datetime(struct state *state)
{
    PyObject *module = PyImport_ImportModule("datetime");
    state->datetime_capsule = module ? PyObject_GetAttrString(module, "datetime_CAPI") : NULL;
    Py_XDECREF(module);
    if (!state->datetime_capsule)
        return false;
    state->datetime_api = PyCapsule_GetPointer(state->datetime_capsule, PyDateTime_CAPSULE_NAME);
    if (!state->datetime_api)
        return false;
    state->epoch = api(state)->DateTime_FromDateAndTime(
        1970, 1, 1, 0, 0, 0, 0, api(state)->TimeZone_UTC, api(state)->DateTimeType);
    return state->epoch != NULL;
}

static int64_t whole_seconds(PyObject *delta)
{
    return (int64_t)PyDateTime_DELTA_GET_DAYS(delta) * DAY + PyDateTime_DELTA_GET_SECONDS(delta);
}

/* A pandas Timestamp whose year a datetime cannot hold passes for one of 1970 or 1972. */
static bool check_year(PyObject *time, const char *name)
{
    PyObject *attribute = PyObject_GetAttrString(time, "year");
    if (!attribute)
        return false;
    long year = PyLong_AsLong(attribute);
    Py_DECREF(attribute);
    if (year == PyDateTime_GET_YEAR(time))
        return true;
    if (!PyErr_Occurred())
        PyErr_Format(PyExc_ValueError, "bad %s: year %ld is out of range", name, year);
    return false;
}

bool read_time(uuidkit_instant *out, const struct state *state, PyObject *object, const char *name)
{
    PyTypeObject *type = api(state)->DateTimeType;
    if (!PyObject_TypeCheck(object, type)) {
        raise_type(name, "an aware datetime", object);
        return false;
    }
    if (PyDateTime_DATE_GET_TZINFO(object) == Py_None) {
        PyErr_Format(PyExc_ValueError, "bad %s: %S has no time zone; give it one, such as UTC",
                     name, object);
        return false;
    }
    if (!Py_IS_TYPE(object, type) && !check_year(object, name))
        return false;
    /* datetime's own subtraction: that of a subclass may return anything. */
    PyObject *delta = type->tp_as_number->nb_subtract(object, state->epoch);
    if (!delta)
        return false;
    out->seconds = whole_seconds(delta);
    out->nanoseconds = (uint32_t)PyDateTime_DELTA_GET_MICROSECONDS(delta) * 1000;
    Py_DECREF(delta);
    return true;
}

uuidkit_instant *repeat_time(uuidkit_instant time, size_t count)
{
    uuidkit_instant *times = PyMem_Calloc(count, sizeof *times);
    if (!times)
        PyErr_NoMemory();
    for (size_t i = 0; times && i < count; i++)
        times[i] = time;
    return times;
}

uuidkit_instant *read_times(const struct state *state, PyObject *tuple)
{
    uuidkit_instant *times = repeat_time((uuidkit_instant){0}, (size_t)PyTuple_GET_SIZE(tuple));
    for (Py_ssize_t i = 0; times && i < PyTuple_GET_SIZE(tuple); i++) {
        if (!read_time(&times[i], state, PyTuple_GET_ITEM(tuple, i), "at")) {
            blame_item(state, i);
            PyMem_Free(times);
            return NULL;
        }
    }
    return times;
}

static bool read_minutes(int32_t *out, PyObject *delta)
{
    int64_t seconds = whole_seconds(delta);
    if (seconds <= -DAY || seconds >= DAY || seconds % 60 != 0 ||
        PyDateTime_DELTA_GET_MICROSECONDS(delta) != 0) {
        raise_value("utc_offset", "it must be whole minutes, and less than a day either way");
        return false;
    }
    *out = (int32_t)(seconds / 60);
    return true;
}

bool read_offset(int32_t *out, const struct state *state, PyObject *object)
{
    if (PyObject_TypeCheck(object, api(state)->DeltaType))
        return read_minutes(out, object);
    if (Py_IS_TYPE(object, Py_TYPE(api(state)->TimeZone_UTC))) {
        PyObject *delta = PyObject_CallMethod(object, "utcoffset", "O", Py_None);
        bool valid = delta && read_minutes(out, delta);
        Py_XDECREF(delta);
        return valid;
    }
    if (!PyUnicode_Check(object)) {
        raise_type("utc_offset", "fixed: a timedelta, a timezone or a str like '+08:00'", object);
        return false;
    }
    return READ_WORD(uuidkit_parse_offset, out, object, "utc_offset");
}

bool fits_datetime(uuidkit_instant time)
{
    const int64_t year_1 = -62135596800, year_10000 = 253402300800;
    return time.seconds >= year_1 && time.seconds < year_10000;
}

PyObject *new_datetime(const struct state *state, uuidkit_instant time)
{
    if (!fits_datetime(time))
        return PyErr_Format(PyExc_ValueError,
                            "the id's time is outside the years 1 to 9999 of a datetime");
    PyObject *delta =
        api(state)->Delta_FromDelta((int)(time.seconds / DAY), (int)(time.seconds % DAY),
                                    (int)(time.nanoseconds / 1000), true, api(state)->DeltaType);
    PyObject *result = delta ? PyNumber_Add(state->epoch, delta) : NULL;
    Py_XDECREF(delta);
    return result;
}

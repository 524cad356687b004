/* convert(): the id of another kind that stands for an id. */
#include "arguments.h"
#include "array.h"
#include "errors.h"
#include "spelling.h"
#include "times.h"
#include "uuid_object.h"

struct conversion {
    const struct state *state;
    uuidkit_layout layout;
    uuidkit_source source;
    PyObject *subject, *at; /* borrowed */
};

static bool read_conversion(struct conversion *out, const struct call *call, const char *subject)
{
    const struct parameters parameters = {
        2, 2, {subject, "kind", "from_kind", "at", "precision", "utc_offset"}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_kind kind = UUIDKIT_KIND_OTHER;
    if (!unpack(given, call, &parameters) || !read_kind(&kind, given[1], UUIDKIT_CAN_BECOME) ||
        !read_source(&out->source, call->state, given[2], given[4], given[5]))
        return false;
    out->state = call->state;
    out->layout = (uuidkit_layout){kind, out->source.precision, out->source.utc_offset_minutes};
    /* The precision is then the result's, and must not make more ids read as SeqUUIDs. */
    if (kind == UUIDKIT_KIND_SEQ)
        out->source.precision = UUIDKIT_PRECISION_DEFAULT;
    out->subject = given[0];
    out->at = given[3];
    return true;
}

static bool change_kind(uuidkit_id *out, const struct conversion *conversion, const uuidkit_id *id,
                        uuidkit_form form, const uuidkit_instant *at)
{
    uuidkit_diagnosis why;
    uuidkit_status status =
        uuidkit_change_kind(out, &conversion->layout, id, form, &conversion->source, at, &why);
    if (status == UUIDKIT_OK)
        return true;
    char text[37];
    uuidkit_format(text, id);
    bool ambiguous = status == UUIDKIT_ERROR_AMBIGUOUS;
    PyErr_Format(ambiguous ? conversion->state->ambiguous_error : PyExc_ValueError,
                 "cannot convert %s: %s%s", text, why.message,
                 ambiguous                         ? "; say what it is with from_kind"
                 : status == UUIDKIT_ERROR_NO_TIME ? "; give one with at"
                                                   : "");
    return false;
}

static PyObject *convert(const struct call *call)
{
    struct conversion conversion;
    uuidkit_id id, result;
    uuidkit_form form;
    uuidkit_instant at;
    if (!read_conversion(&conversion, call, "id") ||
        !read_id(&id, &form, call->state, conversion.subject) ||
        (conversion.at && !read_time(&at, call->state, conversion.at, "at")) ||
        !change_kind(&result, &conversion, &id, form, conversion.at ? &at : NULL))
        return NULL;
    return new_uuid(call->state, &result);
}

static uuidkit_instant *read_time_of_each(const struct conversion *conversion, Py_ssize_t count)
{
    PyObject *tuple = NULL;
    uuidkit_instant *times = read_column(&tuple, &count, conversion->at, "at")
                                 ? read_times(conversion->state, tuple)
                                 : NULL;
    Py_XDECREF(tuple);
    return times;
}

static bool change_kinds(uuidkit_id *out, const struct conversion *conversion,
                         const struct array *input, const uuidkit_form *forms)
{
    const uuidkit_id *ids = input->block->ids;
    uuidkit_instant one_time, *at = NULL, *times = NULL;
    if (conversion->at && is_iterable(conversion->at)) {
        if (!(times = read_time_of_each(conversion, input->count)))
            return false;
    } else {
        at = conversion->at ? &one_time : NULL;
        if (at && !read_time(at, conversion->state, conversion->at, "at"))
            return false;
        uuidkit_status status;
        FOR_BATCH(input->count,
                  status = uuidkit_change_kind_many(out, NULL, &conversion->layout, ids, forms,
                                                    (size_t)input->count, &conversion->source, at));
        if (status == UUIDKIT_OK)
            return true;
    }
    /* One by one: each has its own time, or one has failed and must say why. */
    bool valid = true;
    for (Py_ssize_t i = 0; valid && i < input->count; i++) {
        valid = change_kind(&out[i], conversion, &ids[i], forms ? forms[i] : UUIDKIT_FORM_CANONICAL,
                            times ? &times[i] : at);
        if (!valid)
            blame_item(conversion->state, i);
    }
    PyMem_Free(times);
    return valid;
}

static bool check_distinct(const uuidkit_id *results, const struct array *input)
{
    const uuidkit_id *ids = input->block->ids;
    size_t count = (size_t)input->count, pair[2];
    size_t *scratch = PyMem_Malloc(2 * count * sizeof *scratch);
    if (!scratch) {
        PyErr_NoMemory();
        return false;
    }
    bool merged;
    FOR_BATCH(count, merged = uuidkit_find_merged(pair, results, ids, count, scratch));
    PyMem_Free(scratch);
    if (merged) {
        char first[37], second[37], result[37];
        uuidkit_format(first, &ids[pair[0]]);
        uuidkit_format(second, &ids[pair[1]]);
        uuidkit_format(result, &results[pair[0]]);
        PyErr_Format(PyExc_ValueError, "items %zu and %zu, %s and %s, would both become %s",
                     pair[0], pair[1], first, second, result);
    }
    return !merged;
}

static PyObject *convert_many(const struct call *call)
{
    struct conversion conversion;
    uuidkit_form *forms;
    if (!read_conversion(&conversion, call, "ids"))
        return NULL;
    struct array *input = read_ids(call->state, conversion.subject, &forms);
    struct array *array = input ? new_array(call->state, input->count) : NULL;
    bool filled = array && change_kinds(array->block->ids, &conversion, input, forms) &&
                  check_distinct(array->block->ids, input);
    PyMem_Free(forms);
    Py_XDECREF(input);
    return finish_array(array, filled);
}

FUNCTION(convert, convert(call))
BATCH_FUNCTIONS(convert, convert_many(call))

#define OPTIONS ", kind, *, from_kind=None, at=None, precision=None, utc_offset=None"

PyMethodDef convert_functions[] = {
    ENTRY(convert, ", id" OPTIONS,
          "Return the 'v1', 'v6', 'v7' or 'seq' id that stands for id, the same on every run.\n\n"
          "It keeps the id's time; at dates an id that has none. An id that could be of two\n"
          "kinds raises AmbiguousError, unless from_kind says which. Two ids can give one:\n"
          "convert_list() checks for that."),
    BATCH_ENTRIES(convert, ", ids" OPTIONS,
                  "the convert() of each id.\n\n"
                  "at is one aware datetime, or one for each id. Raise ValueError if two\n"
                  "different ids would become one."),
    {0},
};

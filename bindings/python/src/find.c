/* find(): the ids in a text. */
#include "arguments.h"
#include "call.h"
#include "errors.h"
#include "records.h"
#include "uuid_object.h"

static PyObject *new_match(const struct state *state, const uuidkit_match *match)
{
    PyObject *fields[] = {
        new_uuid(state, &match->id),
        PyLong_FromSize_t(match->offset),
        PyLong_FromSize_t(match->offset + match->length),
        PyUnicode_InternFromString(uuidkit_form_name(match->form)),
    };
    return new_record(state->match_type, fields, Py_ARRAY_LENGTH(fields));
}

static PyObject *scan(const struct state *state, uuidkit_scanner *scanner,
                      const uuidkit_source *source)
{
    uuidkit_match matches[128];
    PyObject *list = PyList_New(0);
    size_t count;
    while (list && (count = uuidkit_scan(matches, Py_ARRAY_LENGTH(matches), scanner)) > 0) {
        for (size_t i = 0; list && i < count; i++)
            if (!source->kinds || uuidkit_readings(&matches[i].id, matches[i].form, source))
                append_new(&list, new_match(state, &matches[i]));
        if (list && PyErr_CheckSignals() < 0)
            Py_CLEAR(list);
    }
    return list;
}

/* Returns text with one byte for each character, so that offsets are indexes. Ids are ASCII, and
 * any other character only parts them from their neighbours, as the '?' that replaces it does. */
static PyObject *narrow(PyObject *text)
{
    if (is_bytes(text))
        return PyBytes_FromObject(text);
    if (!PyUnicode_Check(text)) {
        raise_type("text", "a str or bytes", text);
        return NULL;
    }
    return PyUnicode_IS_COMPACT_ASCII(text) ? Py_NewRef(text)
                                            : PyUnicode_AsEncodedString(text, "ascii", "replace");
}

static PyObject *find(const struct call *call)
{
    static const struct parameters parameters = {
        1, 1, {"text", "from_kind", "hex", "ulid", "typeid"}};
    static const unsigned flags[] = {UUIDKIT_SCAN_HEX, UUIDKIT_SCAN_ULID, UUIDKIT_SCAN_TYPEID};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_source source;
    if (!unpack(given, call, &parameters) ||
        !read_source(&source, call->state, given[1], NULL, NULL))
        return NULL;
    uuidkit_scanner scanner = {.forms = UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_GLUED};
    if (source.kinds & UUIDKIT_KINDS(UUIDKIT_KIND_ULID))
        scanner.forms |= UUIDKIT_SCAN_ULID;
    for (size_t i = 0; i < Py_ARRAY_LENGTH(flags); i++) {
        bool wanted = false;
        if (!read_flag(&wanted, given[2 + i]))
            return NULL;
        scanner.forms |= wanted ? flags[i] : 0;
    }

    PyObject *text = narrow(given[0]);
    if (!text)
        return NULL;
    bool is_str = PyUnicode_Check(text);
    scanner.text = is_str ? PyUnicode_DATA(text) : PyBytes_AS_STRING(text);
    scanner.length = (size_t)(is_str ? PyUnicode_GET_LENGTH(text) : PyBytes_GET_SIZE(text));
    PyObject *list = scan(call->state, &scanner, &source);
    Py_DECREF(text);
    return list;
}

FUNCTION(find, find(call))

PyMethodDef find_functions[] = {
    ENTRY(find, ", text, *, from_kind=None, hex=False, ulid=False, typeid=False",
          "Return a Match for each hyphenated id and each SeqUUID in a str or bytes.\n\n"
          "hex, ulid and typeid add those spellings. from_kind, such as 'v4,v7', keeps only\n"
          "the ids that can be of those kinds."),
    {0},
};

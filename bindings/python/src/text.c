/* parse() and format(). */
#include "arguments.h"
#include "array.h"
#include "errors.h"
#include "spelling.h"
#include "uuid_object.h"

static inline PyObject *only_argument(const struct call *call)
{
    return call->positional == 1 && !call->keywords ? call->arguments[0] : NULL;
}

static PyObject *parse_with_options(const struct call *call)
{
    static const struct parameters parameters = {1, 2, {"text", "form", "order"}};
    PyObject *given[MAX_PARAMETERS];
    struct syntax syntax;
    uuidkit_id id;
    if (!unpack(given, call, &parameters) || !read_syntax(&syntax, given[1], given[2]) ||
        !read_text(&id, call->state, given[0], syntax))
        return NULL;
    return new_uuid(call->state, &id);
}

static inline PyObject *parse(const struct call *call)
{
    PyObject *text = only_argument(call);
    uuidkit_id id;
    if (text && PyUnicode_Check(text) && PyUnicode_IS_COMPACT_ASCII(text) &&
        uuidkit_parse(&id, PyUnicode_DATA(text), (size_t)PyUnicode_GET_LENGTH(text)) == UUIDKIT_OK)
        return new_uuid(call->state, &id);
    return parse_with_options(call);
}

static PyObject *parse_many(const struct call *call)
{
    static const struct parameters parameters = {1, 2, {"texts", "form", "order"}};
    PyObject *given[MAX_PARAMETERS];
    struct syntax syntax;
    if (!unpack(given, call, &parameters) || !read_syntax(&syntax, given[1], given[2]))
        return NULL;
    PyObject *texts = read_items(given[0], "texts");
    struct array *array = texts ? new_array(call->state, PyTuple_GET_SIZE(texts)) : NULL;
    bool filled = array != NULL;
    for (Py_ssize_t i = 0; filled && i < array->count; i++) {
        filled = read_text(&array->block->ids[i], call->state, PyTuple_GET_ITEM(texts, i), syntax);
        if (!filled)
            blame_item(call->state, i);
    }
    Py_XDECREF(texts);
    return finish_array(array, filled);
}

static PyObject *format_with_options(const struct call *call)
{
    static const struct parameters parameters = {1, 2, {"id", "form", "upper", "prefix", "order"}};
    PyObject *given[MAX_PARAMETERS];
    struct spelling spelling;
    uuidkit_id id;
    if (!unpack(given, call, &parameters) || !read_id(&id, NULL, call->state, given[0]) ||
        !read_spelling(&spelling, given + 1))
        return NULL;
    return new_text(&id, &spelling);
}

static inline PyObject *format(const struct call *call)
{
    PyObject *object = only_argument(call);
    uuidkit_id id;
    return object && read_exact_uuid(&id, call->state, object) ? new_canonical_text(&id)
                                                               : format_with_options(call);
}

FUNCTION(parse, parse(call))
BATCH_FUNCTIONS(parse, parse_many(call))
FUNCTION(format, format(call))

PyMethodDef text_functions[] = {
    ENTRY(parse, ", text, form=None, *, order=None",
          "Return the id that a str or bytes spells, or raise ParseError.\n\n"
          "It takes 8-4-4-4-12 or 32 hex digits, either in braces, or a URN. form names\n"
          "exactly one spelling instead, such as 'base58'; 'any' takes every spelling that\n"
          "cannot be mistaken for another. order, such as 'guid' or 'mysql', is the byte\n"
          "order that the id was stored in."),
    BATCH_ENTRIES(parse, ", texts, form=None, *, order=None", "the parse() of each text."),
    ENTRY(format, ", id, form=None, *, upper=False, prefix=None, order=None",
          "Return an id as text: as str(id) does, or in a form such as 'hex' or 'base58'.\n\n"
          "upper is for the forms with hex digits, and prefix for 'typeid'. order is the\n"
          "byte order to write: 'rfc', 'guid', 'mysql' or 'java'."),
    {0},
};

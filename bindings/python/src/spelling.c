#include "spelling.h"

#include "arguments.h"
#include "errors.h"
#include "uuid_object.h"

bool read_syntax(struct syntax *out, PyObject *form, PyObject *order)
{
    *out = (struct syntax){.accepts = STANDARD_FORMS, .has_order = order != NULL};
    if (!READ_WORD(uuidkit_parse_byte_order, &out->order, order, "order"))
        return false;
    if (!form)
        return true;
    bool any = PyUnicode_Check(form) && PyUnicode_CompareWithASCIIString(form, "any") == 0;
    out->accepts = any ? ANY_FORM : ONE_FORM;
    return any || READ_WORD(uuidkit_parse_form, &out->form, form, "form");
}

static uuidkit_status decode(uuidkit_id *out, struct syntax *syntax, const char *text,
                             size_t length, uuidkit_diagnosis *why)
{
    uuidkit_status status;
    switch (syntax->accepts) {
    case ANY_FORM:
        return syntax->has_order
                   ? uuidkit_decode_stored(out, &syntax->form, syntax->order, text, length, why)
                   : uuidkit_decode_any(out, &syntax->form, text, length, why);
    case NAMESPACE:
        return uuidkit_parse_namespace(out, text, length, why);
    case ONE_FORM:
        status = uuidkit_decode(out, syntax->form, text, length, why);
        break;
    default:
        status = uuidkit_parse(out, text, length) == UUIDKIT_OK
                     ? UUIDKIT_OK
                     : uuidkit_diagnose(why, text, length);
    }
    return status == UUIDKIT_OK && syntax->has_order
               ? uuidkit_reorder(out, UUIDKIT_ORDER_RFC, out, syntax->order, 1)
               : status;
}

static bool decode_object(uuidkit_id *out, const struct state *state, PyObject *object,
                          struct syntax *syntax)
{
    bool is_str = PyUnicode_Check(object);
    PyObject *bytes = NULL;
    const char *text;
    Py_ssize_t length;
    if (is_str && PyUnicode_IS_COMPACT_ASCII(object)) {
        text = PyUnicode_DATA(object);
        length = PyUnicode_GET_LENGTH(object);
    } else {
        /* A lone surrogate is a fault in the text like any other. */
        bytes = is_str ? PyUnicode_AsEncodedString(object, "utf-8", "surrogatepass")
                       : PyBytes_FromObject(object);
        if (!bytes)
            return false;
        text = PyBytes_AS_STRING(bytes);
        length = PyBytes_GET_SIZE(bytes);
    }
    uuidkit_diagnosis why;
    bool valid = decode(out, syntax, text, (size_t)length, &why) == UUIDKIT_OK;
    if (!valid)
        raise_parse_error(state, syntax->accepts == NAMESPACE ? "namespace" : "id", &why,
                          is_str ? text : NULL);
    Py_XDECREF(bytes);
    return valid;
}

bool read_text(uuidkit_id *out, const struct state *state, PyObject *text, struct syntax syntax)
{
    bool binary = syntax.accepts == ONE_FORM && syntax.form == UUIDKIT_FORM_BINARY;
    if ((PyUnicode_Check(text) && !binary) || is_bytes(text))
        return decode_object(out, state, text, &syntax);
    raise_type("text", binary ? "bytes" : "a str or bytes", text);
    return false;
}

bool read_id(uuidkit_id *out, uuidkit_form *form, const struct state *state, PyObject *object)
{
    struct syntax syntax = {.accepts = ANY_FORM};
    bool valid = PyUnicode_Check(object) ? decode_object(out, state, object, &syntax)
                                         : read_uuid(out, state, object, "id");
    if (form)
        *form = syntax.form;
    return valid;
}

bool read_namespace(uuidkit_id *out, const struct state *state, PyObject *object)
{
    return PyUnicode_Check(object)
               ? decode_object(out, state, object, &(struct syntax){.accepts = NAMESPACE})
               : read_uuid(out, state, object, "namespace");
}

static bool read_prefix(uuidkit_spelling *spelling, PyObject *prefix)
{
    struct word word;
    if (!read_word(&word, prefix, "prefix"))
        return false;
    if (spelling->form != UUIDKIT_FORM_TYPEID || strlen(word.text) != word.length) {
        raise_value("prefix", spelling->form != UUIDKIT_FORM_TYPEID
                                  ? "only the form 'typeid' has one"
                                  : "it holds a null character");
        return false;
    }
    spelling->prefix = word.text;
    return check_word(uuidkit_check_spelling(spelling, &word.why), &word, "prefix");
}

bool read_spelling(struct spelling *out, PyObject *const given[4])
{
    *out = (struct spelling){0};
    if (!READ_WORD(uuidkit_parse_form, &out->text.form, given[0], "form") ||
        !READ_WORD(uuidkit_parse_byte_order, &out->order, given[3], "order"))
        return false;
    if (out->text.form == UUIDKIT_FORM_BINARY) {
        raise_value("form", "'binary' is not text; use id.bytes");
        return false;
    }
    return read_flag(&out->text.upper, given[1]) &&
           (!given[2] || read_prefix(&out->text, given[2]));
}

PyObject *new_text(const uuidkit_id *id, const struct spelling *spelling)
{
    uuidkit_id stored;
    if (spelling->order != UUIDKIT_ORDER_RFC) {
        uuidkit_reorder(&stored, spelling->order, id, UUIDKIT_ORDER_RFC, 1);
        id = &stored;
    }
    if (spelling->text.form == UUIDKIT_FORM_CANONICAL && !spelling->text.upper)
        return new_canonical_text(id);
    char text[UUIDKIT_TEXT_SIZE];
    return PyUnicode_DecodeASCII(text, (Py_ssize_t)uuidkit_encode(text, &spelling->text, id), NULL);
}

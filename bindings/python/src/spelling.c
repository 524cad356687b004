#include "spelling.h"

#include "arguments.h"
#include "errors.h"
#include "uuid_object.h"

bool read_syntax(struct syntax *out, PyObject *form)
{
    *out = (struct syntax){.accepts = STANDARD_FORMS};
    if (!form)
        return true;
    bool any = PyUnicode_Check(form) && PyUnicode_CompareWithASCIIString(form, "any") == 0;
    out->accepts = any ? ANY_FORM : ONE_FORM;
    return any || READ_WORD(uuidkit_parse_form, &out->form, form, "form");
}

static uuidkit_status decode(uuidkit_id *out, struct syntax *syntax, const char *text,
                             size_t length, uuidkit_diagnosis *why)
{
    switch (syntax->accepts) {
    case STANDARD_FORMS:
        return uuidkit_parse(out, text, length) == UUIDKIT_OK ? UUIDKIT_OK
                                                              : uuidkit_diagnose(why, text, length);
    case ANY_FORM:
        return uuidkit_decode_any(out, &syntax->form, text, length, why);
    case NAMESPACE:
        return uuidkit_parse_namespace(out, text, length, why);
    default:
        return uuidkit_decode(out, syntax->form, text, length, why);
    }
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
    struct syntax syntax = {ANY_FORM, UUIDKIT_FORM_CANONICAL};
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

bool read_spelling(uuidkit_spelling *out, PyObject *form, PyObject *upper, PyObject *prefix)
{
    *out = (uuidkit_spelling){0};
    if (!READ_WORD(uuidkit_parse_form, &out->form, form, "form"))
        return false;
    if (out->form == UUIDKIT_FORM_BINARY) {
        raise_value("form", "'binary' is not text; use id.bytes");
        return false;
    }
    return read_flag(&out->upper, upper) && (!prefix || read_prefix(out, prefix));
}

PyObject *new_text(const uuidkit_id *id, const uuidkit_spelling *spelling)
{
    if (spelling->form == UUIDKIT_FORM_CANONICAL && !spelling->upper)
        return new_canonical_text(id);
    char text[UUIDKIT_TEXT_SIZE];
    return PyUnicode_DecodeASCII(text, (Py_ssize_t)uuidkit_encode(text, spelling, id), NULL);
}

/* Ids to and from str. */
#ifndef UUIDKIT_PYTHON_SPELLING_H
#define UUIDKIT_PYTHON_SPELLING_H

#include "state.h"

/* What a text may look like. */
struct syntax {
    enum { STANDARD_FORMS, ANY_FORM, ONE_FORM, NAMESPACE } accepts;
    uuidkit_form form; /* for ONE_FORM */
    bool has_order;
    uuidkit_byte_order order;
};

/* How to write an id. */
struct spelling {
    uuidkit_spelling text;
    uuidkit_byte_order order;
};

/* Reads the optional arguments of parse(). */
bool read_syntax(struct syntax *out, PyObject *form, PyObject *order);

/* Reads a str or bytes. */
bool read_text(uuidkit_id *out, const struct state *state, PyObject *text, struct syntax syntax);

/* Reads a UUID, or a str in any spelling. `form`, unless NULL, receives which. */
bool read_id(uuidkit_id *out, uuidkit_form *form, const struct state *state, PyObject *object);

/* Reads a UUID, or a str that is an id or a word such as "dns". */
bool read_namespace(uuidkit_id *out, const struct state *state, PyObject *object);

/* Reads the optional arguments of format(): form, upper, prefix and order. `out` borrows. */
bool read_spelling(struct spelling *out, PyObject *const given[4]);

PyObject *new_text(const uuidkit_id *id, const struct spelling *spelling);

static inline PyObject *new_canonical_text(const uuidkit_id *id)
{
    PyObject *text = PyUnicode_New(36, 127);
    if (text)
        uuidkit_format((char *)PyUnicode_1BYTE_DATA(text), id); /* a str has room for a NUL */
    return text;
}

#endif

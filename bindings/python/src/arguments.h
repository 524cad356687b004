/* Arguments as the library's values. An optional argument that was not given is NULL, and leaves
 * `out` as it is. `name` is the parameter's, for messages. */
#ifndef UUIDKIT_PYTHON_ARGUMENTS_H
#define UUIDKIT_PYTHON_ARGUMENTS_H

#include "state.h"

/* A str that names an option, with room for what the library says about it. */
struct word {
    const char *text;
    size_t length;
    uuidkit_diagnosis why;
};
bool read_word(struct word *out, PyObject *object, const char *name);
bool check_word(uuidkit_status status, const struct word *word, const char *name);

/* Reads an optional word with one of the library's uuidkit_parse_* calls. */
#define READ_WORD(parse, out, object, name)                                                        \
    __extension__({                                                                                \
        struct word word;                                                                          \
        !(object) || (read_word(&word, object, name) &&                                            \
                      check_word(parse(out, word.text, word.length, &word.why), &word, name));     \
    })

/* Not every buffer: a NumPy number has one too, and an array of objects has one of pointers. */
static inline bool is_bytes(PyObject *object)
{
    return PyBytes_Check(object) || PyByteArray_Check(object) || PyMemoryView_Check(object);
}

bool read_flag(bool *out, PyObject *object);

/* Reads an int from 0 to 2^bits - 1. */
bool read_bits(uint64_t *out, PyObject *object, int bits, const char *name);

/* Reads a number of ids. */
bool read_count(Py_ssize_t *out, PyObject *object);

/* Reads one of the kinds that have `ability`. */
bool read_kind(uuidkit_kind *out, PyObject *object, unsigned ability);

/* Reads the options of a SeqUUID. */
bool read_layout(uuidkit_layout *out, const struct state *state, PyObject *precision,
                 PyObject *utc_offset);

/* Stores all of `out`. */
bool read_source(uuidkit_source *out, const struct state *state, PyObject *from_kind,
                 PyObject *precision, PyObject *utc_offset);

/* One str or bytes does not count: it would give an id for each character. */
bool is_iterable(PyObject *object);

/* Returns a tuple of what an iterable holds. A tuple cannot change while it is read. */
PyObject *read_items(PyObject *object, const char *name);

/* The same for an item for each id. There must be `count`; if that is -1, it receives how many.
 * The caller drops `out`, even on failure. */
bool read_column(PyObject **out, Py_ssize_t *count, PyObject *object, const char *name);

#endif

/* Ids from names. */
#include "names.h"

#include "arguments.h"
#include "array.h"
#include "errors.h"
#include "spelling.h"
#include "uuid_object.h"

bool read_name(uuidkit_name *out, PyObject **copy, PyObject *object, enum name_role role)
{
    *copy = NULL;
    if (!PyUnicode_Check(object) && !PyBytes_Check(object)) {
        if (is_bytes(object))
            *copy = PyBytes_FromObject(object);
        else if (role == KEY && PyIndex_Check(object) && !PyBool_Check(object))
            *copy = PyNumber_ToBase(object, 10);
        else if (role == KEY)
            raise_type("key", "a str, bytes or an int", object);
        else
            raise_type("name", "a str or bytes", object);
        if (!(object = *copy))
            return false;
    }
    if (PyBytes_Check(object)) {
        *out = (uuidkit_name){PyBytes_AS_STRING(object), (size_t)PyBytes_GET_SIZE(object)};
        return true;
    }
    Py_ssize_t length = 0;
    out->bytes = PyUnicode_AsUTF8AndSize(object, &length);
    out->length = (size_t)length;
    return out->bytes != NULL;
}

bool check_times(uuidkit_status status, const struct state *state, const uuidkit_layout *layout,
                 const uuidkit_instant *times, Py_ssize_t count)
{
    if (succeeded(status, layout->kind))
        return true;
    uuidkit_id unused;
    for (Py_ssize_t i = 0; status == UUIDKIT_ERROR_RANGE && i < count; i++) {
        if (uuidkit_floor(&unused, layout, times[i]) != UUIDKIT_OK) {
            blame_item(state, i);
            break;
        }
    }
    return false;
}

bool hash_items(uuidkit_id *out, const struct state *state, const uuidkit_layout *layout,
                const uuidkit_id *namespace_id, PyObject *tuple, const uuidkit_instant *times)
{
    enum { CHUNK = 256 }; /* few enough to be still in the cache when they are hashed */
    uuidkit_name names[CHUNK];
    PyObject *copies[CHUNK];
    Py_ssize_t total = PyTuple_GET_SIZE(tuple);
    bool valid = true;
    for (Py_ssize_t first = 0; valid && first < total; first += CHUNK) {
        Py_ssize_t wanted = Py_MIN(CHUNK, total - first), count = 0;
        for (; valid && count < wanted; count++)
            valid = read_name(&names[count], &copies[count], PyTuple_GET_ITEM(tuple, first + count),
                              times ? KEY : NAME);
        if (!valid)
            blame_item(state, first + count - 1);
        else if (times)
            valid = check_times(uuidkit_from_many(out + first, layout, times + first, namespace_id,
                                                  names, (size_t)count),
                                state, layout, times, total);
        else
            valid = succeeded(uuidkit_from_name_many(out + first, layout->kind, namespace_id, names,
                                                     (size_t)count),
                              layout->kind);
        while (count-- > 0)
            Py_XDECREF(copies[count]);
        valid = valid && PyErr_CheckSignals() == 0;
    }
    return valid;
}

typedef void name_hash(uuidkit_id *out, const uuidkit_id *namespace_id, const void *name,
                       size_t length);

static inline PyObject *hash_one(const struct call *call, name_hash *hash)
{
    static const struct parameters parameters = {2, 2, {"namespace", "name"}};
    PyObject *unpacked[MAX_PARAMETERS], *copy;
    PyObject *const *given = call->arguments;
    if (call->positional != 2 || call->keywords) {
        if (!unpack(unpacked, call, &parameters))
            return NULL;
        given = unpacked;
    }
    uuidkit_id id;
    uuidkit_name name;
    if (!read_namespace(&id, call->state, given[0]) || !read_name(&name, &copy, given[1], NAME))
        return NULL;
    hash(&id, &id, name.bytes, name.length);
    Py_XDECREF(copy);
    return new_uuid(call->state, &id);
}

static PyObject *hash_many(const struct call *call, uuidkit_kind kind)
{
    static const struct parameters parameters = {2, 2, {"namespace", "names"}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_id namespace_id;
    if (!unpack(given, call, &parameters) || !read_namespace(&namespace_id, call->state, given[0]))
        return NULL;
    PyObject *names = read_items(given[1], "names");
    struct array *array = names ? new_array(call->state, PyTuple_GET_SIZE(names)) : NULL;
    bool filled = array && hash_items(array->block->ids, call->state,
                                      &(uuidkit_layout){.kind = kind}, &namespace_id, names, NULL);
    Py_XDECREF(names);
    return finish_array(array, filled);
}

FUNCTION(uuid3, hash_one(call, uuidkit_v3))
FUNCTION(uuid5, hash_one(call, uuidkit_v5))
FUNCTION(uuid_sha256, hash_one(call, uuidkit_sha256))
BATCH_FUNCTIONS(uuid3, hash_many(call, UUIDKIT_KIND_V3))
BATCH_FUNCTIONS(uuid5, hash_many(call, UUIDKIT_KIND_V5))
BATCH_FUNCTIONS(uuid_sha256, hash_many(call, UUIDKIT_KIND_SHA256))

#define NAME_DOC                                                                                   \
    "\n\nThe namespace is an id, or 'dns', 'url', 'oid' or 'x500'. A str is hashed as UTF-8."

PyMethodDef name_functions[] = {
    ENTRY(uuid3, ", namespace, name", "Return the v3 id of a name, by MD5." NAME_DOC),
    ENTRY(uuid5, ", namespace, name", "Return the v5 id of a name, by SHA-1." NAME_DOC),
    ENTRY(uuid_sha256, ", namespace, name", "Return the v8 id of a name, by SHA-256." NAME_DOC),
    BATCH_ENTRIES(uuid3, ", namespace, names", "the uuid3() of each name."),
    BATCH_ENTRIES(uuid5, ", namespace, names", "the uuid5() of each name."),
    BATCH_ENTRIES(uuid_sha256, ", namespace, names", "the uuid_sha256() of each name."),
    {0},
};

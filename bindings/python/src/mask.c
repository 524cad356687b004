/* mask(), unmask() and anonymize(). */
#include "array.h"
#include "errors.h"
#include "spelling.h"
#include "uuid_object.h"

enum operation { MASK, UNMASK, ANONYMIZE };

/* No message may show any of the key, so a diagnosis is not asked for. */
static bool read_key(uuidkit_id *out, const struct state *state, PyObject *object)
{
    if (!PyUnicode_Check(object))
        return read_uuid(out, state, object, "key");
    if (PyUnicode_MAX_CHAR_VALUE(object) == 127 &&
        uuidkit_decode_any(out, NULL, PyUnicode_DATA(object), (size_t)PyUnicode_GET_LENGTH(object),
                           NULL) == UUIDKIT_OK)
        return true;
    raise_value("key", "it is not an id");
    return false;
}

static uuidkit_status apply(uuidkit_id *out, enum operation operation, const uuidkit_id *id,
                            const uuidkit_id *key)
{
    return operation == MASK     ? uuidkit_mask(out, id, key)
           : operation == UNMASK ? uuidkit_unmask(out, id, key)
                                 : uuidkit_anonymize(out, id, key);
}

static uuidkit_status apply_many(uuidkit_id *out, enum operation operation, const uuidkit_id *ids,
                                 size_t count, const uuidkit_id *key)
{
    return operation == MASK     ? uuidkit_mask_many(out, NULL, ids, count, key)
           : operation == UNMASK ? uuidkit_unmask_many(out, NULL, ids, count, key)
                                 : uuidkit_anonymize_many(out, ids, count, key);
}

/* Nor does one show the id: with the arguments swapped, that is the key. */
static bool check(uuidkit_status status, enum operation operation)
{
    if (status == UUIDKIT_ERROR_ARGUMENT)
        raise_value("key", "it must not be Nil");
    else if (status != UUIDKIT_OK)
        raise_value("id", operation == MASK ? "only a v7 can be masked" : "a masked id is a v4");
    return status == UUIDKIT_OK;
}

static PyObject *change_one(const struct call *call, enum operation operation)
{
    static const struct parameters parameters = {2, 2, {"id", "key"}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_id id, key;
    if (!unpack(given, call, &parameters) || !read_id(&id, NULL, call->state, given[0]) ||
        !read_key(&key, call->state, given[1]) ||
        !check(apply(&id, operation, &id, &key), operation))
        return NULL;
    return new_uuid(call->state, &id);
}

static PyObject *change_many(const struct call *call, enum operation operation)
{
    static const struct parameters parameters = {2, 2, {"ids", "key"}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_id key;
    if (!unpack(given, call, &parameters) || !read_key(&key, call->state, given[1]))
        return NULL;
    struct array *input = read_ids(call->state, given[0], NULL);
    struct array *array = input ? new_array(call->state, input->count) : NULL;
    uuidkit_status status = UUIDKIT_OK;
    if (array)
        FOR_BATCH(array->count, status = apply_many(array->block->ids, operation, input->block->ids,
                                                    (size_t)array->count, &key));
    bool filled = array && check(status, operation);
    if (status == UUIDKIT_ERROR_KIND) {
        Py_ssize_t failed = 0;
        while (!uuidkit_equal(&array->block->ids[failed], &uuidkit_nil))
            failed++;
        blame_item(call->state, failed);
    }
    Py_XDECREF(input);
    return finish_array(array, filled);
}

FUNCTION(mask, change_one(call, MASK))
FUNCTION(unmask, change_one(call, UNMASK))
FUNCTION(anonymize, change_one(call, ANONYMIZE))
BATCH_FUNCTIONS(mask, change_many(call, MASK))
BATCH_FUNCTIONS(unmask, change_many(call, UNMASK))
BATCH_FUNCTIONS(anonymize, change_many(call, ANONYMIZE))

PyMethodDef mask_functions[] = {
    ENTRY(mask, ", id, key",
          "Return a v4 that stands for a v7, and reveals nothing without the key.\n\n"
          "The key is any id but Nil, kept secret; uuid4() makes one."),
    ENTRY(unmask, ", id, key",
          "Return the v7 that mask() turned into this v4.\n\n"
          "It does not authenticate: every v4 unmasks to some v7, with any key."),
    ENTRY(anonymize, ", id, key",
          "Return a v4 that stands for any id. Not even the key brings the id back."),
    BATCH_ENTRIES(mask, ", ids, key", "the mask() of each id."),
    BATCH_ENTRIES(unmask, ", ids, key", "the unmask() of each id."),
    BATCH_ENTRIES(anonymize, ", ids, key", "the anonymize() of each id."),
    {0},
};

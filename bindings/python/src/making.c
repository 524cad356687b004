/* New ids, and ids for given times. */
#include "arguments.h"
#include "array.h"
#include "clock.h"
#include "errors.h"
#include "names.h"
#include "spelling.h"
#include "times.h"
#include "uuid_object.h"

/* ---- One id ------------------------------------------------------------------------------- */

/* Each stores the id that a call's arguments ask for. */
typedef bool maker(uuidkit_id *out, const struct call *call, uuidkit_kind kind);

static bool make_v4(uuidkit_id *out, const struct call *call, uuidkit_kind kind)
{
    return unpack_nothing(call) && succeeded(uuidkit_v4(out), kind);
}

static bool make_v1_or_v6(uuidkit_id *out, const struct call *call, uuidkit_kind kind)
{
    static const struct parameters parameters = {0, 2, {"node", "clock_seq"}};
    const uuidkit_layout layout = {.kind = kind};
    PyObject *given[MAX_PARAMETERS];
    if (!unpack(given, call, &parameters))
        return false;
    if (!given[0] && !given[1])
        return generate(out, 1, call->state, &layout);

    /* These replace the random bits and the counter, so only the time is sure to keep ids apart. */
    uuidkit_instant time;
    if (!read_unique_time(&time, call->state) || !succeeded(uuidkit_at(out, &layout, time), kind))
        return false;
    uint32_t counter;
    uint64_t node;
    uuidkit_clock_seq(&counter, out);
    uuidkit_node(&node, out);
    uint64_t clock_seq = counter;
    if (!read_bits(&node, given[0], 48, "node") ||
        !read_bits(&clock_seq, given[1], 14, "clock_seq"))
        return false;
    return succeeded(uuidkit_from_fields(out, &layout, time, (uint32_t)clock_seq, node), kind);
}

static bool make_v8(uuidkit_id *out, const struct call *call, uuidkit_kind kind)
{
    static const struct parameters parameters = {0, 3, {"a", "b", "c"}};
    static const struct {
        int bits, first_byte, last_byte;
    } blocks[] = {{48, 0, 5}, {12, 6, 7}, {62, 8, 15}};
    PyObject *given[MAX_PARAMETERS];
    uuidkit_id id = uuidkit_nil;
    if (!unpack(given, call, &parameters) ||
        (!(given[0] && given[1] && given[2]) && !succeeded(uuidkit_v4(&id), kind)))
        return false;
    for (int i = 0; i < 3; i++) {
        uint64_t value = 0;
        if (!read_bits(&value, given[i], blocks[i].bits, parameters.names[i]))
            return false;
        for (int byte = blocks[i].last_byte; given[i] && byte >= blocks[i].first_byte; byte--) {
            id.bytes[byte] = (uint8_t)value;
            value >>= 8;
        }
    }
    uuidkit_v8(out, id.bytes);
    return true;
}

/* A key with the present time would give another id on each run, though it looks repeatable. */
static bool check_repeatable(const struct call *call, PyObject *at, PyObject *namespace_object,
                             PyObject *key, const char *key_name)
{
    if ((at && namespace_object && key) || (!namespace_object && !key))
        return true;
    PyErr_Format(PyExc_TypeError, "%s() needs all of at, namespace and %s for a repeatable id",
                 call->name, key_name);
    return false;
}

static bool make_timed(uuidkit_id *out, const struct call *call, uuidkit_kind kind)
{
    static const struct parameters v7 = {0, 0, {"at", "namespace", "key"}};
    static const struct parameters seq = {
        0, 0, {"at", "namespace", "key", "precision", "utc_offset"}};
    PyObject *given[MAX_PARAMETERS], *copy;
    uuidkit_layout layout = {.kind = kind};
    if (!unpack(given, call, kind == UUIDKIT_KIND_SEQ ? &seq : &v7) ||
        !check_repeatable(call, given[0], given[1], given[2], "key") ||
        !read_layout(&layout, call->state, given[3], given[4]))
        return false;
    if (!given[0])
        return generate(out, 1, call->state, &layout);

    uuidkit_instant time;
    if (!read_time(&time, call->state, given[0], "at"))
        return false;
    if (!given[2])
        return succeeded(uuidkit_at(out, &layout, time), kind);

    uuidkit_id namespace_id;
    uuidkit_name key;
    if (!read_namespace(&namespace_id, call->state, given[1]) ||
        !read_name(&key, &copy, given[2], KEY))
        return false;
    uuidkit_status status = uuidkit_from(out, &layout, time, &namespace_id, key.bytes, key.length);
    Py_XDECREF(copy);
    return succeeded(status, kind);
}

enum result { AS_UUID, AS_CANONICAL, AS_HEX };

/* `live`, unless NULL, is the library's shortest way to the id of a call with no arguments. */
static inline PyObject *make(const struct call *call, uuidkit_kind kind,
                             uuidkit_status (*live)(uuidkit_id *), maker *general,
                             enum result result)
{
    uuidkit_id id;
    bool plain = live && !has_arguments(call) && !has_test_clock(call->state);
    if (!(plain ? succeeded(live(&id), kind) : general(&id, call, kind)))
        return NULL;
    if (result == AS_HEX)
        return new_text(&id, &(struct spelling){.text.form = UUIDKIT_FORM_HEX});
    return result == AS_UUID ? new_uuid(call->state, &id) : new_canonical_text(&id);
}

/* ---- Batches ------------------------------------------------------------------------------ */

static PyObject *make_many(const struct call *call, uuidkit_kind kind)
{
    static const struct parameters parameters = {1, 1, {"n"}};
    PyObject *given[MAX_PARAMETERS];
    Py_ssize_t count = 0;
    if (!unpack(given, call, &parameters) || !read_count(&count, given[0]))
        return NULL;
    struct array *array = new_array(call->state, count);
    return finish_array(array, array && generate(array->block->ids, count, call->state,
                                                 &(uuidkit_layout){.kind = kind}));
}

/* What a batch of timed ids asks for. */
struct request {
    uuidkit_layout layout;
    Py_ssize_t count;   /* -1 until an argument tells it */
    PyObject *one_time; /* borrowed; or else NULL */
    PyObject *times;    /* a tuple, or NULL */
    PyObject *keys;     /* likewise */
    uuidkit_id namespace_id;
};

static bool read_request(struct request *out, const struct call *call)
{
    static const struct parameters v7 = {0, 1, {"n", "at", "namespace", "keys"}};
    static const struct parameters seq = {
        0, 1, {"n", "at", "namespace", "keys", "precision", "utc_offset"}};
    const struct state *state = call->state;
    PyObject *given[MAX_PARAMETERS];
    if (!unpack(given, call, out->layout.kind == UUIDKIT_KIND_SEQ ? &seq : &v7) ||
        !check_repeatable(call, given[1], given[2], given[3], "keys") ||
        !read_layout(&out->layout, state, given[4], given[5]) ||
        !read_count(&out->count, given[0]) ||
        (given[2] && !read_namespace(&out->namespace_id, state, given[2])))
        return false;
    out->one_time = given[1] && !is_iterable(given[1]) ? given[1] : NULL;
    if (!read_column(&out->times, &out->count, out->one_time ? NULL : given[1], "at") ||
        !read_column(&out->keys, &out->count, given[3], "keys"))
        return false;
    if (out->count < 0)
        PyErr_Format(PyExc_TypeError, "%s() needs n, or a time or a key for each id", call->name);
    return out->count >= 0;
}

static bool fill(uuidkit_id *out, struct state *state, const struct request *request)
{
    const uuidkit_layout *layout = &request->layout;
    size_t count = (size_t)request->count;
    if (!request->one_time && !request->times)
        return generate(out, request->count, state, layout);

    uuidkit_status status;
    uuidkit_instant time = {0};
    if (request->one_time && !read_time(&time, state, request->one_time, "at"))
        return false;
    if (request->one_time && !request->keys) {
        FOR_BATCH(count, status = uuidkit_at_many(out, layout, time, count));
        return succeeded(status, layout->kind);
    }

    uuidkit_instant *times =
        request->times ? read_times(state, request->times) : repeat_time(time, count);
    if (!times)
        return false;
    bool filled = request->keys
                      ? hash_items(out, state, layout, &request->namespace_id, request->keys, times)
                      : check_times(uuidkit_at_times(out, layout, times, count), state, layout,
                                    times, request->count);
    PyMem_Free(times);
    return filled;
}

static PyObject *make_many_timed(const struct call *call, uuidkit_kind kind)
{
    struct request request = {.layout.kind = kind, .count = -1};
    struct array *array =
        read_request(&request, call) ? new_array(call->state, request.count) : NULL;
    bool filled = array && fill(array->block->ids, call->state, &request);
    Py_XDECREF(request.times);
    Py_XDECREF(request.keys);
    return finish_array(array, filled);
}

/* ---- The functions ------------------------------------------------------------------------ */

static PyObject *reseed(const struct call *call)
{
    static const struct parameters parameters = {0, 1, {"extra"}};
    PyObject *given[MAX_PARAMETERS];
    Py_buffer extra = {0};
    if (!unpack(given, call, &parameters) ||
        (given[0] && PyObject_GetBuffer(given[0], &extra, PyBUF_SIMPLE) < 0))
        return NULL;
    uuidkit_reseed(extra.buf, (size_t)extra.len);
    PyBuffer_Release(&extra);
    Py_RETURN_NONE;
}

FUNCTION(uuid1, make(call, UUIDKIT_KIND_V1, uuidkit_v1, make_v1_or_v6, AS_UUID))
FUNCTION(uuid4, make(call, UUIDKIT_KIND_V4, uuidkit_v4, make_v4, AS_UUID))
FUNCTION(uuid6, make(call, UUIDKIT_KIND_V6, uuidkit_v6, make_v1_or_v6, AS_UUID))
FUNCTION(uuid7, make(call, UUIDKIT_KIND_V7, uuidkit_v7, make_timed, AS_UUID))
FUNCTION(uuid8, make(call, UUIDKIT_KIND_V8, NULL, make_v8, AS_UUID))
FUNCTION(sequuid, make(call, UUIDKIT_KIND_SEQ, uuidkit_seq, make_timed, AS_UUID))
FUNCTION(uuid4_str, make(call, UUIDKIT_KIND_V4, uuidkit_v4, make_v4, AS_CANONICAL))
FUNCTION(uuid7_str, make(call, UUIDKIT_KIND_V7, uuidkit_v7, make_timed, AS_CANONICAL))
FUNCTION(sequuid_str, make(call, UUIDKIT_KIND_SEQ, uuidkit_seq, make_timed, AS_HEX))
BATCH_FUNCTIONS(uuid1, make_many(call, UUIDKIT_KIND_V1))
BATCH_FUNCTIONS(uuid4, make_many(call, UUIDKIT_KIND_V4))
BATCH_FUNCTIONS(uuid6, make_many(call, UUIDKIT_KIND_V6))
BATCH_FUNCTIONS(uuid7, make_many_timed(call, UUIDKIT_KIND_V7))
BATCH_FUNCTIONS(sequuid, make_many_timed(call, UUIDKIT_KIND_SEQ))
FUNCTION(reseed, reseed(call))

#define AT ", *, at=None, namespace=None, key=None"
#define AT_MANY ", n=None, *, at=None, namespace=None, keys=None"
#define SEQ_OPTIONS ", precision=None, utc_offset=None"
#define NODE_DOC "\n\nThe node has 48 bits, and is random unless given. clock_seq has 14."
#define AT_DOC                                                                                     \
    "\n\nWith at, an aware datetime, the id is for that time. With a namespace and a key\n"        \
    "(a str, bytes or an int) as well, it is the same on every run."
#define AT_MANY_DOC                                                                                \
    "\n\nat is one aware datetime, or one for each id. keys, with a namespace, make the\n"         \
    "ids repeatable. n may be left out if at or keys tell it."

PyMethodDef making_functions[] = {
    ENTRY(uuid1, ", node=None, clock_seq=None", "Return a new v1 id." NODE_DOC),
    ENTRY(uuid4, "", "Return a new random id."),
    ENTRY(uuid6, ", node=None, clock_seq=None",
          "Return a new v6 id, which sorts by time." NODE_DOC),
    ENTRY(uuid7, AT, "Return a new v7 id, greater than those before it." AT_DOC),
    ENTRY(uuid8, ", a=None, b=None, c=None",
          "Return a v8 id from blocks of 48, 12 and 62 bits. Those not given are random."),
    ENTRY(sequuid, AT SEQ_OPTIONS,
          "Return a new SeqUUID, whose hex digits start with its date and time.\n\n"
          "precision is 'minute', 'second' (the default) or 'millisecond'. utc_offset is\n"
          "a timedelta, a timezone or a str like '+08:00'; the default is UTC." AT_DOC),
    ENTRY(uuid4_str, "", "Return str(uuid4()), without making the UUID."),
    ENTRY(uuid7_str, AT, "Return str(uuid7(...)), without making the UUID."),
    ENTRY(sequuid_str, AT SEQ_OPTIONS, "Return sequuid(...).hex, without making the UUID."),
    BATCH_ENTRIES(uuid1, ", n", "n new v1 ids."),
    BATCH_ENTRIES(uuid4, ", n", "n new random ids."),
    BATCH_ENTRIES(uuid6, ", n", "n new v6 ids, in order."),
    BATCH_ENTRIES(uuid7, AT_MANY, "n ids as uuid7() makes them." AT_MANY_DOC),
    BATCH_ENTRIES(sequuid, AT_MANY SEQ_OPTIONS, "n ids as sequuid() makes them." AT_MANY_DOC),
    ENTRY(reseed, ", extra=None",
          "Drop all random state and draw from the system again, mixed with the bytes extra.\n\n"
          "It is for the restore hook of a machine snapshot. A fork needs no such call."),
    {0},
};

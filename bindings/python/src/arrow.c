/* An Array as an Arrow array, by Arrow's C data interface and its PyCapsule protocol. */
#include "array.h"

#include "errors.h"

/* The interface fixes these two layouts, so that nothing need be linked. */
struct ArrowSchema {
    const char *format, *name, *metadata;
    int64_t flags, n_children;
    struct ArrowSchema **children, *dictionary;
    void (*release)(struct ArrowSchema *);
    void *private_data;
};

struct ArrowArray {
    int64_t length, null_count, offset, n_buffers, n_children;
    const void **buffers;
    struct ArrowArray **children, *dictionary;
    void (*release)(struct ArrowArray *);
    void *private_data;
};

enum { ARROW_FLAG_NULLABLE = 2, TEXT_LENGTH = 36 };

#if PY_LITTLE_ENDIAN
#define INT32(byte) byte "\0\0\0"
#else
#define INT32(byte) "\0\0\0" byte
#endif

/* A count of pairs, then each key and value after its length. */
/* clang-format off */
static const char uuid_extension[] = INT32("\x02")
    INT32("\x14") "ARROW:extension:name"     INT32("\x0a") "arrow.uuid"
    INT32("\x18") "ARROW:extension:metadata" INT32("\x00") "";
/* clang-format on */

struct type {
    const char *format, *metadata;
    size_t offset_size; /* 0 unless it is text */
};

static const struct type uuid_type = {"w:16", uuid_extension, 0};
static const struct type other_types[] = {{"w:16", NULL, 0}, {"u", NULL, 4}, {"U", NULL, 8}};

/* The protocol lets a request go unmet: the consumer then casts, or refuses. */
static const struct type *choose_type(PyObject *request)
{
    if (request == Py_None)
        return &uuid_type;
    if (!PyCapsule_IsValid(request, "arrow_schema")) {
        raise_type("requested_schema", "an arrow_schema capsule", request);
        return NULL;
    }
    const struct ArrowSchema *schema = PyCapsule_GetPointer(request, "arrow_schema");
    if (schema->release && !schema->metadata)
        for (size_t i = 0; i < sizeof other_types / sizeof *other_types; i++)
            if (strcmp(schema->format, other_types[i].format) == 0)
                return &other_types[i];
    return &uuid_type;
}

/* ---- The schema --------------------------------------------------------------------------- */

static void release_schema(struct ArrowSchema *schema)
{
    schema->release = NULL;
}

static void destroy_schema(PyObject *capsule)
{
    free(PyCapsule_GetPointer(capsule, "arrow_schema"));
}

static PyObject *export_schema(const struct type *type)
{
    struct ArrowSchema *schema = malloc(sizeof *schema);
    if (!schema)
        return PyErr_NoMemory();
    *schema = (struct ArrowSchema){.format = type->format,
                                   .name = "",
                                   .metadata = type->metadata,
                                   .flags = ARROW_FLAG_NULLABLE,
                                   .release = release_schema};
    PyObject *capsule = PyCapsule_New(schema, "arrow_schema", destroy_schema);
    if (!capsule)
        free(schema);
    return capsule;
}

/* ---- The data ----------------------------------------------------------------------------- */

/* An export shares the ids, or owns its text. The first buffer, of nulls, is absent. */
struct export_data {
    const void *buffers[3];
    struct id_block *block;
    _Alignas(max_align_t) char offsets_and_text[];
};

static void release_data(struct ArrowArray *array)
{
    struct export_data *data = array->private_data;
    release_block(data->block);
    free(data);
    array->release = NULL;
}

static void free_array(struct ArrowArray *array)
{
    if (array->release)
        array->release(array);
    free(array);
}

static void destroy_array(PyObject *capsule)
{
    free_array(PyCapsule_GetPointer(capsule, "arrow_array"));
}

static void write_text(struct export_data *data, const struct array *array, size_t offset_size)
{
    size_t count = (size_t)array->count;
    void *offsets = data->offsets_and_text;
    char *text = data->offsets_and_text + (count + 1) * offset_size;
    for (size_t i = 0; i <= count; i++) {
        if (offset_size == sizeof(int32_t))
            ((int32_t *)offsets)[i] = (int32_t)(i * TEXT_LENGTH);
        else
            ((int64_t *)offsets)[i] = (int64_t)(i * TEXT_LENGTH);
    }
    for (size_t i = 0; i < count; i++) /* each overwrites the NUL of the one before */
        uuidkit_format(text + i * TEXT_LENGTH, &array->block->ids[i]);
    data->buffers[1] = offsets;
    data->buffers[2] = text;
}

static PyObject *export_array(const struct array *array, size_t offset_size)
{
    if (offset_size == sizeof(int32_t) && array->count > INT32_MAX / TEXT_LENGTH)
        return PyErr_Format(PyExc_OverflowError,
                            "%zd ids are too many for Arrow's string; request large_string",
                            array->count);
    size_t text_size = 0;
    if (offset_size &&
        (__builtin_mul_overflow(array->count + 1, offset_size + TEXT_LENGTH, &text_size) ||
         text_size > PY_SSIZE_T_MAX))
        return PyErr_NoMemory();
    struct export_data *data = malloc(sizeof *data + text_size);
    struct ArrowArray *exported = data ? malloc(sizeof *exported) : NULL;
    if (!exported) {
        free(data);
        return PyErr_NoMemory();
    }
    *data = (struct export_data){0};
    if (offset_size) {
        FOR_BATCH(array->count, write_text(data, array, offset_size));
    } else {
        atomic_fetch_add(&array->block->owners, 1);
        data->block = array->block;
        data->buffers[1] = array->block->ids;
    }
    *exported = (struct ArrowArray){.length = array->count,
                                    .n_buffers = offset_size ? 3 : 2,
                                    .buffers = data->buffers,
                                    .release = release_data,
                                    .private_data = data};
    PyObject *capsule = PyCapsule_New(exported, "arrow_array", destroy_array);
    if (!capsule)
        free_array(exported);
    return capsule;
}

PyObject *export_to_arrow(PyObject *self, PyObject *arguments, PyObject *keywords)
{
    static char *names[] = {"requested_schema", NULL};
    PyObject *request = Py_None;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "|O:__arrow_c_array__", names, &request))
        return NULL;
    const struct type *type = choose_type(request);
    PyObject *schema = type ? export_schema(type) : NULL;
    return schema
               ? Py_BuildValue("NN", schema, export_array((struct array *)self, type->offset_size))
               : NULL;
}

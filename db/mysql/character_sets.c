#include "character_sets.h"

#include <string.h>
#include <strings.h>

/* What says that an argument is text, other than its bytes. */
typedef enum { EVIDENCE_NONE, EVIDENCE_WEAK, EVIDENCE_STRONG } text_evidence;

#ifdef MARIADB_BASE_VERSION

bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments)
{
    (void)function, (void)udf, (void)arguments;
    return true;
}

/* The attribute is the argument's own SQL. */
static bool starts_with(const UDF_ARGS *arguments, unsigned index, const char *prefix)
{
    return arguments->attribute_lengths[index] >= strlen(prefix) &&
           strncasecmp(arguments->attributes[index], prefix, strlen(prefix)) == 0;
}

static text_evidence evidence_of_text(UDF_ARGS *arguments, unsigned index, bool is_doubtful)
{
    static const char *const makes_bytes[] = {"x'",     "0x",       "_binary", "binary ",
                                              "unhex(", "uuidkit_", "(select "};
    for (size_t i = 0; i < sizeof makes_bytes / sizeof *makes_bytes; i++)
        if (starts_with(arguments, index, makes_bytes[i]))
            return EVIDENCE_NONE;
    if (starts_with(arguments, index, "'") || starts_with(arguments, index, "\""))
        return EVIDENCE_STRONG;
    return is_doubtful ? EVIDENCE_WEAK : EVIDENCE_NONE;
}

#else

/* Two of MySQL's component services. Their layout is fixed for good, but their headers are C++ and
 * come with the server's source only. Each call returns 0 for success. */
typedef struct registry {
    int (*acquire)(const char *name, const void **service);
    void (*acquire_related)(void);
    int (*release)(const void *service);
} registry_service;

typedef struct {
    int (*argument_get)(UDF_ARGS *arguments, const char *property, unsigned index, void **value);
    void (*result_get)(void);
    int (*argument_set)(UDF_ARGS *arguments, const char *property, unsigned index, void *value);
    int (*result_set)(UDF_INIT *udf, const char *property, void *value);
} metadata_service;

/* Returns NULL if it fails. The registry takes a lock. */
static const metadata_service *acquire_metadata(void)
{
    const registry_service *registry = server.acquire_registry();
    const void *service;
    bool failed = registry->acquire("mysql_udf_metadata", &service) != 0;
    server.release_registry(registry);
    return failed ? NULL : service;
}

static void release_metadata(const metadata_service *metadata)
{
    const registry_service *registry = server.acquire_registry();
    registry->release(metadata);
    server.release_registry(registry);
}

static bool has_character_set(const metadata_service *metadata, UDF_ARGS *arguments, unsigned index,
                              const char *prefix)
{
    void *name;
    return metadata->argument_get(arguments, "charset", index, &name) == 0 &&
           strncmp(name, prefix, strlen(prefix)) == 0;
}

static bool ask_for_utf8(const metadata_service *metadata, UDF_ARGS *arguments, unsigned index)
{
    return arguments->arg_type[index] != STRING_RESULT ||
           has_character_set(metadata, arguments, index, "binary") ||
           has_character_set(metadata, arguments, index, "utf8") ||
           metadata->argument_set(arguments, "charset", index, "utf8mb4") == 0;
}

bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments)
{
    /* A generator in a trigger should not pay for the lock. */
    if (function->returns == SQL_RETURNS_NEW_ID)
        return true;

    const metadata_service *metadata = acquire_metadata();
    if (!metadata)
        return false;
    bool done =
        function->returns != SQL_RETURNS_TEXT || metadata->result_set(udf, "charset", "ascii") == 0;
    for (unsigned i = 0; done && i < arguments->arg_count; i++)
        if (function->parameters[i] == SQL_PARAMETER_NAME)
            done = ask_for_utf8(metadata, arguments, i);
    release_metadata(metadata);
    return done;
}

static text_evidence evidence_of_text(UDF_ARGS *arguments, unsigned index, bool is_doubtful)
{
    (void)is_doubtful;
    const metadata_service *metadata = acquire_metadata();
    if (!metadata)
        return EVIDENCE_NONE;
    bool is_text = !has_character_set(metadata, arguments, index, "binary");
    release_metadata(metadata);
    return is_text ? EVIDENCE_STRONG : EVIDENCE_NONE;
}

#endif

/* Tells whether the bytes are printable ASCII or, if that is allowed, have the form of UTF-8. */
static bool is_printable(const uuidkit_id *id, bool allows_utf8)
{
    int due = 0; /* continuation bytes */
    for (size_t i = 0; i < sizeof *id; i++) {
        uint8_t byte = id->bytes[i];
        bool continues = (byte & 0xc0) == 0x80;
        if (byte < ' ' || (byte > '~' && !allows_utf8) || continues != (due > 0))
            return false;
        due = continues ? due - 1 : (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
    }
    return due == 0;
}

/* No RFC id is printable ASCII, for its variant, and no SeqUUID is printable at all, for its month.
 * But one in 250,000 random strings of bytes is UTF-8, so that takes strong evidence. */
bool is_text_not_id(UDF_ARGS *arguments, unsigned index, sql_parameter parameter, bool is_doubtful)
{
    const uuidkit_id *id = (const uuidkit_id *)arguments->args[index];
    bool allows_utf8 = parameter != SQL_PARAMETER_ID && uuidkit_kind_of(id) == UUIDKIT_KIND_OTHER;
    return is_printable(id, allows_utf8) &&
           evidence_of_text(arguments, index, is_doubtful) >=
               (is_printable(id, false) ? EVIDENCE_WEAK : EVIDENCE_STRONG);
}

#include "server.h"

#ifdef MARIADB_BASE_VERSION

bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments)
{
    (void)function, (void)udf, (void)arguments;
    return true;
}

bool is_plain_text(UDF_ARGS *arguments, unsigned index)
{
    (void)arguments, (void)index;
    return false;
}

#else

#include <string.h>

/* Two of MySQL's component services. Their layout is fixed for good, but their headers are C++ and
 * come with the server's source only. Each call returns 0 for success. */
typedef struct {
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

const registry_service *registry_acquire(void) __asm__("_Z29mysql_plugin_registry_acquirev");
int registry_release(const registry_service *registry) __asm__(
    "_Z29mysql_plugin_registry_releasePK16s_mysql_registry");

/* Returns NULL if it fails. The registry takes a lock. */
static const metadata_service *acquire_metadata(void)
{
    const registry_service *registry = registry_acquire();
    const void *service;
    bool failed = registry->acquire("mysql_udf_metadata", &service) != 0;
    registry_release(registry);
    return failed ? NULL : service;
}

static void release_metadata(const metadata_service *metadata)
{
    const registry_service *registry = registry_acquire();
    registry->release(metadata);
    registry_release(registry);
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

bool is_plain_text(UDF_ARGS *arguments, unsigned index)
{
    for (size_t i = 0; i < arguments->lengths[index]; i++)
        if (arguments->args[index][i] < ' ' || arguments->args[index][i] > '~')
            return false;

    const metadata_service *metadata = acquire_metadata();
    if (!metadata)
        return false;
    bool is_text = !has_character_set(metadata, arguments, index, "binary");
    release_metadata(metadata);
    return is_text;
}

#endif

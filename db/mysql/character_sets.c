#include "server.h"

#ifdef MARIADB_BASE_VERSION

bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments)
{
    (void)function, (void)udf, (void)arguments;
    return true;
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

static bool ask_for_utf8(const metadata_service *metadata, UDF_ARGS *arguments, unsigned index)
{
    void *character_set;
    if (arguments->arg_type[index] != STRING_RESULT)
        return true;
    if (metadata->argument_get(arguments, "charset", index, &character_set) != 0)
        return false;
    if (strcmp(character_set, "binary") == 0 || strncmp(character_set, "utf8", 4) == 0)
        return true;
    return metadata->argument_set(arguments, "charset", index, "utf8mb4") == 0;
}

bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments)
{
    /* The registry takes a lock, which a generator in a trigger should not pay for. */
    if (function->returns == SQL_RETURNS_NEW_ID)
        return true;

    const registry_service *registry = registry_acquire();
    const void *service;
    bool done = registry->acquire("mysql_udf_metadata", &service) == 0;
    if (done) {
        const metadata_service *metadata = service;
        if (function->returns == SQL_RETURNS_TEXT)
            done = metadata->result_set(udf, "charset", "ascii") == 0;
        for (unsigned i = 0; done && i < arguments->arg_count; i++)
            if (function->parameters[i] == SQL_PARAMETER_NAME)
                done = ask_for_utf8(metadata, arguments, i);
        registry->release(service);
    }
    registry_release(registry);
    return done;
}

#endif

#include "server.h"

#include <dlfcn.h>
#include <string.h>

struct server server;

/* MySQL gives its calls C++ linkage. */
#ifdef MARIADB_BASE_VERSION
#define SYMBOL(mariadb, mysql) mariadb
#else
#define SYMBOL(mariadb, mysql) mysql
#endif

#if __SIZEOF_SIZE_T__ == 8
#define SIZE_T "m"
#else
#define SIZE_T "j"
#endif

/* An entry of the server's Com_xxx status variables. */
typedef struct {
    const char *name;
    size_t offset; /* of its counter, in an array that is indexed by command */
    int type_and_scope[IS_MARIADB ? 1 : 2];
} status_variable;

static const char *missing;

static void note_missing(const char *name)
{
    if (!missing)
        missing = name;
}

static void *find(const char *symbol)
{
    void *address = dlsym(RTLD_DEFAULT, symbol);
    if (!address)
        note_missing(symbol);
    return address;
}

static size_t counter_offset(const status_variable *variables, const char *name)
{
    for (; variables->name; variables++)
        if (strcmp(variables->name, name) == 0)
            return variables->offset;
    note_missing(name);
    return 0;
}

static int command_number(const status_variable *variables, const char *name)
{
    size_t first = counter_offset(variables, "select");
    return (int)((counter_offset(variables, name) - first) / sizeof(long));
}

/* For NULL, returns the number after the last, which stands for no log. */
static int format_number(const char *const *names, const char *name)
{
    int number = 0;
    while (names[number] && !(name && strcmp(names[number], name) == 0))
        number++;
    if (name && !names[number])
        note_missing(name);
    return number;
}

static const sys_var *variable(const char *name)
{
#ifdef MARIADB_BASE_VERSION
    const sys_var *found = server.find_variable(server.session(), name, strlen(name), true);
#else
    const sys_var *found = server.find_variable(name, strlen(name));
#endif
    if (!found)
        note_missing(name);
    return found;
}

static void bind_for_generators(void)
{
    server.session = find(SYMBOL("_current_thd", "_Z19thd_get_current_thdv"));
    server.is_replica = find(SYMBOL("thd_is_slave", "_Z16thd_slave_threadPK3THD"));
    server.binlog_format = find(SYMBOL("thd_binlog_format", "_Z17thd_binlog_formatPK3THD"));
    server.command = find("thd_sql_command");
    server.has_binlog = find("opt_bin_log");
    server.find_variable =
        find(SYMBOL("_Z12find_sys_varP3THDPKc" SIZE_T "b", "_Z19intern_find_sys_varPKc" SIZE_T));
    server.session_value =
        find(SYMBOL("_ZNK7sys_var9value_ptrEP3THD13enum_var_typePK25st_mysql_const_lex_string",
                    "_ZN7sys_var15session_var_ptrEP3THD"));
#ifdef MARIADB_BASE_VERSION
    server.row_number = find("thd_get_error_row");
    server.query_id = find("thd_query_id");
    server.query_text = find("thd_query_string");
    server.build_uuid_short = find("_ZN22Create_func_uuid_short14create_builderEP3THD");
    server.uuid_short_builder = find("_ZN22Create_func_uuid_short11s_singletonE");
#endif
    const char *const *formats = find("binlog_format_names");
    const status_variable *commands = find("com_status_vars");
    if (missing)
        return;

    server.formats.mixed = format_number(formats, "MIXED");
    server.formats.statement = format_number(formats, "STATEMENT");
    server.formats.off = format_number(formats, NULL);
    server.commands.select = command_number(commands, "select");
    server.commands.set = command_number(commands, "set_option");
    server.commands.insert_select = command_number(commands, "insert_select");
    server.commands.update = command_number(commands, "update");
    server.commands.alter_table = command_number(commands, "alter_table");
    server.commands.create_view = command_number(commands, "create_view");
    server.commands.create_index = command_number(commands, "create_index");
    server.commands.drop_index = command_number(commands, "drop_index");
    server.commands.optimize = command_number(commands, "optimize");
    server.commands.repair = command_number(commands, "repair");
    server.sql_log_bin_variable = variable("sql_log_bin");
    server.binlog_format_variable = variable("binlog_format");
}

/* Without these, a statement fails where it need not, or its replica stops; no id is wrong. */
static void bind_callers(void)
{
    static const char *const symbols[SERVER_CALLERS] = {
#ifdef MARIADB_BASE_VERSION
        "_ZN18Item_default_value7val_strEP6String",
        "_ZN18Item_default_value10str_resultEP6String",
        "_ZN18Item_default_value10val_nativeEP3THDP6Native",
        "_ZN18Item_default_value13save_in_fieldEP5Fieldb",
        "_ZN18Item_default_value20save_in_result_fieldEb",
#else
        "_ZN11udf_handler14call_init_funcEv",
#endif
    };
    for (size_t i = 0; i < SERVER_CALLERS && symbols[i]; i++)
        server.callers[i] = dlsym(RTLD_DEFAULT, symbols[i]);
}

__attribute__((constructor)) static void bind_server(void)
{
    server.raise = find(SYMBOL("my_printf_error", "_Z15my_printf_errorjPKciz"));
#ifndef MARIADB_BASE_VERSION
    server.acquire_registry = find("_Z29mysql_plugin_registry_acquirev");
    server.release_registry = find("_Z29mysql_plugin_registry_releasePK16s_mysql_registry");
#endif
    server.lacks = missing;
    bind_for_generators();
    server.generators_lack = missing;
    bind_callers();
}

/* What we use of MySQL and MariaDB. They share the interface for loadable functions, but it can
 * neither raise an error nor ask about replication, so we bind some of the server's own symbols. */
#ifndef UUIDKIT_DB_MYSQL_SERVER_H
#define UUIDKIT_DB_MYSQL_SERVER_H

#include <mysql.h>
#include <mysqld_error.h>

#include "functions.h"

#ifdef MARIADB_BASE_VERSION
enum { IS_MARIADB = true };
#define SERVER_NAME "MariaDB"
#else
enum { IS_MARIADB = false };
#define SERVER_NAME "MySQL"
#endif

typedef struct THD THD;         /* a session */
typedef struct sys_var sys_var; /* a system variable */

enum { SERVER_CALLERS = 5 };

/* Filled in when the extension is loaded. Linking to these would leave it to the loader to refuse a
 * server that lacks one, in words that name neither the cause nor the remedy. */
extern struct server {
    /* The first thing that this server lacks for any call, or for making new ids; else NULL. */
    const char *lacks, *generators_lack;

    void (*raise)(unsigned code, const char *format, unsigned long flags, ...);
    THD *(*session)(void);
    bool (*is_replica)(const THD *session);
    int (*binlog_format)(const THD *session);
    int (*command)(const THD *session);
    const bool *has_binlog;
    const sys_var *sql_log_bin_variable, *binlog_format_variable;

    /* The server's numbers, which are in no installed header. */
    struct {
        int mixed, statement, off;
    } formats;
    struct {
        int select, set, insert_select, update;
        int alter_table, create_view, create_index, drop_index, optimize, repair;
    } commands;

#ifdef MARIADB_BASE_VERSION
    const sys_var *(*find_variable)(THD *session, const char *name, size_t length, bool quietly);
    const void *(*session_value)(const sys_var *variable, THD *session, int scope, void *base);
    unsigned long (*row_number)(const THD *session);
    uint64_t (*query_id)(const THD *session);
    char *const *(*query_text)(THD *session); /* the text comes first in its struct */
    void *(*build_uuid_short)(void *builder, THD *session);
    void *uuid_short_builder;
#else
    const sys_var *(*find_variable)(const char *name, size_t length);
    const void *(*session_value)(const sys_var *variable, THD *session);
    const struct registry *(*acquire_registry)(void);
    int (*release_registry)(const struct registry *registry);
#endif

    /* Functions that are only looked for among our callers, and may be NULL: in MariaDB those that
     * evaluate DEFAULT(column), and in MySQL the one that sets up a loadable function. */
    void *callers[SERVER_CALLERS];
} server;

#endif

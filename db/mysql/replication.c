/* A replica that runs a logged statement again makes other ids than its source did. The ROW and
 * MIXED formats log rows instead, but STATEMENT only warns, and ALTER TABLE does not even that. */
#include "server.h"

/* From each server's enum_binlog_format and enum_sql_command, which are in no installed header. */
enum { BINLOG_STATEMENT = 1, BINLOG_OFF = 3 };
enum {
    COMMAND_SELECT = 0,
    COMMAND_CREATE_INDEX = 2,
    COMMAND_ALTER_TABLE = 3,
    COMMAND_DROP_INDEX = 10,
    COMMAND_SET = 31,
    COMMAND_REPAIR = 39,
    COMMAND_OPTIMIZE = 45,
    MYSQL_COMMANDS_WITHOUT_ROWS = 100 /* and above; CREATE VIEW is 102 in version 9.6 */
};

/* Tells whether the server will drop the result. MariaDB tries each default before any change to a
 * table's structure, and MySQL tries a call inside another when it works out a view's columns. */
static bool is_trial(const THD *session, int command)
{
#ifdef MARIADB_BASE_VERSION
    if (command == COMMAND_ALTER_TABLE)
        return thd_get_error_row(session) == 0; /* it has not begun to copy rows */
    return command == COMMAND_CREATE_INDEX || command == COMMAND_DROP_INDEX ||
           command == COMMAND_REPAIR || command == COMMAND_OPTIMIZE;
#else
    (void)session;
    return command >= MYSQL_COMMANDS_WITHOUT_ROWS;
#endif
}

const char *replication_hazard(void)
{
    const THD *session = thd_current();
    bool is_replica = thd_is_replica(session);
    int format = thd_binlog_format(session);
    if (format == BINLOG_OFF && !is_replica)
        return NULL;
    int command = thd_sql_command(session);
    if (is_trial(session, command))
        return NULL;

    /* Inside a trigger or stored function the source reports its log as off, so that case is
     * caught here, where stopping is better than drifting. */
    if (is_replica)
        return "this replica would make other ids than its source did; set binlog_format to ROW or "
               "MIXED on the source";
    if (command == COMMAND_ALTER_TABLE)
        return "a replica would make other ids in ALTER TABLE; add the column, fill it with "
               "UPDATE, then set its default";
    if (format == BINLOG_STATEMENT && command != COMMAND_SELECT && command != COMMAND_SET)
        return "a replica would make other ids under binlog_format=STATEMENT; use ROW or MIXED, or "
               "SET a variable to the id first";
    return NULL;
}

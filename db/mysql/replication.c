/* A replica that runs a logged statement again makes other ids than its source did. The ROW and
 * MIXED formats log rows instead, but STATEMENT only warns, and ALTER TABLE does not even that. */
#include "server.h"

/* From each server's enum_binlog_format and enum_sql_command, which are in no installed header. */
enum { BINLOG_STATEMENT = 1, BINLOG_OFF = 3 };
enum { COMMAND_SELECT = 0, COMMAND_ALTER_TABLE = 3, COMMAND_SET = 31 };

const char *replication_hazard(void)
{
    const THD *session = thd_current();

    /* Inside a trigger or stored function the source reports its log as off, so that case is
     * caught here, where stopping is better than drifting. */
    if (thd_is_replica(session))
        return "this replica would make other ids than its source did; set binlog_format to ROW or "
               "MIXED on the source";

    int format = thd_binlog_format(session);
    if (format == BINLOG_OFF)
        return NULL;
    int command = thd_sql_command(session);
    if (command == COMMAND_ALTER_TABLE)
        return "a replica would make other ids in ALTER TABLE; add the column, fill it with "
               "UPDATE, "
               "then set its default";
    if (format == BINLOG_STATEMENT && command != COMMAND_SELECT && command != COMMAND_SET)
        return "a replica would make other ids under binlog_format=STATEMENT; use ROW or MIXED, or "
               "SET a variable to the id first";
    return NULL;
}

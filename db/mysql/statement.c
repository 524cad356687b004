/* A replica that runs a logged statement again makes other ids than its source did. The ROW and
 * MIXED formats log rows instead, but STATEMENT only warns, and ALTER TABLE does not even that. */
#include "statement.h"

#include <ctype.h>
#include <string.h>
#include <unwind.h>

/* A frame costs a fraction of a microsecond, and the callers that we look for are near. */
typedef struct {
    int frames_left;
    bool found;
} search;

static _Unwind_Reason_Code check_frame(struct _Unwind_Context *frame, void *context)
{
    search *state = context;
    for (size_t i = 0; i < SERVER_CALLERS; i++)
        state->found |= _Unwind_GetRegionStart(frame) == (uintptr_t)server.callers[i];
    return state->found || --state->frames_left == 0 ? _URC_END_OF_STACK : _URC_NO_REASON;
}

/* Each server has one case that no call of its own reveals, and only the stack does. */
static bool has_known_caller(void)
{
    search state = {.frames_left = 14};
    _Unwind_Backtrace(check_frame, &state);
    return state.found;
}

#ifdef MARIADB_BASE_VERSION

static const void *session_value(THD *session, const sys_var *variable)
{
    return server.session_value(variable, session, 0, NULL);
}

static bool has_statement_format(THD *session)
{
    return strcmp(session_value(session, server.binlog_format_variable), "STATEMENT") == 0;
}

/* MariaDB tries each default before any change to a table's structure, and drops the result. */
static bool is_trial(const THD *session, int command)
{
    if (command == server.commands.alter_table)
        return server.row_number(session) == 0; /* it has not begun to copy rows */
    return command == server.commands.create_index || command == server.commands.drop_index ||
           command == server.commands.optimize || command == server.commands.repair;
}

/* "SET id = DEFAULT" runs as DEFAULT(id) does, but can only mean the table that is written. Tells
 * whether the statement has that as a value, and no DEFAULT(column). */
static bool has_only_bare_defaults(THD *session)
{
    const char *start = *server.query_text(session);
    bool found = false;
    for (const char *word = start; word && (word = strcasestr(word, "default")); word++) {
        const char *before = word, *end = word + strlen("default");
        if (end[strspn(end, " \t\r\n")] == '(')
            return false;
        while (before > start && isspace((unsigned char)before[-1]))
            before--;
        found |=
            before > start && strchr("=(,", before[-1]) && (!*end || strchr(" \t\r\n,);", *end));
    }
    return found;
}

/* MIXED logs rows for the defaults of the tables that a statement writes, but overlooks DEFAULT(id)
 * of a table that it reads. One call of any other kind shows that the statement is logged as rows.
 */
static bool is_overlooked_default(THD *session)
{
    static _Thread_local uint64_t cleared_query;
    uint64_t query = server.query_id(session);
    if (query != cleared_query && has_known_caller() && !has_only_bare_defaults(session))
        return true;
    cleared_query = query;
    return false;
}

/* The builder of UUID_SHORT() sets the flags as it makes an item, which the statement frees. */
void mark_statement_volatile(void)
{
    server.build_uuid_short(server.uuid_short_builder, server.session());
}

bool is_preview(void)
{
    return false;
}

#else

static const void *session_value(THD *session, const sys_var *variable)
{
    return server.session_value(variable, session);
}

static bool has_statement_format(THD *session)
{
    const unsigned long *format = session_value(session, server.binlog_format_variable);
    return *format == (unsigned long)server.formats.statement;
}

/* MySQL tries a call inside another when it works out a view's columns, and drops the result. */
static bool is_trial(const THD *session, int command)
{
    (void)session;
    return command == server.commands.create_view;
}

static bool is_overlooked_default(THD *session)
{
    (void)session;
    return false; /* it allows no loadable function in a default */
}

void mark_statement_volatile(void)
{
}

/* An unbound parameter looks just like empty text. */
bool is_preview(void)
{
    return has_known_caller();
}

#endif

/* While it logs a statement, a server turns the log off for the triggers and stored functions that
 * the statement runs. The session's own settings still tell. */
static bool is_inside_logged_statement(THD *session)
{
    return *server.has_binlog &&
           *(const bool *)session_value(session, server.sql_log_bin_variable) &&
           has_statement_format(session);
}

hazard replication_hazard(void)
{
    THD *session = server.session();
    bool is_replica = server.is_replica(session);
    int format = server.binlog_format(session);
    if (format == server.formats.off && !is_replica && !is_inside_logged_statement(session))
        return HAZARD_NONE;
    int command = server.command(session);
    if (is_trial(session, command))
        return HAZARD_NONE;

    /* The source had another release or other triggers. Stopping is better than drifting. */
    if (is_replica)
        return HAZARD_REPLICA;
    if (command == server.commands.alter_table)
        return HAZARD_ALTER_TABLE;
    bool writes = command != server.commands.select && command != server.commands.set;
    if (format == server.formats.off || (format == server.formats.statement && writes))
        return HAZARD_STATEMENT_FORMAT;
    if (format == server.formats.mixed && writes && is_overlooked_default(session))
        return HAZARD_OTHER_DEFAULT;
    return HAZARD_NONE;
}

/* A server sets a function up for each run of a statement. The exception is a MariaDB column's
 * default, which is set up under no command, once for every session that will use the table. */
hazard hazard_of_statement(void)
{
    int command = server.command(server.session());
    bool is_bulk = command == server.commands.select || command == server.commands.insert_select ||
                   command == server.commands.update;
    return !IS_MARIADB || is_bulk ? replication_hazard() : HAZARD_UNKNOWN;
}

const char *hazard_message(hazard cause)
{
    static const char *const messages[] = {
        [HAZARD_REPLICA] = "this replica would make other ids than its source did; set "
                           "binlog_format to ROW or MIXED on the source",
        [HAZARD_ALTER_TABLE] = "a replica would make other ids in ALTER TABLE; add the column, "
                               "fill it with UPDATE, then set its default",
        [HAZARD_STATEMENT_FORMAT] = "a replica would make other ids under binlog_format=STATEMENT; "
                                    "use ROW or MIXED, or SET a variable to the id first",
        [HAZARD_OTHER_DEFAULT] = "a replica could make other ids from DEFAULT(column) under "
                                 "binlog_format=MIXED; call the function by its name",
    };
    return messages[cause];
}

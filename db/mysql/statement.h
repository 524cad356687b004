/* What a generator must know of, or tell, the statement that calls it. */
#ifndef UUIDKIT_DB_MYSQL_STATEMENT_H
#define UUIDKIT_DB_MYSQL_STATEMENT_H

#include "server.h"

typedef enum {
    HAZARD_NONE,
    HAZARD_UNKNOWN, /* until the call */
    HAZARD_REPLICA,
    HAZARD_ALTER_TABLE,
    HAZARD_STATEMENT_FORMAT,
    HAZARD_OTHER_DEFAULT
} hazard;

/* Returns why a new id would differ between this server and its source or replicas. */
hazard replication_hazard(void);

/* The same, at set-up, for all of the calls that follow. Asking at each is a sixth of a v7's time.
 */
hazard hazard_of_statement(void);

const char *hazard_message(hazard cause);

/* Has MariaDB treat the statement as one that calls UUID(): it neither caches the subquery nor
 * merges the view that holds the call. MySQL needs no telling. */
void mark_statement_volatile(void);

/* Tells whether MySQL makes this call only to show its result to the set-up of an outer loadable
 * function. It does so before a prepared statement's parameters are bound, and calls again later.
 */
bool is_preview(void);

#endif

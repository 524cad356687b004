/* What we use of MySQL and MariaDB. They share the interface for loadable functions, but it can
 * neither raise an error nor ask about replication; both export those calls for their plugins. */
#ifndef UUIDKIT_DB_MYSQL_SERVER_H
#define UUIDKIT_DB_MYSQL_SERVER_H

#include <mysql.h>
#include <mysqld_error.h>

#include "functions.h"

typedef struct THD THD; /* a session */

int thd_sql_command(const THD *session);

#ifdef MARIADB_BASE_VERSION
enum { IS_MARIADB = true };
void my_printf_error(unsigned code, const char *format, unsigned long flags, ...);
THD *thd_current(void) __asm__("_current_thd");
int thd_binlog_format(const THD *session);
bool thd_is_replica(const THD *session) __asm__("thd_is_slave");
unsigned long thd_get_error_row(const THD *session);
#else /* MySQL gives them C++ linkage. */
enum { IS_MARIADB = false };
void my_printf_error(unsigned code, const char *format, int flags,
                     ...) __asm__("_Z15my_printf_errorjPKciz");
THD *thd_current(void) __asm__("_Z19thd_get_current_thdv");
int thd_binlog_format(const THD *session) __asm__("_Z17thd_binlog_formatPK3THD");
int thd_is_replica(const THD *session) __asm__("_Z16thd_slave_threadPK3THD");
#endif

/* Returns why a new id would differ between this server and its source or replicas, or NULL. */
const char *replication_hazard(void);

/* Has the server pass names in UTF-8 and label text results as text. MariaDB cannot. */
bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments);

/* Tells whether a string is printable ASCII in a character set other than binary. Both are needed:
 * some drivers send bytes as text, and some ids are printable. MariaDB cannot tell. */
bool is_plain_text(UDF_ARGS *arguments, unsigned index);

#endif

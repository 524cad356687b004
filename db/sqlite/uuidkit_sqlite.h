/* uuidkit's SQL functions, for a program that has SQLite compiled in.
 * SPDX-License-Identifier: MIT */
#ifndef UUIDKIT_SQLITE_H
#define UUIDKIT_SQLITE_H

#include <sqlite3.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Adds the functions to a connection, and returns an SQLite result code. Pass it to
 * sqlite3_auto_extension, or call it with NULL for `error` and `api`. */
int sqlite3_uuidkit_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif

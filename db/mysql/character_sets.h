/* A loadable function gets text and bytes alike, as strings. Only MySQL says which is which. */
#ifndef UUIDKIT_DB_MYSQL_CHARACTER_SETS_H
#define UUIDKIT_DB_MYSQL_CHARACTER_SETS_H

#include "server.h"

/* Has the server pass names in UTF-8 and label text results as text. MariaDB cannot. */
bool set_character_sets(const sql_function *function, UDF_INIT *udf, UDF_ARGS *arguments);

/* Tells whether an argument of 16 bytes is text, and so no id. It must both read as text and not be
 * typed as binary: some drivers send bytes as text, and some ids are printable. MariaDB gives no
 * type, so there `is_doubtful` says whether its declaration leaves room for text. */
bool is_text_not_id(UDF_ARGS *arguments, unsigned index, sql_parameter parameter, bool is_doubtful);

#endif

/* Replaces a file in one step, unless something else writes to it meanwhile. There is one
 * replacement at a time. A failure exits with a message, and leaves the file as it was. */
#ifndef CLI_STAMP_REPLACE_H
#define CLI_STAMP_REPLACE_H

#include <stdbool.h>
#include <stddef.h>

/* The path is that of an ordinary file, or of nothing. `is_source` says that the new contents will
 * be made from the old, which must not have been read yet. */
void replace_open(const char *path, bool exists, bool is_source);
void replace_write(const void *bytes, size_t length);
void replace_commit(void);
void replace_close(void);

#endif

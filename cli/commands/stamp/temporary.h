/* The one temporary file. It is removed at exit, and at a fatal signal. */
#ifndef CLI_STAMP_TEMPORARY_H
#define CLI_STAMP_TEMPORARY_H

#include <sys/types.h>

/* Returns its descriptor, or -1 with errno set. */
int temporary_create(const char *folder, mode_t mode);

/* Returns its path, after giving it one if it had none, or NULL with errno set. */
const char *temporary_path(void);

/* Removes whatever has that path now. The descriptor stays open. */
void temporary_remove(void);

/* Leaves whatever has that path for good. */
void temporary_keep(void);

#endif

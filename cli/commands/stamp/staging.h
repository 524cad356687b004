/* Holds bytes back until they are complete, then publishes them: a file is replaced in one step,
 * and a pipe or a device gets them all. There is one staging at a time, since signals must find it.
 * A failure exits with a message and leaves nothing behind. */
#ifndef CLI_STAMP_STAGING_H
#define CLI_STAMP_STAGING_H

#include <stdbool.h>
#include <stddef.h>

/* "-" is standard output. `is_source` says that the file is about to be read, too. */
void staging_open(const char *path, bool is_source);
void staging_write(const void *bytes, size_t length);

/* Fails if something else has changed the file since staging_open. */
void staging_publish(void);

/* Throws away what was not published. */
void staging_close(void);

#endif

/* The bytes of a file, as a stream. */
#ifndef CLI_FILE_H
#define CLI_FILE_H

#include "io/stream.h"

/* Returns the path, or "(standard input)" for "-". */
const char *file_name(const char *path);

/* Opens a file, or standard input for "-". On failure it reports why and returns NULL. */
stream *file_open(const char *path);

/* If the stream is a file that has proved large, stores its next block as prefetch_next does, and
 * its length, which is 0 at the end. From then on it must be read in no other way. Returns false
 * otherwise. */
bool file_lend(stream *bytes, char **block, size_t *length);

#endif

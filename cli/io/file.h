/* The bytes of a file, as a stream. */
#ifndef CLI_FILE_H
#define CLI_FILE_H

#include "io/stream.h"

/* Returns the path, or "(standard input)" for "-". */
const char *file_name(const char *path);

/* Opens a file, or standard input for "-". On failure it reports why and returns NULL. */
stream *file_open(const char *path);

#endif

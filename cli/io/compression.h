/* Unpacks a stream of gzip, zstd, xz or bzip2, whatever its file is called. */
#ifndef CLI_COMPRESSION_H
#define CLI_COMPRESSION_H

#include "io/stream.h"

bool is_compressed(stream *bytes);

/* Returns the unpacked stream, and stores the name of the format, such as "gzip". For a stream that
 * is not compressed, it returns that stream and stores NULL. */
stream *decompress(const char **format_name, stream *packed);

#endif

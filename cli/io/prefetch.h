/* Reads a large file in a second thread. The kernel's copy of it takes as long as finding the ids,
 * so the two are best done at once. Mapping the file would be simpler, but would crash when a log
 * is truncated. */
#ifndef CLI_PREFETCH_H
#define CLI_PREFETCH_H

#include <sys/types.h>

/* Bytes before and after each block that are the caller's to use. */
enum { PREFETCH_MARGIN = 16 * 1024 };

typedef struct prefetch prefetch;

/* Returns NULL if no thread can be had. Until prefetch_stop, only it may read the descriptor. */
prefetch *prefetch_start(int descriptor);

/* As read(), but lends a block, which lasts until the second call after this one. It must not be
 * called after it has returned 0 or -1. */
ssize_t prefetch_next(prefetch *reader, char **block);

void prefetch_stop(prefetch *reader);

#endif

#include "io/prefetch.h"

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "io/descriptor.h"

enum { BLOCKS = 10, LENT_BLOCKS = 2, BLOCK_SIZE = 256 * 1024 };

struct prefetch {
    int descriptor;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    size_t filled, taken; /* blocks, since the start */
    bool stopping;
    struct block {
        ssize_t length;
        int error;
        char bytes[PREFETCH_MARGIN + BLOCK_SIZE + PREFETCH_MARGIN];
    } blocks[BLOCKS];
};

static void *fill_blocks(void *argument)
{
    prefetch *reader = argument;
    for (bool more = true; more;) {
        struct block *block = &reader->blocks[reader->filled % BLOCKS];
        block->length = read_some(reader->descriptor, block->bytes + PREFETCH_MARGIN, BLOCK_SIZE);
        block->error = errno;
        pthread_mutex_lock(&reader->lock);
        reader->filled++;
        pthread_cond_signal(&reader->changed);
        while (!reader->stopping && reader->filled - reader->taken >= BLOCKS - LENT_BLOCKS)
            pthread_cond_wait(&reader->changed, &reader->lock);
        more = !reader->stopping && block->length > 0;
        pthread_mutex_unlock(&reader->lock);
    }
    return NULL;
}

prefetch *prefetch_start(int descriptor)
{
    prefetch *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->descriptor = descriptor;
    reader->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    reader->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    if (pthread_create(&reader->thread, NULL, fill_blocks, reader) == 0)
        return reader;
    free(reader);
    return NULL;
}

ssize_t prefetch_next(prefetch *reader, char **block)
{
    pthread_mutex_lock(&reader->lock);
    while (reader->taken == reader->filled)
        pthread_cond_wait(&reader->changed, &reader->lock);
    struct block *next = &reader->blocks[reader->taken++ % BLOCKS];
    /* Waking the thread costs as much as a tenth of a block, so it is given several to fill. */
    if (reader->filled - reader->taken <= (BLOCKS - LENT_BLOCKS) / 2)
        pthread_cond_signal(&reader->changed);
    pthread_mutex_unlock(&reader->lock);
    *block = next->bytes + PREFETCH_MARGIN;
    errno = next->error;
    return next->length;
}

void prefetch_stop(prefetch *reader)
{
    pthread_mutex_lock(&reader->lock);
    reader->stopping = true;
    pthread_cond_signal(&reader->changed);
    pthread_mutex_unlock(&reader->lock);
    pthread_join(reader->thread, NULL);
    free(reader);
}

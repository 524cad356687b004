/* A bar on standard error, if that is a terminal, drawn once work has lasted half a second. Reading
 * a file shows one by itself. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

void progress_start(const char *label, uint64_t total);

/* It may read the clock, so call it for a batch, not for an id. */
void progress_update(uint64_t done);
void progress_end(void);

/* Wipes the bar, before something else is written to `descriptor`. */
void progress_make_way(int descriptor);

#endif

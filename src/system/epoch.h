/* Fork detection. The epoch is a number, never 0, that differs in a child from every value that its
 * ancestors saw, however the child was made. Nothing here locks, so it is safe after _Fork. */
#ifndef UUIDKIT_SYSTEM_EPOCH_H
#define UUIDKIT_SYSTEM_EPOCH_H

#include <stdatomic.h>
#include <stdint.h>

uint64_t uk_epoch(void);

/* Returns a word for a quick test: while it equals an epoch, that epoch is current. If it does not,
 * ask uk_epoch. */
const _Atomic uint64_t *uk_epoch_marker(void);

/* Starts a new epoch, as a fork would. */
void uk_end_epoch(void);

#endif

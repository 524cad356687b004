/* Fork detection. The epoch is a number, never 0 or all ones, that differs in a child from every
 * value that its ancestors saw, however the child was made. Nothing here locks, so it is safe after
 * _Fork. */
#ifndef UUIDKIT_SYSTEM_EPOCH_H
#define UUIDKIT_SYSTEM_EPOCH_H

#include <stdatomic.h>
#include <stdbool.h>

#include "kernel/compiler.h"

/* Arranges for the epoch to change in a child. Call it before uk_epoch, and again if the process
 * may have been saved and restored, which can undo it. Returns false if a child may go unnoticed.
 */
HIDDEN bool uk_renew_fork_guard(void);

HIDDEN uint64_t uk_epoch(void);

/* Returns a word for a quick test: while it equals an epoch, that epoch is current. If it does not,
 * ask uk_epoch. */
HIDDEN const _Atomic uint64_t *uk_epoch_marker(void);

/* Starts a new epoch, as a fork would. */
HIDDEN void uk_end_epoch(void);

#endif

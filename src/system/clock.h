/* The wall clock. It is read through libc, so that tools which fake the time work. */
#ifndef UUIDKIT_SYSTEM_CLOCK_H
#define UUIDKIT_SYSTEM_CLOCK_H

#include "kernel/compiler.h"
#include "uuidkit.h"

/* The coarse clock is several times cheaper, and moves in steps of at most 10 ms. */
enum clock_kind { FINE_CLOCK, COARSE_CLOCK };

HIDDEN bool uk_system_clock(uuidkit_instant *out, enum clock_kind kind);

#endif

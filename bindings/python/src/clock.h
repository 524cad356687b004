/* New ids by the system's clock, or by the one that a test has set. */
#ifndef UUIDKIT_PYTHON_CLOCK_H
#define UUIDKIT_PYTHON_CLOCK_H

#include "state.h"

static inline bool has_test_clock(const struct state *state)
{
    return atomic_load_explicit(&state->has_clock, memory_order_relaxed);
}

bool read_now(uuidkit_instant *out, struct state *state);

bool generate(uuidkit_id *out, Py_ssize_t count, struct state *state, const uuidkit_layout *layout);

/* Stores the time, or if need be 100 ns after the last that this stored for the same clock. */
bool read_unique_time(uuidkit_instant *out, struct state *state);

void free_generators(struct state *state);

#endif

/* Ids that follow from a given time. */
#ifndef UUIDKIT_CORE_DATED_H
#define UUIDKIT_CORE_DATED_H

#include "core/layout.h"

/* Writes each time, and the fixed bits, over the id with its index. One bad time fails them all. */
uuidkit_status uk_write_times(uuidkit_id *ids, struct timed_layout layout,
                              const uuidkit_instant *times, size_t count);

#endif

/* Passes matches to an audit in their order. Finding them and auditing them take about as long as
 * each other, so on large input a second thread does the latter. */
#ifndef CLI_FEEDER_H
#define CLI_FEEDER_H

#include "commands/stats/audit.h"

/* Returns room for SEARCH_BATCH matches. */
uuidkit_match *feeder_reserve(void);

/* Takes that many from the room. The audit must then be left alone until feeder_finish returns. */
void feeder_commit(audit *found, size_t count);

void feeder_finish(audit *found);

#endif

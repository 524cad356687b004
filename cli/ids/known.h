/* The ids that the user is looking for, by --id and --ids-from. */
#ifndef CLI_KNOWN_H
#define CLI_KNOWN_H

#include "ids/id_set.h"
#include "options/command.h"

/* Returns the set of `ids` and of those in the files, where it scans for `forms`, or NULL if there
 * are neither. It exits with EXIT_TROUBLE if any of them cannot be read. */
struct id_set *read_known_ids(const option_list *ids, const option_list *paths, unsigned forms);

#endif

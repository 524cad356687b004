/* The values that an option or an operand can take. Those that the library knows come from it. */
#ifndef CLI_CHOICES_H
#define CLI_CHOICES_H

#include "options/command.h"

/* For an option's `names`. */
name_list form_names, order_names, precision_names;

/* Each returns words that spaces separate, or NULL if there are none. The result lasts until the
 * next call. */
const char *option_choices(const option *entry);
const char *operand_choices(const command *subcommand);

/* Returns a phrase for messages, such as "v1, v6 or seq", with `last` as " or ". It lasts until the
 * next call but one. */
const char *kinds_phrase(uuidkit_kinds kinds, const char *last);

#endif

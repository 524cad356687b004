/* Answers the scripts in completions/, so that they hold no copy of the option tables. */
#ifndef CLI_COMPLETE_H
#define CLI_COMPLETE_H

#include "options/command.h"

/* Prints what could stand in place of the last of `words`. Each line is a word, perhaps with a tab
 * and its meaning; or the answer is ":files" alone. */
void print_completions(const command *const *commands, int count, char **words);

#endif

/* --help, made from the tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "options/command.h"

void print_overview(const command *const *commands);
void print_help(const command *subcommand);

#endif

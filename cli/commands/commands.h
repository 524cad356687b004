#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options/command.h"

/* Every subcommand, then NULL. */
extern const command *const subcommands[];

#endif

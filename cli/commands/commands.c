#include "commands/commands.h"

extern const command new_command, inspect_command, convert_command, check_command, grep_command,
    stats_command, range_command, stamp_command, odds_command;

const command *const subcommands[] = {
    &new_command,   &inspect_command, &convert_command, &check_command, &grep_command,
    &stats_command, &range_command,   &stamp_command,   &odds_command,  NULL};

/* Reads a command line into a subcommand's tables. */
#ifndef CLI_PARSER_H
#define CLI_PARSER_H

#include "options/command.h"

/* Stores the options in argv[1..], moves the operands to argv[0..] and returns their count. It
 * exits after --help or wrong usage. */
int parse_options(const command *subcommand, int argc, char **argv);

#endif

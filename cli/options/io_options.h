/* The options that set up io/. */
#ifndef CLI_IO_OPTIONS_H
#define CLI_IO_OPTIONS_H

#include "options/command.h"

extern const option input_options[]; /* --encoding */
extern const option color_options[]; /* --color */

/* Applies them. main calls it before any subcommand runs. */
void io_setup(void);

#endif

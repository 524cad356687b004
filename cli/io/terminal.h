/* Colour and the progress bar, which appear on a terminal only. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "options/command.h"

extern const option color_options[]; /* --color */

typedef enum {
    STYLE_RESET,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_MAGENTA,
    STYLE_CYAN
} text_style;

/* Checks --color. main calls it before any subcommand runs. */
void terminal_setup(void);

/* Whether standard output is coloured, by --color, NO_COLOR, TERM and isatty. */
bool color_enabled(void);

/* Returns the escape sequence, of at most 5 bytes, or "" if colour is off. */
const char *style(text_style which);

/* A bar on standard error, drawn once work has lasted half a second. Reading a file shows one by
 * itself. Each update may read the clock, so make one for a batch, not for an id. */
void progress_start(const char *label, uint64_t total);
void progress_update(uint64_t done);
void progress_end(void);

/* Wipes the bar, before something else is written to `descriptor`. */
void progress_make_way(int descriptor);

#endif

/* Colour on standard output. */
#ifndef CLI_COLOR_H
#define CLI_COLOR_H

#include <stdbool.h>

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } color_mode;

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

void color_set_mode(color_mode mode);

/* With COLOR_AUTO, the default, that depends on NO_COLOR, TERM and isatty. */
bool color_enabled(void);

/* Returns the escape sequence, of at most 5 bytes, or "" if colour is off. */
const char *style(text_style which);

#endif

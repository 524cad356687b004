#include "options/io_options.h"

#include "io/color.h"
#include "io/input.h"
#include "options/arguments.h"

#define COLOR_CHOICES "auto always never" /* in the order of color_mode */

static const char *encoding_text, *color_text;

const option input_options[] = {
    {"encoding", 0, "NAME",
     "the encoding of input that has no byte-order mark, such as utf-16le or windows-1252; by "
     "default UTF-8",
     .text = &encoding_text},
    {0},
};

const option color_options[] = {
    {"color", 0, "WHEN", "when to use colour; by default on a terminal, unless NO_COLOR is set",
     .text = &color_text, .choices = COLOR_CHOICES},
    {0},
};

void io_setup(void)
{
    input_set_encoding(encoding_text);
    if (color_text)
        color_set_mode((color_mode)choice_argument("--color", color_text, COLOR_CHOICES));
}

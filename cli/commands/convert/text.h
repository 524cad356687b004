/* Converts ids where they stand in any text. */
#ifndef CLI_CONVERT_TEXT_H
#define CLI_CONVERT_TEXT_H

#include "commands/convert/conversion.h"

/* Copies the files, or standard input if there are none, with only their ids changed. */
void convert_text(int count, char **paths, operation chosen);

#endif

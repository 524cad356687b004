/* Output that appears whole or not at all, saved as its input was. Failures exit with a message. */
#ifndef CLI_STAMP_OUTPUT_H
#define CLI_STAMP_OUTPUT_H

#include "io/input.h"

typedef struct draft draft;

/* Starts output for `path`, or for standard output if that is "-", with the encoding and the
 * byte-order mark of `like`. */
draft *draft_open(const char *path, const input *like, bool gzip);

/* The text is UTF-8, unless that is the encoding, and does not end inside a character. */
void draft_write(draft *out, const char *text, size_t length);

/* Frees the draft. Its text takes the place of the file if `keep`, and else leaves no trace. */
void draft_close(draft *out, bool keep);

#endif

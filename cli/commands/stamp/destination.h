/* A copy of the input with changes, that appears whole or not at all. What is not changed keeps the
 * input's own bytes. Failures exit with a message. */
#ifndef CLI_STAMP_DESTINATION_H
#define CLI_STAMP_DESTINATION_H

#include "commands/stamp/text.h"
#include "io/input.h"

typedef struct draft draft;

/* Starts output for `path`, or for standard output if that is "-". `is_source` says that the input
 * is the same file; it must not have been opened yet. */
draft *draft_open(const char *path, bool is_source);

/* Call these before the input's first read, and after it. */
void draft_attach(draft *out, input *in);
void draft_begin(draft *out, const input *in, bool gzip);

/* Copies the input's next text. */
void draft_copy(draft *out, span text);

/* Writes `text` in place of the input's next `length` bytes of text. `next` is the separator or
 * line end that follows those, or 0 at the end of the input. */
void draft_replace(draft *out, size_t length, span text, char next);

/* Frees the draft. Its text takes the place of the file if `keep`, and else leaves no trace. */
void draft_close(draft *out, bool keep);

#endif

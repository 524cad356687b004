/* Copies a text to standard output as it was saved: with its byte-order mark, in its encoding. */
#ifndef CLI_CONVERT_COPY_H
#define CLI_CONVERT_COPY_H

#include "io/input.h"

/* Call it before any input is opened. */
void copy_setup(void);

/* Call it once the input has been filled for the first time. */
void copy_start(const input *in);

/* Writes bytes as the input gave them. A character may be split between calls. */
void copy_bytes(const char *bytes, size_t length);

void copy_finish(void);

#endif

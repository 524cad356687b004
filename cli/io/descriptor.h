/* Unbuffered reads and writes that outlast signals and non-blocking descriptors. */
#ifndef CLI_DESCRIPTOR_H
#define CLI_DESCRIPTOR_H

#include <stdbool.h>
#include <sys/types.h>

/* As read(). */
ssize_t read_some(int descriptor, void *out, size_t size);

/* Writes all the bytes. Returns 0, or the errno of the failure. */
int write_fully(int descriptor, const void *bytes, size_t length);

/* Whether it is a terminal that obeys escape sequences. */
bool is_capable_terminal(int descriptor);

#endif

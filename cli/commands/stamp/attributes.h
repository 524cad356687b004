/* What a file has besides its contents. */
#ifndef CLI_STAMP_ATTRIBUTES_H
#define CLI_STAMP_ATTRIBUTES_H

#include <stdbool.h>

/* Copies the mode, the group, the extended attributes and, where the system allows, the owner, from
 * one open file to another. Returns false with errno set. */
bool copy_attributes(int to, int from);

#endif

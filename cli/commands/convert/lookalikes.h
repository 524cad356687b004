/* Looks in text for spellings that the library's scanner does not find, because too many other
 * words have their shape. They are never rewritten, only pointed out. */
#ifndef CLI_LOOKALIKES_H
#define CLI_LOOKALIKES_H

#include "uuidkit.h"

/* The longest of them, with the byte on either side. */
enum { LOOKALIKE_LIMIT = 128 };

/* `spelling` is a phrase such as "base64". */
typedef void lookalike_visitor(const char *start, const char *end, const char *spelling);

/* Where ids are to be hidden, `by_shape` adds what has the shape of an id, whatever its bits. It
 * reads, and ignores, up to 15 bytes past the end. */
void find_lookalikes(const char *start, const char *end, bool by_shape, lookalike_visitor *visit);

#endif

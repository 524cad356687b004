/* Values of options. Each call exits as wrong usage, naming the option `name` (such as "--count")
 * and the cause, unless `text` is good. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "uuidkit.h"

/* Exits with a message of the form: --count 'x': cause. */
_Noreturn void fail_argument(const char *name, const char *text, const char *cause);

/* A whole number up to `limit`: 1000000, 1_000_000 or 1e6. */
uint64_t count_argument(const char *name, const char *text, uint64_t limit);

/* A finite number that is not negative. */
double number_argument(const char *name, const char *text);

/* Returns the place of `text` among `choices`, which spaces separate, in any letter case. */
int choice_argument(const char *name, const char *text, const char *choices);

/* A kind that is among `allowed`. */
uuidkit_kind kind_among(const char *name, const char *text, uuidkit_kinds allowed);

/* An id in any spelling that needs no --from. */
uuidkit_id id_argument(const char *name, const char *text);

#define NAMESPACE_CHOICES "dns url oid x500"
uuidkit_id namespace_argument(const char *name, const char *text);

/* Hex digits, perhaps after 0x or parted by ':', '-' or spaces. Returns allocated bytes. */
uint8_t *hex_argument(size_t *length, const char *name, const char *text);

/* Exits as wrong usage if `given`, with the message: --at applies only to `scope`. */
void refuse_option(bool given, const char *name, const char *scope);

/* Exits as wrong usage, with this advice, if a path is an id and names no file. */
void refuse_id_operands(int count, char **paths, const char *advice);

#endif

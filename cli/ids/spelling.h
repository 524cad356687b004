/* Writes ids, one a line, as --format, --upper, --prefix and --order say. */
#ifndef CLI_SPELLING_H
#define CLI_SPELLING_H

#include "options/choices.h"

/* How many ids go to the library in one call. */
enum { BATCH = 1024 };

extern const option spelling_options[]; /* --format, --upper, --prefix */
extern const option order_options[];    /* --order */

uuidkit_form form_argument(const char *name, const char *text);

/* NULL gives the RFC order. */
uuidkit_byte_order order_argument(const char *name, const char *text);

/* Applies the options, with `usual` as the form if none was named, and returns the result. */
uuidkit_spelling spelling_setup(uuidkit_form usual);

/* Whether --format was given, and after spelling_setup, the byte order to write. */
bool format_given(void);
uuidkit_byte_order output_order(void);

/* The form in which ids of this kind are usually written. */
uuidkit_form usual_form(uuidkit_kind kind);

/* Writes up to BATCH ids. It may reorder their bytes in place. */
void write_ids(uuidkit_id *ids, size_t count);

#endif

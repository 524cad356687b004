/* Ids as programs print them. */
#ifndef UUIDKIT_CORE_PASTED_H
#define UUIDKIT_CORE_PASTED_H

#include "uuidkit.h"

/* Reads an id in a call, after a label, or as separate bytes. Returns false for any other text. */
bool uk_read_pasted(uuidkit_id *out, uuidkit_form *form, const char *text, size_t length);

enum { LEGACY_SUBTYPE = 3, STANDARD_SUBTYPE = 4 };

/* Reads MongoDB's BinData(N,"...") and returns its subtype, or 0 if the text is not one of those
 * two. */
int uk_read_bindata(uuidkit_id *out, const char *text, size_t length);

#endif

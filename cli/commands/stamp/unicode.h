/* Normalisation and case folding as Unicode 15.0 has them, whichever utf8proc is linked. They
 * decide the id of a key, so they must never change. */
#ifndef CLI_STAMP_UNICODE_H
#define CLI_STAMP_UNICODE_H

#include "commands/stamp/text.h"

typedef enum {
    NORMAL_OK,
    NORMAL_NOT_UTF8,
    NORMAL_HAS_NUL,
    NORMAL_UNKNOWN /* the linked utf8proc is older than one of its characters */
} normal_status;

/* Appends the text in NFC, with LF for each line end. With `fold`, that is then case-folded and put
 * in NFC again. */
normal_status append_normal(text_buffer *out, span text, bool fold);

/* Whether two column names differ at most in letter case, white space and invisible characters. */
bool same_name(span a, span b);

#endif

/* An id as a number in bases 10, 32, 57, 58 and 64.
 *
 * Each writer returns the end of what it wrote. Each reader fails with UUIDKIT_ERROR_SYNTAX and
 * leaves `out` unspecified; `why` may be NULL. */
#ifndef UUIDKIT_CORE_RADIX_H
#define UUIDKIT_CORE_RADIX_H

#include "uuidkit.h"

enum { FORM_COUNT = UUIDKIT_FORM_SHORTUUID + 1 };
enum { BASE32_LENGTH = 26, BASE58_LENGTH = 22, BASE64_LENGTH = 22, MAX_DECIMAL_LENGTH = 39 };

char *uk_write_base32(char *out, const uuidkit_id *id, bool upper);
char *uk_write_base58(char *out, const uuidkit_id *id, uuidkit_form form); /* or base 57 */
char *uk_write_base64(char *out, const uuidkit_id *id, bool url);          /* without padding */
char *uk_write_decimal(char *out, const uuidkit_id *id); /* may touch 40 bytes for any id */

uuidkit_status uk_read_base32(uuidkit_id *out, const char *text, size_t length, bool any_case,
                              uuidkit_diagnosis *why);
uuidkit_status uk_read_base58(uuidkit_id *out, const char *text, size_t length, uuidkit_form form,
                              uuidkit_diagnosis *why);
uuidkit_status uk_read_base64(uuidkit_id *out, const char *text, size_t length, bool url,
                              uuidkit_diagnosis *why);
uuidkit_status uk_read_decimal(uuidkit_id *out, const char *text, size_t length,
                               uuidkit_diagnosis *why);

#endif

/* Writing an id over one that a scan has found. */
#include "core/ascii.h"
#include "core/radix.h"
#include "kernel/kernel.h"

static bool has_letter_from(const char *text, size_t length, char first)
{
    bool found = false;
    for (size_t i = 0; i < length; i++)
        found |= (uint8_t)(text[i] - first) < 26;
    return found;
}

void uuidkit_replace_match(char *text, const uuidkit_match *match, const uuidkit_id *id)
{
    char *token = text + match->offset;
    if (match->form == UUIDKIT_FORM_ULID || match->form == UUIDKIT_FORM_TYPEID) {
        token += match->length - BASE32_LENGTH;
        uk_write_base32(token, id,
                        match->form == UUIDKIT_FORM_ULID &&
                            !has_letter_from(token, BASE32_LENGTH, 'a'));
        return;
    }
    /* The separators stay, and their letters say nothing about the case of the digits. */
    const size_t separator = (match->length - HEX_LENGTH) / 4;
    char digits[HEX_LENGTH + 1];
    gather_digits(digits, token, separator);
    kernels()->format_plain_many(digits, id, 1, has_letter_from(digits, HEX_LENGTH, 'A'), '\0');
    UNROLLED
    for (size_t i = 0; i < COUNT_OF(id_groups); i++)
        memcpy(token + id_groups[i].start + i * separator, digits + id_groups[i].start,
               id_groups[i].length);
}

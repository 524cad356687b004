/* Writing ids in every spelling. */
#include "core/radix.h"
#include "core/typeid.h"
#include "kernel/kernel.h"

uuidkit_status uuidkit_check_spelling(const uuidkit_spelling *spelling, uuidkit_diagnosis *why)
{
    if ((unsigned)spelling->form >= FORM_COUNT) {
        uk_refuse(why, 0, "there is no such form");
        return UUIDKIT_ERROR_ARGUMENT;
    }
    const char *prefix = spelling->prefix;
    if (prefix && prefix[0] && check_typeid_prefix(prefix, strlen(prefix), why))
        return UUIDKIT_ERROR_ARGUMENT;
    return UUIDKIT_OK;
}

/* Writes the canonical form of each id between two strings. */
INLINE char *write_wrapped(char *out, const char *open, const char *close, bool upper,
                           const uuidkit_id *ids, size_t count, char terminator)
{
    enum { CHUNK = 32 };
    char texts[CHUNK][HYPHENATED_LENGTH + 1];
    const size_t before = strlen(open), after = strlen(close);
    for (size_t i = 0; i < count; i++) {
        if (i % CHUNK == 0)
            kernels()->format_hyphenated_many(texts[0], ids + i, smaller(count - i, CHUNK), upper,
                                              0);
        memcpy(out, open, before);
        memcpy(out + before, texts[i % CHUNK], HYPHENATED_LENGTH);
        out += before + HYPHENATED_LENGTH;
        memcpy(out, close, after);
        out += after;
        *out++ = terminator;
    }
    return out;
}

static char *write_typeids(char *out, const char *prefix, const uuidkit_id *ids, size_t count,
                           char terminator)
{
    const size_t length = prefix ? strlen(prefix) : 0;
    for (size_t i = 0; i < count; i++) {
        if (length > 0) {
            memcpy(out, prefix, length);
            out += length;
            *out++ = '_';
        }
        out = uk_write_base32(out, &ids[i], false);
        *out++ = terminator;
    }
    return out;
}

INLINE char *write_number(char *out, uuidkit_form form, const uuidkit_id *id)
{
    switch (form) {
    case UUIDKIT_FORM_BASE64:
        out = uk_write_base64(out, id, false);
        out[0] = out[1] = '=';
        return out + 2;
    case UUIDKIT_FORM_BASE64URL:
        return uk_write_base64(out, id, true);
    case UUIDKIT_FORM_ULID:
        return uk_write_base32(out, id, true);
    case UUIDKIT_FORM_INTEGER:
        return uk_write_decimal(out, id);
    default:
        return uk_write_base58(out, id, form);
    }
}

/* Returns the end of what it wrote. */
INLINE char *write_ids(char *out, const uuidkit_spelling *spelling, const uuidkit_id *ids,
                       size_t count, char terminator)
{
    const uuidkit_form form = spelling->form;
    switch (form) {
    case UUIDKIT_FORM_CANONICAL:
        kernels()->format_hyphenated_many(out, ids, count, spelling->upper, terminator);
        return out + count * (HYPHENATED_LENGTH + 1);
    case UUIDKIT_FORM_HEX:
        kernels()->format_plain_many(out, ids, count, spelling->upper, terminator);
        return out + count * (HEX_LENGTH + 1);
    case UUIDKIT_FORM_BRACES:
        return write_wrapped(out, "{", "}", spelling->upper, ids, count, terminator);
    case UUIDKIT_FORM_URN:
        return write_wrapped(out, "urn:uuid:", "", spelling->upper, ids, count, terminator);
    case UUIDKIT_FORM_TYPEID:
        return write_typeids(out, spelling->prefix, ids, count, terminator);
    case UUIDKIT_FORM_BINARY:
        memmove(out, ids, count * sizeof *ids);
        return out + count * sizeof *ids;
    default:
        for (size_t i = 0; i < count; i++) {
            out = write_number(out, form, &ids[i]);
            *out++ = terminator;
        }
        return out;
    }
}

size_t uuidkit_encode(char out[UUIDKIT_TEXT_SIZE], const uuidkit_spelling *spelling,
                      const uuidkit_id *id)
{
    if (uuidkit_check_spelling(spelling, NULL)) {
        out[0] = '\0';
        return 0;
    }
    char *end = write_ids(out, spelling, id, 1, '\0');
    if (spelling->form == UUIDKIT_FORM_BINARY)
        *end++ = '\0';
    return (size_t)(end - out) - 1;
}

size_t uuidkit_encode_many(char *out, const uuidkit_spelling *spelling, const uuidkit_id *ids,
                           size_t count, char terminator)
{
    if (count == 0 || uuidkit_check_spelling(spelling, NULL))
        return 0;
    return (size_t)(write_ids(out, spelling, ids, count, terminator) - out);
}

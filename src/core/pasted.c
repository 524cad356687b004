/* Each reader takes the whole text or nothing, so that no part of an id is ever passed over. */
#include "core/pasted.h"

#include "core/ascii.h"
#include "core/radix.h"

struct cursor {
    const char *at, *end;
};

static bool skip(struct cursor *text, const char *word)
{
    bool found = starts_with_word(text->at, (size_t)(text->end - text->at), word);
    text->at += found ? strlen(word) : 0;
    return found;
}

/* Skips letters and `marks`, and returns whether one letter was no hex digit. A name with digits
 * could hide a second id, and one that is all hex could be part of this one. */
static bool skip_name(struct cursor *text, const char *marks)
{
    bool is_name = false;
    for (; text->at < text->end; text->at++) {
        char c = ascii_to_lower(*text->at);
        if (!ascii_is_lower(c) && !(c && strchr(marks, c)))
            break;
        is_name |= ascii_is_lower(c) && !ascii_is_hex(c);
    }
    return is_name;
}

/* Narrows the text to what stands between its quotes, before the closing parenthesis. */
static bool unquote_argument(struct cursor *text)
{
    if (text->end - text->at < 3 || (*text->at != '"' && *text->at != '\'') ||
        text->end[-2] != *text->at || text->end[-1] != ')')
        return false;
    *text = (struct cursor){text->at + 1, text->end - 2};
    return true;
}

/* UUID('...'), uuid.UUID("..."), new Guid("...") */
static bool read_call(uuidkit_id *out, struct cursor text)
{
    /* Such names as JUUID and CSUUID show the id in the usual order too. */
    return skip_name(&text, ". :_") && skip(&text, "(") && unquote_argument(&text) &&
           uuidkit_parse(out, text.at, (size_t)(text.end - text.at)) == UUIDKIT_OK;
}

/* req-..., trace_id=... */
static bool read_labelled(uuidkit_id *out, struct cursor text)
{
    if (text.end - text.at <= HYPHENATED_LENGTH)
        return false;
    struct cursor label = {text.at, text.end - HYPHENATED_LENGTH};
    return !skip(&label, "urn:") && ascii_is_lower(ascii_to_lower(*label.at)) &&
           skip_name(&label, "-_:=.") && label.at == label.end &&
           !ascii_is_lower(ascii_to_lower(label.end[-1])) &&
           uuidkit_parse(out, label.end, HYPHENATED_LENGTH) == UUIDKIT_OK;
}

/* Sixteen pairs of digits, each after the same separator, which the first may lack. */
static bool read_bytes(uuidkit_id *out, struct cursor text, const char *separator)
{
    char digits[HEX_LENGTH];
    if (!skip(&text, separator) && strchr(separator, '0') && !skip(&text, "0x"))
        return false;
    for (size_t i = 0; i < HEX_LENGTH; i += 2, text.at += 2) {
        if ((i > 0 && !skip(&text, separator)) || text.end - text.at < 2)
            return false;
        memcpy(digits + i, text.at, 2);
    }
    return text.at == text.end && uuidkit_parse(out, digits, sizeof digits) == UUIDKIT_OK;
}

bool uk_read_pasted(uuidkit_id *out, uuidkit_form *form, const char *text, size_t length)
{
    static const char separators[][5] = {" ", ":", "-", "\\", "\\x", " 0x", ",0x", ", 0x"};
    const struct cursor whole = {text, text + length};
    *form = UUIDKIT_FORM_CANONICAL;
    if (read_call(out, whole) || read_labelled(out, whole))
        return true;
    *form = UUIDKIT_FORM_HEX;
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (read_bytes(out, whole, separators[i]))
            return true;
    return false;
}

int uk_read_bindata(uuidkit_id *out, const char *text, size_t length)
{
    struct cursor rest = {text, text + length};
    int subtype = skip(&rest, "bindata(3,")   ? LEGACY_SUBTYPE
                  : skip(&rest, "bindata(4,") ? STANDARD_SUBTYPE
                                              : 0;
    (void)skip(&rest, " ");
    return subtype && unquote_argument(&rest) &&
                   uk_read_base64(out, rest.at, (size_t)(rest.end - rest.at), false, NULL) ==
                       UUIDKIT_OK
               ? subtype
               : 0;
}

#include "core/diagnosis.h"

#include <stdarg.h>
#include <stdio.h>

uuidkit_status uk_refuse(uuidkit_diagnosis *why, size_t offset, const char *format, ...)
{
    if (why) {
        va_list arguments;
        va_start(arguments, format);
        why->offset = offset;
        (void)vsnprintf(why->message, sizeof why->message, format, arguments);
        va_end(arguments);
    }
    return UUIDKIT_ERROR_SYNTAX;
}

/* Returns the code point of the UTF-8 sequence that starts the text, or 0 if there is none. */
static unsigned code_point(const unsigned char *text, size_t length)
{
    size_t size = text[0] >= 0xf0 ? 4 : text[0] >= 0xe0 ? 3 : 2;
    if (text[0] < 0xc2 || text[0] > 0xf4 || length < size)
        return 0;
    unsigned code = text[0] & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (text[i] >> 6 != 2)
            return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    return code;
}

/* Word processors and web pages put these into an id, where they look right. */
static const char *look_alike(unsigned code)
{
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return ", a dash that is not the ASCII hyphen";
    if ((code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
        (code >= 0x2060 && code <= 0x2069) || code == 0xad || code == 0xfeff)
        return ", an invisible character";
    return code >= 0xff01 && code <= 0xff5e ? ", a full-width character" : "";
}

uuidkit_status uk_refuse_byte(uuidkit_diagnosis *why, const char *text, size_t length,
                              size_t offset, const char *expected)
{
    if (offset >= length)
        return uk_refuse(why, offset, "expected %s, found the end of the text", expected);
    unsigned char byte = (unsigned char)text[offset];
    if (byte == ' ')
        return uk_refuse(why, offset, "expected %s, found a space", expected);
    if (byte > ' ' && byte < 0x7f)
        return uk_refuse(why, offset, "expected %s, found '%c'", expected, byte);
    unsigned code = code_point((const unsigned char *)text + offset, length - offset);
    if (code)
        return uk_refuse(why, offset, "expected %s, found U+%04X%s", expected, code,
                         look_alike(code));
    return uk_refuse(why, offset, "expected %s, found byte 0x%02x", expected, byte);
}

void uk_join_words(char *out, size_t size, const char *const *words, size_t count, bool terse)
{
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const char *const parts[] = {i == 0          ? ""
                                     : terse         ? " "
                                     : i + 1 < count ? ", "
                                                     : " or ",
                                     words[i]};
        for (size_t part = 0; part < COUNT_OF(parts); part++)
            for (const char *c = parts[part]; *c && used + 1 < size; c++)
                out[used++] = *c;
    }
    out[used] = '\0';
}

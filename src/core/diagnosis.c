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
    return uk_refuse(why, offset, "expected %s, found byte 0x%02x", expected, byte);
}

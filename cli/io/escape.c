#include "io/escape.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Returns the next code point and its length, or -1 for one byte of invalid UTF-8. */
static int32_t next_character(size_t *length, const char *text, const char *end)
{
    utf8proc_int32_t code;
    utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &code);
    *length = used > 0 ? (size_t)used : 1;
    return used > 0 ? code : -1;
}

static bool is_invisible(int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

static char *for_terminal(char *out, int32_t code, const char *bytes, size_t length)
{
    if (code == '\t')
        return stpcpy(out, "\\t");
    if (code == '\n')
        return stpcpy(out, "\\n");
    if (code == '\r')
        return stpcpy(out, "\\r");
    if (code >= 0 && !is_invisible(code))
        return mempcpy(out, bytes, length);
    if (length == 1)
        return out + snprintf(out, ESCAPED_CHARACTER_SIZE, "\\x%02x", (unsigned char)*bytes);
    return out + snprintf(out, ESCAPED_CHARACTER_SIZE, code > 0xffff ? "\\U%08x" : "\\u%04x",
                          (unsigned)code);
}

static char *for_json(char *out, int32_t code, const char *bytes, size_t length)
{
    if (code < 0)
        return stpcpy(out, "\\ufffd");
    if (code <= 0xffff && is_invisible(code))
        return out + snprintf(out, ESCAPED_CHARACTER_SIZE, "\\u%04x", (unsigned)code);
    if (code == '"' || code == '\\')
        *out++ = '\\';
    return mempcpy(out, bytes, length);
}

static char *escape(char *out, size_t size, const char **text, const char *end,
                    char *(*special)(char *, int32_t, const char *, size_t))
{
    const char *last = out + size - ESCAPED_CHARACTER_SIZE;
    const char *next = *text;
    while (next < end && out <= last) {
        if (*next >= ' ' && *next <= '~' && *next != '"' && *next != '\\') {
            *out++ = *next++;
        } else {
            size_t length;
            int32_t code = next_character(&length, next, end);
            out = special(out, code, next, length);
            next += length;
        }
    }
    *text = next;
    return out;
}

char *escape_for_terminal(char *out, size_t size, const char **text, const char *end)
{
    return escape(out, size, text, end, for_terminal);
}

char *escape_for_json(char *out, size_t size, const char **text, const char *end)
{
    return escape(out, size, text, end, for_json);
}

#include "commands/stamp/text.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "io/memory.h"
#include "io/message.h"

char *buffer_room(text_buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->length <= size) {
        buffer->capacity = 2 * (buffer->length + size) + 1;
        buffer->bytes = resize(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->length;
}

void buffer_append(text_buffer *buffer, const char *bytes, size_t length)
{
    memcpy(buffer_room(buffer, length), bytes, length);
    buffer->length += length;
}

size_t next_wide_character(int32_t *out, span text)
{
    const utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text.text, (utf8proc_ssize_t)text.length, out);
    return size > 0 ? (size_t)size : 1;
}

/* Unicode's White_Space property, spelled out so that no later Unicode can change an id. */
static bool is_space(int32_t c)
{
    return (c >= '\t' && c <= '\r') || c == ' ' || c == 0x85 || c == 0xa0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200a) || c == 0x2028 || c == 0x2029 || c == 0x202f ||
           c == 0x205f || c == 0x3000;
}

size_t space_length(span text)
{
    int32_t c;
    const size_t size = next_character(&c, text);
    return is_space(c) ? size : 0;
}

span trim_unicode(span text)
{
    for (size_t size; (size = space_length(text)) > 0;)
        text = (span){text.text + size, text.length - size};
    while (text.length > 0) {
        size_t last = text.length - 1;
        while (last > 0 && (text.text[last] & 0xc0) == 0x80)
            last--;
        if (space_length((span){text.text + last, text.length - last}) != text.length - last)
            break;
        text.length = last;
    }
    return text;
}

bool same_text(span a, span b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

bool starts_with(span text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && strncasecmp(text.text, prefix, length) == 0;
}

bool is_one_of(span text, const char *words)
{
    for (const char *end; (end = strchr(words, '|')); words = end + 1)
        if ((size_t)(end - words) == text.length && strncasecmp(words, text.text, text.length) == 0)
            return true;
    return false;
}

const char *quote(span text)
{
    return quoted(text.text, text.length);
}

#include "commands/stamp/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "io/memory.h"
#include "io/message.h"
#include "uuidkit.h"

char *buffer_room(text_buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->length <= size) {
        buffer->capacity = 2 * (buffer->length + size) + 1;
        buffer->bytes = resize(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->length;
}

/* Unicode's White_Space property, spelled out so that no later Unicode can change an id. */
static bool is_space(int32_t c)
{
    return (c >= '\t' && c <= '\r') || c == ' ' || c == 0x85 || c == 0xa0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200a) || c == 0x2028 || c == 0x2029 || c == 0x202f ||
           c == 0x205f || c == 0x3000;
}

/* Returns the length of the white space character that the text starts with, or 0. */
static size_t space_length(const char *text, size_t length)
{
    int32_t c;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, &c);
    return size > 0 && is_space(c) ? (size_t)size : 0;
}

span trim_unicode(span text)
{
    for (size_t size; (size = space_length(text.text, text.length)) > 0;)
        text = (span){text.text + size, text.length - size};
    while (text.length > 0) {
        size_t last = text.length - 1;
        while (last > 0 && (text.text[last] & 0xc0) == 0x80)
            last--;
        if (space_length(text.text + last, text.length - last) != text.length - last)
            break;
        text.length = last;
    }
    return text;
}

bool is_id(span text)
{
    uuidkit_id id;
    return uuidkit_decode_any(&id, NULL, text.text, text.length, NULL) == UUIDKIT_OK;
}

/* Copies the text, folding only A to Z. Returns whether it is all printable ASCII. */
static bool copy_ascii(char *out, span text, bool fold)
{
    bool printable = true;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.text[i];
        printable &= (signed char)c >= ' ';
        out[i] = (char)(fold && c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }
    return printable;
}

/* Text is in NFC if it has only these: Latin, Cyrillic, kana, Han and Hangul without loose accents
 * or parts. Seeing that is several times faster than normalising. */
static bool is_plainly_normal(span text)
{
    for (size_t at = 0; at < text.length;) {
        int32_t c = (uint8_t)text.text[at];
        at += c < 0x80 ? 1
                       : (size_t)utf8proc_iterate((const uint8_t *)text.text + at,
                                                  (utf8proc_ssize_t)(text.length - at), &c);
        if (!((c >= ' ' && c <= '~') || (c >= 0xa0 && c <= 0x2ff) || (c >= 0x400 && c <= 0x482) ||
              (c >= 0x3041 && c <= 0x3096) || (c >= 0x30a1 && c <= 0x30fc) ||
              (c >= 0x4e00 && c <= 0x9fff) || (c >= 0xac00 && c <= 0xd7a3)))
            return false;
    }
    return true;
}

/* Unlike utf8proc_map, this decodes the text once and allocates nothing for a key of usual size. */
static bool append_normal(text_buffer *out, span text, utf8proc_option_t options)
{
    int32_t usual[256], *points = usual;
    utf8proc_ssize_t room = sizeof usual / sizeof *usual, count;
    options |= UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    while ((count = utf8proc_decompose((const uint8_t *)text.text, (utf8proc_ssize_t)text.length,
                                       points, room, options)) >= room) {
        room = count + 1;
        points = resize(points == usual ? NULL : points, (size_t)room, sizeof *points);
    }
    if (count >= 0)
        count = utf8proc_reencode(points, count, options);
    if (count >= 0) {
        memcpy(buffer_room(out, (size_t)count), points, (size_t)count);
        out->length += (size_t)count;
    }
    if (points != usual)
        free(points);
    return count >= 0;
}

bool append_key(text_buffer *out, span text, bool fold)
{
    const bool ascii = copy_ascii(buffer_room(out, text.length), text, fold);
    if (ascii || is_plainly_normal(text)) {
        if (fold && !ascii)
            return append_normal(out, text, UTF8PROC_CASEFOLD);
        out->length += text.length;
        return true;
    }
    if (memchr(text.text, '\0', text.length))
        return false;
    if (!fold)
        return append_normal(out, text, UTF8PROC_NLF2LF);

    /* Folding turns one Greek accent into a letter, so accents must be put in order first. */
    text_buffer normal = {0};
    const bool valid = append_normal(&normal, text, UTF8PROC_NLF2LF) &&
                       append_normal(out, (span){normal.bytes, normal.length}, UTF8PROC_CASEFOLD);
    free(normal.bytes);
    return valid;
}

/* A name that is not UTF-8 keeps its bytes. */
static text_buffer bare_name(span name)
{
    text_buffer bare = {0};
    if (name.length > KEY_CELL_LIMIT ||
        !append_normal(&bare, name, UTF8PROC_CASEFOLD | UTF8PROC_IGNORE)) {
        memcpy(buffer_room(&bare, name.length), name.text, name.length);
        bare.length = name.length;
    }
    size_t kept = 0;
    for (size_t at = 0; at < bare.length;) {
        const size_t space = space_length(bare.bytes + at, bare.length - at);
        if (space == 0)
            bare.bytes[kept++] = bare.bytes[at];
        at += space ? space : 1;
    }
    bare.length = kept;
    return bare;
}

bool same_name(span a, span b)
{
    text_buffer first = bare_name(a), second = bare_name(b);
    const bool same =
        first.length == second.length && memcmp(first.bytes, second.bytes, first.length) == 0;
    free(first.bytes);
    free(second.bytes);
    return same;
}

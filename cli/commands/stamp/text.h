/* Pieces of text. Trimming decides the id of a key, so it must never change. */
#ifndef CLI_STAMP_TEXT_H
#define CLI_STAMP_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Normalising takes many times a text's size in memory. */
enum { KEY_CELL_LIMIT = 16 * 1024 };

typedef struct {
    const char *text;
    size_t length;
} span;

typedef struct {
    char *bytes;
    size_t length, capacity;
} text_buffer;

/* Returns room for `size` more bytes after the buffer's length. */
char *buffer_room(text_buffer *buffer, size_t size);
void buffer_append(text_buffer *buffer, const char *bytes, size_t length);

size_t next_wide_character(int32_t *out, span text);

/* Stores the first character, or -1 for a byte that is not UTF-8, and returns its length. */
static inline size_t next_character(int32_t *out, span text)
{
    if (text.length == 0 || (text.text[0] & 0x80))
        return next_wide_character(out, text);
    *out = (uint8_t)text.text[0];
    return 1;
}

/* Returns the length of the white space character that the text starts with, or 0. */
size_t space_length(span text);

span trim_unicode(span text);

/* Removes Unicode's white space from both ends. */
static inline span trim(span text)
{
    const signed char *bytes = (const signed char *)text.text;
    const bool plain = text.length == 0 || (bytes[0] > ' ' && bytes[text.length - 1] > ' ');
    return plain ? text : trim_unicode(text);
}

bool same_text(span a, span b);

/* These ignore the case of A to Z. `words` has a '|' after each. */
bool starts_with(span text, const char *prefix);
bool is_one_of(span text, const char *words);

/* As `quoted`. */
const char *quote(span text);

#endif

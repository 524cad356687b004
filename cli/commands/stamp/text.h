/* Keys and column names, brought to one spelling however the file was saved. What this does to a
 * key decides its id, so it must never change. */
#ifndef CLI_STAMP_TEXT_H
#define CLI_STAMP_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* The time that Unicode's reordering of accents takes can grow with the square of the length. */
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

span trim_unicode(span text);

/* Removes Unicode's white space from both ends. */
static inline span trim(span text)
{
    const signed char *bytes = (const signed char *)text.text;
    const bool plain = text.length == 0 || (bytes[0] > ' ' && bytes[text.length - 1] > ' ');
    return plain ? text : trim_unicode(text);
}

/* Whether the text is an id, in a spelling that stamp would keep. */
bool is_id(span text);

/* Appends the text in NFC with LF for each line end, case-folded if asked. Returns false if it is
 * not UTF-8, or holds a NUL. */
bool append_key(text_buffer *out, span text, bool fold);

/* Whether two column names differ at most in letter case, white space and invisible characters. */
bool same_name(span a, span b);

#endif

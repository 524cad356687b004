/* Writes a JSON value as one line of standard output:
 *
 *     json out = json_start();
 *     json_object(&out, NULL);
 *     json_unsigned(&out, "count", 3);
 *     json_end_object(&out);
 *     json_finish(&out);
 *
 * A key is a short literal that needs no escapes, or NULL outside an object. Print nothing else,
 * not even a message, between the start and the finish. The calls are inline so that each key is a
 * store of known size: `inspect --json` writes millions of lines. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <string.h>

#include "io/output.h"
#include "uuidkit.h"

#define JSON_INLINE static inline __attribute__((always_inline))

/* Room for a key and any value but an escaped string; and the room that is asked for at once. */
enum { JSON_MEMBER_SIZE = 256, JSON_PIECE = 4096 };

typedef struct {
    char *next, *end;
    bool follows_value;
} json;

JSON_INLINE json json_start(void)
{
    char *start = output_reserve(JSON_PIECE);
    return (json){start, start + JSON_PIECE, false};
}

JSON_INLINE void json_put(json *out, const char *text, size_t length)
{
    out->next = (char *)memcpy(out->next, text, length) + length;
}

JSON_INLINE void json_make_room(json *out)
{
    if (out->end - out->next < JSON_MEMBER_SIZE) {
        output_commit(out->next);
        out->next = output_reserve(JSON_PIECE);
        out->end = out->next + JSON_PIECE;
    }
}

JSON_INLINE void json_key(json *out, const char *key)
{
    json_make_room(out);
    if (out->follows_value)
        json_put(out, ",", 1);
    out->follows_value = true;
    if (key) {
        json_put(out, "\"", 1);
        json_put(out, key, strlen(key));
        json_put(out, "\":", 2);
    }
}

JSON_INLINE void json_open(json *out, const char *key, char bracket)
{
    json_key(out, key);
    json_put(out, &bracket, 1);
    out->follows_value = false;
}

JSON_INLINE void json_close(json *out, char bracket)
{
    json_make_room(out);
    json_put(out, &bracket, 1);
    out->follows_value = true;
}

#define json_object(out, key) json_open(out, key, '{')
#define json_array(out, key) json_open(out, key, '[')
#define json_end_object(out) json_close(out, '}')
#define json_end_array(out) json_close(out, ']')

JSON_INLINE void json_finish(json *out)
{
    json_close(out, '\n');
    output_commit(out->next);
}

JSON_INLINE void json_null(json *out, const char *key)
{
    json_key(out, key);
    json_put(out, "null", 4);
}

JSON_INLINE void json_bool(json *out, const char *key, bool value)
{
    json_key(out, key);
    if (value)
        json_put(out, "true", 4);
    else
        json_put(out, "false", 5);
}

JSON_INLINE void json_unsigned(json *out, const char *key, uint64_t number)
{
    json_key(out, key);
    out->next = put_number(out->next, number);
}

JSON_INLINE void json_integer(json *out, const char *key, int64_t number)
{
    json_key(out, key);
    if (number < 0)
        json_put(out, "-", 1);
    out->next = put_number(out->next, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

/* A string of our own, such as a time: at most 128 bytes, none of which needs an escape. */
JSON_INLINE void json_plain(json *out, const char *key, const char *text, size_t length)
{
    json_key(out, key);
    json_put(out, "\"", 1);
    json_put(out, text, length);
    json_put(out, "\"", 1);
}

/* The same for a word that ends with NUL, such as the name of a kind. */
JSON_INLINE void json_word(json *out, const char *key, const char *word)
{
    json_key(out, key);
    json_put(out, "\"", 1);
    while (*word)
        json_put(out, word++, 1);
    json_put(out, "\"", 1);
}

JSON_INLINE void json_id(json *out, const char *key, const uuidkit_id *id)
{
    json_key(out, key);
    json_put(out, "\"", 1);
    uuidkit_format(out->next, id);
    out->next += 36;
    json_put(out, "\"", 1);
}

/* Any bytes, of any length. Invalid UTF-8 becomes U+FFFD. */
void json_string(json *out, const char *key, const char *text, size_t length);

/* To 15 digits; null unless it is finite. */
void json_real(json *out, const char *key, double number);

#endif

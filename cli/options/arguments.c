#include "options/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "io/memory.h"
#include "io/message.h"
#include "options/choices.h"

void fail_argument(const char *name, const char *text, const char *cause)
{
    fail_usage("%s %s: %s", name, quoted(text, strlen(text)), cause);
}

void refuse_option(bool given, const char *name, const char *scope)
{
    if (given)
        fail_usage("%s applies only to %s", name, scope);
}

void refuse_id_operands(int count, char **paths, const char *advice)
{
    uuidkit_id id;
    for (int i = 0; i < count; i++)
        if (uuidkit_parse(&id, paths[i], strlen(paths[i])) == UUIDKIT_OK && access(paths[i], F_OK))
            fail_usage("%s: no such file; %s", paths[i], advice);
}

enum { NUMBER_SIZE = 64 };

/* Copies a number without its '_', and without commas that can only part thousands: 1,000 is one
 * in much of the world. Returns false unless it then starts as a number does. */
static bool ungroup(char out[NUMBER_SIZE], const char *text)
{
    bool has_millions = strchr(text, ',') != strrchr(text, ',');
    size_t length = 0;
    for (; *text && length < NUMBER_SIZE - 1; text++) {
        bool parts_thousands = *text == ',' && has_millions && strspn(text + 1, "0123456789") == 3;
        if (length == 0 || (*text != '_' && !parts_thousands))
            out[length++] = *text;
    }
    out[length] = '\0';
    return !*text && (isdigit((unsigned char)out[0]) || out[0] == '.');
}

static bool read_number(double *out, const char *text)
{
    char digits[NUMBER_SIZE], *end;
    if (!ungroup(digits, text))
        return false;
    *out = strtod(digits, &end);
    return !*end && isfinite(*out);
}

double number_argument(const char *name, const char *text)
{
    double number;
    if (!read_number(&number, text))
        fail_argument(name, text, "expected a number from 0 up, such as 1000, 0.5 or 1e9");
    return number;
}

static bool read_count(uint64_t *out, const char *text)
{
    char digits[NUMBER_SIZE], *end;
    if (!ungroup(digits, text))
        return false;
    errno = 0;
    *out = strtoull(digits, &end, strncasecmp(digits, "0x", 2) == 0 ? 16 : 10);
    if (!*end)
        return errno == 0;

    /* Only with an exponent, since 1.000 is a thousand in much of the world. */
    double number;
    if (!strpbrk(digits, "eE") || !read_number(&number, text) || number >= 0x1p64)
        return false;
    *out = (uint64_t)number;
    return (double)*out == number;
}

uint64_t count_argument(const char *name, const char *text, uint64_t limit)
{
    uint64_t count;
    if (read_count(&count, text) && count <= limit)
        return count;
    if (limit == UINT64_MAX)
        fail_argument(name, text, "expected a whole number below 2^64, such as 1000 or 1e6");
    fail_usage("%s %s: expected a whole number from 0 to %" PRIu64, name,
               quoted(text, strlen(text)), limit);
}

int choice_argument(const char *name, const char *text, const char *choices)
{
    size_t length = strlen(text);
    const char *choice = choices;
    for (int place = 0; *choice; place++) {
        size_t choice_length = strcspn(choice, " ");
        if (choice_length == length && strncasecmp(choice, text, length) == 0)
            return place;
        choice += choice_length + (choice[choice_length] == ' ');
    }
    fail_usage("%s %s: expected one of: %s", name, quoted(text, length), choices);
}

uuidkit_kind kind_among(const char *name, const char *text, uuidkit_kinds allowed)
{
    uuidkit_kind kind;
    const size_t length = strlen(text);
    if (uuidkit_parse_kind(&kind, text, length, NULL) != UUIDKIT_OK ||
        !(allowed & UUIDKIT_KINDS(kind)))
        fail_usage("%s %s: expected one of: %s", name, quoted(text, length),
                   kinds_phrase(allowed, ", "));
    return kind;
}

uuidkit_id id_argument(const char *name, const char *text)
{
    uuidkit_id id;
    uuidkit_diagnosis why;
    if (uuidkit_decode_any(&id, NULL, text, strlen(text), &why) != UUIDKIT_OK)
        fail_argument(name, text, why.message);
    return id;
}

uuidkit_id namespace_argument(const char *name, const char *text)
{
    uuidkit_id id;
    uuidkit_diagnosis why;
    /* uuidgen writes @dns, and OSSP uuid ns:DNS. */
    const char *word = text + (*text == '@' ? 1 : strncmp(text, "ns:", 3) == 0 ? 3 : 0);
    if (uuidkit_parse_namespace(&id, word, strlen(word), &why) != UUIDKIT_OK)
        fail_argument(name, text, why.message);
    return id;
}

uint8_t *hex_argument(size_t *length, const char *name, const char *text)
{
    uint8_t *bytes = resize(NULL, strlen(text) / 2, 1);
    *length = 0;
    for (const char *next = strncasecmp(text, "0x", 2) == 0 ? text + 2 : text; *next; next += 2) {
        if (*length > 0 && strchr(":- ", *next) && next[1])
            next++;
        if (!isxdigit((unsigned char)next[0]) || !isxdigit((unsigned char)next[1])) {
            free(bytes);
            fail_usage("%s %s: expected two hex digits at column %td", name,
                       quoted(text, strlen(text)), next - text + 1);
        }
        bytes[(*length)++] = (uint8_t)strtoul((char[]){next[0], next[1], '\0'}, NULL, 16);
    }
    return bytes;
}

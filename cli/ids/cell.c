#include "ids/cell.h"

#include <string.h>

typedef struct {
    const char *start, *end;
} span;

typedef enum { EDGE_ID, EDGE_SPACE, EDGE_SEPARATOR, EDGE_QUOTE } edge;

/* Returns what the first or last character is, and stores its length. */
static inline edge edge_of(size_t *length, span text, bool last)
{
    static const uint8_t narrow[128] = {
        [' '] = EDGE_SPACE,  ['\t'] = EDGE_SPACE,    ['\r'] = EDGE_SPACE,
        ['\n'] = EDGE_SPACE, [','] = EDGE_SEPARATOR, [';'] = EDGE_SEPARATOR,
        ['"'] = EDGE_QUOTE,  ['\''] = EDGE_QUOTE,    ['`'] = EDGE_QUOTE};
    /* What pasting from a page brings along, and the byte-order mark between joined files. */
    static const struct {
        char bytes[4];
        edge is;
    } wide[] = {{"\u00a0", EDGE_SPACE}, {"\u200b", EDGE_SPACE}, {"\u200e", EDGE_SPACE},
                {"\u200f", EDGE_SPACE}, {"\u202f", EDGE_SPACE}, {"\u2060", EDGE_SPACE},
                {"\u3000", EDGE_SPACE}, {"\ufeff", EDGE_SPACE}, {"\u2018", EDGE_QUOTE},
                {"\u2019", EDGE_QUOTE}, {"\u201c", EDGE_QUOTE}, {"\u201d", EDGE_QUOTE},
                {"\u201e", EDGE_QUOTE}};

    *length = 1;
    if (text.start == text.end)
        return EDGE_ID;
    unsigned char byte = (unsigned char)(last ? text.end[-1] : text.start[0]);
    if (byte < sizeof narrow)
        return narrow[byte];
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++) {
        *length = strlen(wide[i].bytes);
        if (*length <= (size_t)(text.end - text.start) &&
            memcmp(last ? text.end - *length : text.start, wide[i].bytes, *length) == 0)
            return wide[i].is;
    }
    return EDGE_ID;
}

static inline bool cut_front(span *text, edge unwanted)
{
    size_t length;
    if (edge_of(&length, *text, false) != unwanted)
        return false;
    text->start += length;
    return true;
}

static inline bool cut_back(span *text, edge unwanted)
{
    size_t length;
    if (edge_of(&length, *text, true) != unwanted)
        return false;
    text->end -= length;
    return true;
}

static bool skip(span *text, const char *any_of)
{
    bool found = text->start < text->end && *text->start && strchr(any_of, *text->start);
    text->start += found;
    return found;
}

/* Quotes go only in pairs, so that SQL's x'...' keeps its own. */
uuidkit_name trim_id(const char *text, size_t length)
{
    span id = {text, text + length};
    for (;;) {
        while (cut_front(&id, EDGE_SPACE))
            continue;
        while (cut_back(&id, EDGE_SPACE) || cut_back(&id, EDGE_SEPARATOR))
            continue;
        span inside = id;
        inside.start += id.start < id.end && *id.start == '=';
        if (!cut_front(&inside, EDGE_QUOTE) || !cut_back(&inside, EDGE_QUOTE))
            break;
        id = inside;
    }
    id.start += id.end - id.start > 1 && *id.start == '\'';
    return (uuidkit_name){id.start, (size_t)(id.end - id.start)};
}

static size_t skip_digits(span *text)
{
    const char *first = text->start;
    while (text->start < text->end && *text->start >= '0' && *text->start <= '9')
        text->start++;
    return (size_t)(text->start - first);
}

/* A number that ends in zeros before its 15th digit is left alone: the bounds of a range of
 * SeqUUIDs look like that. */
static bool is_padded_with_zeros(const char *digits, size_t length)
{
    enum { KEPT_DIGITS = 15, SHORTEST = 32 };
    size_t kept = length;
    while (kept > 0 && digits[kept - 1] == '0')
        kept--;
    return length >= SHORTEST && kept == KEPT_DIGITS && digits[0] != '0';
}

bool is_rounded_number(const char *text, size_t length)
{
    span rest = {text, text + length};
    size_t whole = skip_digits(&rest);
    if (whole == length)
        return is_padded_with_zeros(text, length);
    if (whole == 0 && skip(&rest, "-"))
        whole = skip_digits(&rest);
    /* With neither a point nor a plus, as in 1E18, it may be a code. */
    const bool has_point = skip(&rest, ".,") && skip_digits(&rest) > 0;
    return whole == 1 && skip(&rest, "Ee") && (skip(&rest, "+") || has_point) &&
           skip_digits(&rest) > 0 && rest.start == rest.end;
}

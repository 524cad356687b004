#include "commands/convert/lookalikes.h"

#include <ctype.h>
#include <string.h>

#include "ids/reading.h"
#include "io/memory.h"

/* Sets of bytes. */
enum { ALPHANUMERIC = 1, BASE64 = 2, BASE64URL = 4, ANY_WORD = 8, HEX_LIST = 16, HEX = 32 };

enum {
    LAST_GROUP = 12,
    SHORTEST_WORD = 21,
    LONGEST_SHORT_FORM = 22,
    HEX_LENGTH = 32,
    HYPHENATED_LENGTH = 36,
    SHORTEST_INTEGER = 36,
    LONGEST_INTEGER = 39,
    SHA1_LENGTH = 40,
    SHORTEST_LIST = 47
};

static lookalike_visitor *visitor;
static bool shape_suffices;

/* For each byte of the text, the sets that hold it. A word of zeros lies on either side. */
static const char *text, *text_end;
static uint8_t *sets;

typedef uint8_t __attribute__((vector_size(16))) bytes16;

static bytes16 sets_of(bytes16 c)
{
    const bytes16 lower = c | 0x20;
    const bytes16 digit = (bytes16)(c - '0' < 10), hyphen = (bytes16)(c == '-');
    const bytes16 alphanumeric = digit | (bytes16)(lower - 'a' < 26);
    const bytes16 hex = digit | (bytes16)(lower - 'a' < 6);
    const bytes16 list = hex | hyphen |
                         (bytes16)((c == 'x') | (c == ' ') | (c == ':') | (c == ',') | (c == '\\') |
                                   (c == '{') | (c == '}'));
    return (alphanumeric & (ALPHANUMERIC | BASE64 | BASE64URL | ANY_WORD)) |
           ((bytes16)((c == '+') | (c == '/')) & (BASE64 | ANY_WORD)) |
           ((hyphen | (bytes16)(c == '_')) & (BASE64URL | ANY_WORD)) | (list & HEX_LIST) |
           (hex & HEX);
}

static void classify(const char *start, size_t length)
{
    static uint8_t *memory;
    memory = resize(memory, sizeof(uint64_t) + length + sizeof(bytes16), 1);
    text = start;
    text_end = start + length;
    uint8_t *out = sets = memory + sizeof(uint64_t);
    for (size_t at = 0; at < length; at += sizeof(bytes16)) {
        bytes16 some;
        memcpy(&some, start + at, sizeof some);
        some = sets_of(some);
        memcpy(out + at, &some, sizeof some);
    }
    memset(memory, 0, sizeof(uint64_t));
    memset(out + length, 0, sizeof(uint64_t));
}

static uint64_t eight_at(const uint8_t *at)
{
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* Visits each run of at least `shortest` bytes of one set. Such a run must hold one of the probes
 * whole, so most of the text is passed over with no branch to mispredict. */
static void each_run(const char *start, const char *end, unsigned set, ptrdiff_t shortest,
                     void (*visit)(const char *start, const char *end))
{
    const ptrdiff_t probe = shortest < 16 ? 8 : 16;
    const uint64_t all = UINT64_MAX / 0xff * set;
    const uint8_t *const in = sets + (start - text);
    for (ptrdiff_t at = 0; at + probe <= end - start; at += shortest - probe + 1) {
        if ((eight_at(in + at) & eight_at(in + at + probe - 8) & all) != all)
            continue;
        ptrdiff_t first = at, last = at + probe;
        while (in[first - 1] & set)
            first--;
        while ((eight_at(in + last) & all) == all)
            last += 8;
        while (in[last] & set)
            last++;
        if (last - first >= shortest)
            visit(start + first, start + last);
        at = last - probe + 1;
    }
}

/* Few words are 16 bytes in base 64 and have a digit or padding too. Many are base 58. */
static bool has_telling_shape(uuidkit_form form, const char *start, const char *end)
{
    if (form != UUIDKIT_FORM_BASE64 && form != UUIDKIT_FORM_BASE64URL)
        return form == UUIDKIT_FORM_INTEGER;
    while (start < end && !isdigit((unsigned char)*start))
        start++;
    return start < end || (text_end - end >= 2 && memcmp(end, "==", 2) == 0);
}

static bool visit_as(uuidkit_form form, const char *start, const char *end)
{
    uuidkit_id id;
    bool likely =
        uuidkit_decode(&id, form, start, (size_t)(end - start), NULL) == UUIDKIT_OK &&
        (is_likely_id(&id, form) || (shape_suffices && has_telling_shape(form, start, end)));
    if (likely)
        visitor(start, end, uuidkit_form_name(form));
    return likely;
}

/* Names in code and in paths have few capitals, or no digit beside them. */
static bool looks_random(const char *start, const char *end)
{
    size_t capitals = 0, digits = 0;
    if (end - start > LONGEST_SHORT_FORM)
        return false;
    for (; start < end; start++) {
        capitals += isupper((unsigned char)*start) != 0;
        digits += isdigit((unsigned char)*start) != 0;
    }
    return capitals >= 4 || (capitals > 0 && digits > 0);
}

static void try_alphanumeric(const char *start, const char *end)
{
    static const uuidkit_form forms[] = {UUIDKIT_FORM_BASE64, UUIDKIT_FORM_BASE58,
                                         UUIDKIT_FORM_BASE58BTC, UUIDKIT_FORM_FLICKR,
                                         UUIDKIT_FORM_SHORTUUID};
    if (end - start >= SHORTEST_INTEGER && end - start <= LONGEST_INTEGER)
        (void)visit_as(UUIDKIT_FORM_INTEGER, start, end);
    else if (looks_random(start, end))
        for (size_t i = 0; i < sizeof forms / sizeof *forms && !visit_as(forms[i], start, end); i++)
            continue;
}

static bool holds_either(const char *start, const char *end, const char pair[2])
{
    return memchr(start, pair[0], (size_t)(end - start)) ||
           memchr(start, pair[1], (size_t)(end - start));
}

static void try_base64(const char *start, const char *end)
{
    if (looks_random(start, end) && holds_either(start, end, "+/"))
        (void)visit_as(UUIDKIT_FORM_BASE64, start, end);
}

static void try_base64url(const char *start, const char *end)
{
    if (looks_random(start, end) && holds_either(start, end, "-_"))
        (void)visit_as(UUIDKIT_FORM_BASE64URL, start, end);
}

/* Whether the scanner finds this id. An escape such as %22 may stand before it. */
static bool is_scanned(const char *start, const char *end)
{
    const char *from = start - text > UUIDKIT_SCAN_CONTEXT ? start - UUIDKIT_SCAN_CONTEXT : text;
    const char *to = text_end - end > UUIDKIT_SCAN_CONTEXT ? end + UUIDKIT_SCAN_CONTEXT : text_end;
    uuidkit_scanner scanner = {from, (size_t)(to - from),
                               .forms = UUIDKIT_SCAN_GLUED | UUIDKIT_SCAN_HEX};
    return uuidkit_scan(&(uuidkit_match){0}, 1, &scanner) > 0;
}

/* The scanner passes over a hyphenated id that is part of a longer number. */
static void try_inside_number(const char *start, const char *end)
{
    for (const char *id = start; end - id >= HYPHENATED_LENGTH; id++) {
        const char *after = id + HYPHENATED_LENGTH;
        if (id[8] != '-' || id[23] != '-' ||
            !((id > start && isxdigit((unsigned char)id[-1])) ||
              (after < end && isxdigit((unsigned char)*after))))
            continue;
        if (uuidkit_parse(&(uuidkit_id){{0}}, id, HYPHENATED_LENGTH) == UUIDKIT_OK &&
            !is_scanned(id, after))
            visitor(id, after, "a longer number");
    }
}

static void try_word(const char *start, const char *end)
{
    if (end - start == HYPHENATED_LENGTH && start[8] == '-' && start[23] == '-')
        return; /* spares the usual id four more passes */
    try_inside_number(start, end);
    each_run(start, end, ALPHANUMERIC, SHORTEST_WORD, try_alphanumeric);
    each_run(start, end, BASE64, SHORTEST_WORD, try_base64);
    each_run(start, end, BASE64URL, SHORTEST_WORD, try_base64url);
}

/* Returns the length of .NET's {0x017f22e2,0x79b0,...}, \x01\x7f..., \01\7f... or 01 7f ..., if
 * the text starts like one, or else 0. */
static ptrdiff_t list_length(const char *at)
{
    if (at[0] == '{')
        return at[2] == 'x' ? 68 : 0;
    if (at[0] == '\\')
        return at[1] == 'x' ? 64 : 48;
    bool in_pairs = at[2] == at[5] && at[2] == at[8] && at[2] == at[44] && at[2] != at[1];
    return in_pairs ? SHORTEST_LIST : 0;
}

static void try_hex_list(const char *start, const char *end)
{
    for (const char *at = start; end - at >= SHORTEST_LIST; at++) {
        ptrdiff_t length = list_length(at);
        uuidkit_id id;
        if (length > 0 && length <= end - at &&
            uuidkit_decode_any(&id, NULL, at, (size_t)length, NULL) == UUIDKIT_OK &&
            (shape_suffices || is_likely_id(&id, UUIDKIT_FORM_HEX))) {
            visitor(at, at + length, "separate bytes");
            at += length - 1;
        }
    }
}

static bool is_hex(const char *at, ptrdiff_t length)
{
    while (length > 0 && sets[at - text + length - 1] & HEX)
        length--;
    return length == 0;
}

/* Whether an id's five groups start here, with the same `width` bytes between each two. */
static bool has_groups(const char *id, ptrdiff_t width)
{
    const char *separator = id + 8, *next = separator;
    for (int group = 0; group < 4; group++, next += width + 4)
        if (memcmp(next, separator, (size_t)width) != 0 || !is_hex(next + width, 4))
            return false;
    return is_hex(id, 8) && !is_hex(separator, width);
}

/* Finds bare hex that a word has lent digits, as "pod" does, and groups that are parted in a way
 * that the scanner does not know: by spaces, dashes, \- or &#45;. */
static void try_hex_run(const char *start, const char *end)
{
    enum { WIDEST_SEPARATOR = 7 };
    if (end - start > HEX_LENGTH) {
        if (end - start < SHA1_LENGTH && !is_scanned(end - HEX_LENGTH, end) &&
            (end - start < SHORTEST_INTEGER ||
             uuidkit_decode(&(uuidkit_id){{0}}, UUIDKIT_FORM_INTEGER, start, (size_t)(end - start),
                            NULL) != UUIDKIT_OK))
            visitor(start, end, "a longer number");
        return;
    }
    if (start - text >= 6 && start[-1] == '-' && start[-6] == '-')
        return; /* the usual id */
    for (ptrdiff_t width = 1; width <= WIDEST_SEPARATOR && HEX_LENGTH + 4 * width <= end - text;
         width++) {
        const char *id = end - HEX_LENGTH - 4 * width;
        if (has_groups(id, width) && !is_scanned(id, end))
            visitor(id, end, "groups without plain hyphens");
    }
}

/* PowerShell appends UTF-16 to a log that began as UTF-8. */
static void find_wide_text(const char *start, const char *end)
{
    enum { GROUP = 10 }; /* a hyphen and four digits, of two bytes each */
    for (const char *at = start; end - at > 3 * GROUP; at++) {
        if (*at != '\0' && !(at = memchr(at, '\0', (size_t)(end - at) - 3 * GROUP)))
            return;
        if (at[1] == '-' && at[1 + GROUP] == '-' && at[1 + 2 * GROUP] == '-' && !at[2 * GROUP]) {
            visitor(at + 1, at + 3 * GROUP, "UTF-16");
            at += 3 * GROUP;
        }
    }
}

void find_lookalikes(const char *start, const char *end, bool by_shape, lookalike_visitor *visit)
{
    classify(start, (size_t)(end - start));
    visitor = visit;
    shape_suffices = by_shape;
    each_run(start, end, ANY_WORD, SHORTEST_WORD, try_word);
    each_run(start, end, HEX_LIST, SHORTEST_LIST, try_hex_list);
    if (by_shape)
        each_run(start, end, HEX, LAST_GROUP, try_hex_run);
    find_wide_text(start, end);
}

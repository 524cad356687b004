#include "commands/convert/lookalikes.h"

#include <ctype.h>
#include <string.h>

#include "ids/reading.h"
#include "io/memory.h"

/* Sets of bytes. */
enum { ALPHANUMERIC = 1, BASE64 = 2, BASE64URL = 4, ANY_WORD = 8, HEX_LIST = 16 };

enum {
    SHORTEST_WORD = 21,
    LONGEST_SHORT_FORM = 22,
    HYPHENATED_LENGTH = 36,
    SHORTEST_INTEGER = 36,
    SHORTEST_LIST = 47
};

static lookalike_visitor *visitor;

/* For each byte of the text, the sets that hold it. A word of zeros lies on either side. */
static const char *text;
static uint8_t *sets;

typedef uint8_t __attribute__((vector_size(16))) bytes16;

static bytes16 sets_of(bytes16 c)
{
    const bytes16 lower = c | 0x20;
    const bytes16 digit = (bytes16)(c - '0' < 10), hyphen = (bytes16)(c == '-');
    const bytes16 alphanumeric = digit | (bytes16)(lower - 'a' < 26);
    const bytes16 list = digit | hyphen |
                         (bytes16)((lower - 'a' < 6) | (c == 'x') | (c == ' ') | (c == ':') |
                                   (c == ',') | (c == '\\') | (c == '{') | (c == '}'));
    return (alphanumeric & (ALPHANUMERIC | BASE64 | BASE64URL | ANY_WORD)) |
           ((bytes16)((c == '+') | (c == '/')) & (BASE64 | ANY_WORD)) |
           ((hyphen | (bytes16)(c == '_')) & (BASE64URL | ANY_WORD)) | (list & HEX_LIST);
}

static void classify(const char *start, size_t length)
{
    static uint8_t *memory;
    memory = resize(memory, sizeof(uint64_t) + length + sizeof(bytes16), 1);
    text = start;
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
    enum { PROBE = 16 };
    const uint64_t all = UINT64_MAX / 0xff * set;
    const uint8_t *const in = sets + (start - text);
    for (ptrdiff_t at = 0; at + PROBE <= end - start; at += shortest - PROBE + 1) {
        if ((eight_at(in + at) & eight_at(in + at + 8) & all) != all)
            continue;
        ptrdiff_t first = at, last = at + PROBE;
        while (in[first - 1] & set)
            first--;
        while ((eight_at(in + last) & all) == all)
            last += 8;
        while (in[last] & set)
            last++;
        if (last - first >= shortest)
            visit(start + first, start + last);
        at = last - PROBE + 1;
    }
}

static bool visit_as(uuidkit_form form, const char *start, const char *end)
{
    uuidkit_id id;
    bool likely = uuidkit_decode(&id, form, start, (size_t)(end - start), NULL) == UUIDKIT_OK &&
                  is_likely_id(&id, form);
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
    if (end - start >= SHORTEST_INTEGER)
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

/* The scanner passes over a hyphenated id that is part of a longer number. */
static void try_inside_number(const char *start, const char *end)
{
    for (const char *id = start; end - id >= HYPHENATED_LENGTH; id++) {
        const char *after = id + HYPHENATED_LENGTH;
        if (id[8] != '-' || id[23] != '-' ||
            !((id > start && isxdigit((unsigned char)id[-1])) ||
              (after < end && isxdigit((unsigned char)*after))))
            continue;
        uuidkit_match match;
        const char *from = id - start > UUIDKIT_SCAN_CONTEXT ? id - UUIDKIT_SCAN_CONTEXT : start;
        const char *to = end - after > UUIDKIT_SCAN_CONTEXT ? after + UUIDKIT_SCAN_CONTEXT : end;
        uuidkit_scanner scanner = {from, (size_t)(to - from), .forms = UUIDKIT_SCAN_GLUED};
        if (uuidkit_parse(&match.id, id, HYPHENATED_LENGTH) == UUIDKIT_OK &&
            uuidkit_scan(&match, 1, &scanner) == 0)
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
            is_likely_id(&id, UUIDKIT_FORM_HEX)) {
            visitor(at, at + length, "separate bytes");
            at += length - 1;
        }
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

void find_lookalikes(const char *start, const char *end, lookalike_visitor *visit)
{
    classify(start, (size_t)(end - start));
    visitor = visit;
    each_run(start, end, ANY_WORD, SHORTEST_WORD, try_word);
    each_run(start, end, HEX_LIST, SHORTEST_LIST, try_hex_list);
    find_wide_text(start, end);
}

/* Finding ids in text. The kernel says where tokens have the right shape; this reads them. */
#include "core/radix.h"
#include "core/typeid.h"
#include "kernel/kernel.h"

enum { MAX_MATCH_LENGTH = MAX_TYPEID_PREFIX + 1 + BASE32_LENGTH };
_Static_assert(MAX_MATCH_LENGTH < UUIDKIT_SCAN_CARRY, "an undecided match must fit the carry");

static bool is_word(char c)
{
    return ascii_is_digit(c) || ascii_is_lower(ascii_to_lower(c));
}

/* Whether the text before `end` is `lead`, then `digits` digits in `base` that give the code of
 * something other than an ASCII letter or digit. */
static bool follows_code(const char *text, size_t end, const char *lead, size_t digits,
                         unsigned base)
{
    size_t lead_length = strlen(lead);
    if (end < lead_length + digits ||
        memcmp(text + end - digits - lead_length, lead, lead_length) != 0)
        return false;
    unsigned code = 0;
    for (size_t at = end - digits; at < end; at++) {
        char c = ascii_to_lower(text[at]);
        unsigned digit = (unsigned)(ascii_is_digit(c) ? c - '0' : c - 'a' + 10);
        if (!is_word(c) || digit >= base)
            return false;
        code = code * base + digit;
    }
    return code >= 0x80 || !is_word((char)code);
}

/* Only the tail, such as "[32m" or ";1m", is looked at: logs spell ESC itself in many ways. */
static bool follows_color(const char *text, size_t end)
{
    size_t at = end - 1;
    if (text[at] != 'm' && text[at] != 'K')
        return false;
    while (at > 0 && end - at <= 3 && ascii_is_digit(text[at - 1]))
        at--;
    return at > 0 && (text[at - 1] == '[' || text[at - 1] == ';');
}

/* An escape ends in a letter or digit, yet parts an id from what comes before. The x is that of
 * PostgreSQL's bytea, and #012 is how syslog writes a newline. */
__attribute__((noinline)) static bool follows_escape(const char *text, size_t end)
{
    return (end >= 2 && text[end - 2] == '\\' && strchr("abfnrtvx", text[end - 1])) ||
           follows_code(text, end, "%", 2, 16) || follows_code(text, end, "%25", 2, 16) ||
           follows_code(text, end, "\\u", 4, 16) || follows_code(text, end, "\\x", 2, 16) ||
           follows_code(text, end, "\\", 3, 8) || follows_code(text, end, "#", 3, 8) ||
           follows_color(text, end);
}

static inline bool follows_word(const char *text, size_t offset)
{
    return offset > 0 && is_word(text[offset - 1]) && !follows_escape(text, offset);
}

/* Returns where the longest TypeID prefix before `suffix` starts, no earlier than `floor`. */
static size_t prefix_start(const char *text, size_t floor, size_t suffix)
{
    size_t start = suffix;
    if (suffix - floor < 2 || text[suffix - 1] != '_' || !ascii_is_lower(text[suffix - 2]))
        return start;
    for (size_t at = suffix - 1; at > floor && suffix - at <= MAX_TYPEID_PREFIX;) {
        at--;
        if (!ascii_is_lower(text[at]) && text[at] != '_')
            break;
        if (text[at] != '_' && !follows_word(text, at))
            start = at;
    }
    return start;
}

static bool read_hyphenated(uuidkit_match *match, const char *token)
{
    match->length = HYPHENATED_LENGTH;
    match->form = UUIDKIT_FORM_CANONICAL;
    return kernels()->parse_hyphenated(&match->id, token) == UUIDKIT_OK;
}

static bool read_hex(uuidkit_match *match, const char *token, unsigned forms)
{
    bool any = forms & UUIDKIT_SCAN_HEX;
    /* Nearly every hash is turned away by its first two digits, which are no century of ours. */
    unsigned century = (unsigned)token[0] << 8 | (unsigned)token[1];
    if (!any && century - ('1' << 8 | '9') > ('2' << 8 | '1') - ('1' << 8 | '9'))
        return false;
    match->length = HEX_LENGTH;
    match->form = UUIDKIT_FORM_HEX;
    return kernels()->parse_plain(&match->id, token) == UUIDKIT_OK &&
           (any || uuidkit_looks_like_seq(&match->id));
}

/* A lower-case token with no prefix is both a ULID and a TypeID; it counts as a ULID. */
static bool read_base32(uuidkit_match *match, const uuidkit_scanner *scanner, size_t floor)
{
    const char *token = scanner->text + match->offset;
    match->length = BASE32_LENGTH;
    match->form = UUIDKIT_FORM_ULID;
    if (scanner->forms & UUIDKIT_SCAN_TYPEID &&
        uuidkit_decode(&match->id, UUIDKIT_FORM_TYPEID, token, BASE32_LENGTH, NULL) == UUIDKIT_OK) {
        size_t prefix = match->offset - prefix_start(scanner->text, floor, match->offset);
        match->offset -= prefix;
        match->length += (uint32_t)prefix;
        if (prefix > 0 || !(scanner->forms & UUIDKIT_SCAN_ULID))
            match->form = UUIDKIT_FORM_TYPEID;
        return true;
    }
    return scanner->forms & UUIDKIT_SCAN_ULID &&
           uuidkit_decode(&match->id, UUIDKIT_FORM_ULID, token, BASE32_LENGTH, NULL) == UUIDKIT_OK;
}

static bool read_token(uuidkit_match *match, const uuidkit_scanner *scanner, size_t offset,
                       size_t floor)
{
    const char *token = scanner->text + offset;
    match->offset = offset;
    if (follows_word(scanner->text, offset))
        return false;
    if (token[8] == '-')
        return read_hyphenated(match, token);
    if (scanner->forms & (UUIDKIT_SCAN_ULID | UUIDKIT_SCAN_TYPEID) &&
        (scanner->length - offset == BASE32_LENGTH || !is_word(token[BASE32_LENGTH])))
        return read_base32(match, scanner, floor);
    return read_hex(match, token, scanner->forms);
}

/* Returns the start of the bytes at the end that more text could make part of an id. There are none
 * after a newline, so a reader of a live log is never left waiting for a finished line. */
static size_t undecided_start(const uuidkit_scanner *scanner, size_t floor)
{
    size_t start = scanner->length;
    for (; start > floor && scanner->length - start < MAX_MATCH_LENGTH; start--) {
        char c = scanner->text[start - 1];
        if (!is_word(c) && c != '-' && c != '_')
            break;
    }
    return start;
}

size_t uuidkit_scan(uuidkit_match *out, size_t capacity, uuidkit_scanner *scanner)
{
    if (capacity == 0)
        return 0;
    const uuidkit_scanner now = *scanner; /* a copy, which stores to `out` cannot alias */
    size_t count = 0;
    size_t floor = now.position; /* the end of the last match */
    for (size_t window = now.position; window < now.length; window += SCAN_WINDOW) {
        uint16_t offsets[SCAN_MAX_TOKENS];
        size_t tokens =
            kernels()->find_tokens(offsets, now.text + window, now.length - window, now.forms);
        for (size_t i = 0; i < tokens; i++) {
            uuidkit_match *match = &out[count];
            if (!read_token(match, &now, window + offsets[i], floor))
                continue;
            size_t end = match->offset + match->length;
            if (end == now.length && now.unfinished)
                break;
            floor = end;
            if (++count == capacity) {
                scanner->position = end;
                return count;
            }
        }
    }
    scanner->position = now.unfinished ? undecided_start(&now, floor) : now.length;
    return count;
}

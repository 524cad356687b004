/* Finding ids in text. The kernel says where one may be; this looks closely, and reads it. */
#include "core/radix.h"
#include "core/typeid.h"
#include "kernel/kernel.h"

/* How far to look into what touches an id. */
enum { MAX_GLUE = UUIDKIT_SCAN_CONTEXT };
enum { MAX_MATCH_LENGTH = MAX_TYPEID_PREFIX + 1 + BASE32_LENGTH };
_Static_assert(MAX_MATCH_LENGTH < UUIDKIT_SCAN_CARRY, "an undecided match must fit the carry");

/* ---- What may stand beside an id ---------------------------------------------------------- */

INLINE bool is_word(char c)
{
    return ((uint8_t)(c - '0') < 10) | ((uint8_t)((c | 0x20) - 'a') < 26);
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

/* ---- Hyphenated ids ----------------------------------------------------------------------- */

/* One call's progress. */
struct scan {
    uuidkit_scanner in; /* a copy, which stores to a match cannot alias */
    size_t floor;       /* no match starts before this */
};

/* Whether the letters and digits that lead away from `at` are a word, and not more of a number. */
static bool is_glued_word(const struct scan *scan, size_t at, int step)
{
    for (int i = 0; i < MAX_GLUE && at < scan->in.length && is_word(scan->in.text[at]);
         i++, at += (size_t)step)
        if (!ascii_is_hex(scan->in.text[at]))
            return true;
    return false;
}

NOINLINE static bool may_touch(const struct scan *scan, size_t start, size_t end)
{
    if (scan->in.forms & UUIDKIT_SCAN_ANYWHERE)
        return true;
    const bool glued = scan->in.forms & UUIDKIT_SCAN_GLUED;
    return (!follows_word(scan->in.text, start) || (glued && is_glued_word(scan, start - 1, -1))) &&
           (end == scan->in.length || !is_word(scan->in.text[end]) ||
            (glued && is_glued_word(scan, end, 1)));
}

INLINE bool has_good_ends(const struct scan *scan, const uuidkit_match *match)
{
    const size_t start = match->offset, end = start + match->length;
    const char *text = scan->in.text;
    return LIKELY(start > 0 && end < scan->in.length &&
                  !(is_word(text[start - 1]) || is_word(text[end]))) ||
           may_touch(scan, start, end);
}

/* Where a hyphen is not allowed: in names, in systemd's units (also within JSON), and in URLs. */
NOINLINE static bool read_escaped(uuidkit_match *match, const struct scan *scan,
                                  size_t fourth_group)
{
    static const char separators[][6] = {"_", "\\x2d", "\\\\x2d", "%2d", "%252d"};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        const size_t width = strlen(separators[i]), before = id_groups[3].start + 3 * width;
        match->offset = fourth_group - before;
        match->length = (uint32_t)(HEX_LENGTH + 4 * width);
        bool fits = fourth_group >= scan->floor + before &&
                    scan->in.length - match->offset >= match->length;
        for (size_t group = 1; fits && group < COUNT_OF(id_groups); group++)
            fits = starts_with_word(scan->in.text + match->offset + id_groups[group].start +
                                        (group - 1) * width,
                                    width, separators[i]);
        if (fits) {
            char digits[HEX_LENGTH];
            gather_digits(digits, scan->in.text + match->offset, width);
            return kernels()->parse_plain(&match->id, digits) == UUIDKIT_OK;
        }
    }
    return false;
}

INLINE bool read_hyphenated(uuidkit_match *match, const struct scan *scan, size_t fourth_group)
{
    enum { BEFORE = sizeof "01234567-0123-0123-" - 1 };
    match->form = UUIDKIT_FORM_CANONICAL;
    if (UNLIKELY(scan->in.text[fourth_group + 4] != '-'))
        return scan->in.forms & (UUIDKIT_SCAN_GLUED | UUIDKIT_SCAN_ANYWHERE) &&
               read_escaped(match, scan, fourth_group) && has_good_ends(scan, match);
    match->offset = fourth_group - BEFORE;
    match->length = HYPHENATED_LENGTH;
    return fourth_group >= scan->floor + BEFORE &&
           kernels()->parse_hyphenated(&match->id, scan->in.text + match->offset) == UUIDKIT_OK &&
           has_good_ends(scan, match);
}

/* ---- Other forms -------------------------------------------------------------------------- */

static bool read_hex(uuidkit_match *match, const struct scan *scan, size_t offset)
{
    const char *token = scan->in.text + offset;
    bool any = scan->in.forms & UUIDKIT_SCAN_HEX;
    /* Nearly every hash is turned away by its first two digits, which are no century of ours. */
    unsigned century = (unsigned)token[0] << 8 | (unsigned)token[1];
    if (!any && century - ('1' << 8 | '9') > ('2' << 8 | '1') - ('1' << 8 | '9'))
        return false;
    match->offset = offset;
    match->length = HEX_LENGTH;
    match->form = UUIDKIT_FORM_HEX;
    return offset >= scan->floor && kernels()->parse_plain(&match->id, token) == UUIDKIT_OK &&
           (any || uuidkit_looks_like_seq(&match->id));
}

/* The id is the end of the run, since an escape may be its start. No word may lend it digits:
 * nothing would tell which 32 were meant. */
static bool read_hex_run(uuidkit_match *match, const struct scan *scan, size_t start)
{
    const char *text = scan->in.text;
    size_t end = start + HEX_LENGTH;
    while (end < scan->in.length && end - start < HEX_LENGTH + MAX_GLUE && ascii_is_hex(text[end]))
        end++;
    start = end - HEX_LENGTH;
    return read_hex(match, scan, start) && has_good_ends(scan, match) &&
           (end == scan->in.length || !ascii_is_hex(text[end])) &&
           (!follows_word(text, start) || !ascii_is_hex(text[start - 1]));
}

/* A lower-case token with no prefix is both a ULID and a TypeID; it counts as a ULID. */
static bool read_base32(uuidkit_match *match, const struct scan *scan, size_t offset)
{
    const uuidkit_scanner *scanner = &scan->in;
    const char *token = scanner->text + offset;
    const size_t left = scanner->length - offset;
    if (offset < scan->floor || left < BASE32_LENGTH ||
        (left > BASE32_LENGTH && is_word(token[BASE32_LENGTH])) ||
        follows_word(scanner->text, offset))
        return false;
    match->offset = offset;
    match->length = BASE32_LENGTH;
    match->form = UUIDKIT_FORM_ULID;
    if (scanner->forms & UUIDKIT_SCAN_TYPEID &&
        uuidkit_decode(&match->id, UUIDKIT_FORM_TYPEID, token, BASE32_LENGTH, NULL) == UUIDKIT_OK) {
        size_t prefix = match->offset - prefix_start(scanner->text, scan->floor, match->offset);
        match->offset -= prefix;
        match->length += (uint32_t)prefix;
        if (prefix > 0 || !(scanner->forms & UUIDKIT_SCAN_ULID))
            match->form = UUIDKIT_FORM_TYPEID;
        return true;
    }
    return scanner->forms & UUIDKIT_SCAN_ULID &&
           uuidkit_decode(&match->id, UUIDKIT_FORM_ULID, token, BASE32_LENGTH, NULL) == UUIDKIT_OK;
}

/* ---- The scan ----------------------------------------------------------------------------- */

INLINE bool read_token(uuidkit_match *match, const struct scan *scan, size_t offset)
{
    if (!is_word(scan->in.text[offset + 4]))
        return read_hyphenated(match, scan, offset);
    if (scan->in.forms & (UUIDKIT_SCAN_ULID | UUIDKIT_SCAN_TYPEID) &&
        read_base32(match, scan, offset))
        return true;
    return (scan->in.forms & (UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_HEX)) &&
           !(scan->in.forms & UUIDKIT_SCAN_ANYWHERE) && scan->in.length - offset >= HEX_LENGTH &&
           ascii_is_hex(scan->in.text[offset + 4]) && read_hex_run(match, scan, offset);
}

/* Reads the next 32 digits, from the floor on, of the run that starts at `*offset`. */
static bool read_within_run(uuidkit_match *match, const struct scan *scan, size_t *offset)
{
    if (!(scan->in.forms & (UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_HEX)))
        return false;
    uuidkit_id id;
    for (*offset = *offset > scan->floor ? *offset : scan->floor;
         scan->in.length - *offset >= HEX_LENGTH &&
         kernels()->parse_plain(&id, scan->in.text + *offset) == UUIDKIT_OK;
         ++*offset)
        if (read_hex(match, scan, *offset))
            return true;
    return false;
}

/* Returns the start of the bytes at the end that more text could make part of an id. There are none
 * after a newline, so a reader of a live log is never left waiting for a finished line. */
static size_t undecided_start(const struct scan *scan)
{
    const size_t length = scan->in.length;
    size_t start = length;
    for (; start > scan->floor && length - start < MAX_MATCH_LENGTH; start--) {
        char c = scan->in.text[start - 1];
        if (!is_word(c) && c != '-' && c != '_' && c != '%' && c != '\\')
            break;
    }
    return start;
}

/* Returns false if more text could undo the match. Otherwise it moves the floor past it, or only
 * past its first digit where matches may overlap. */
INLINE bool accept(struct scan *scan, const uuidkit_match *match)
{
    const size_t end = match->offset + match->length;
    if (UNLIKELY(end == scan->in.length) && scan->in.unfinished)
        return false;
    scan->floor = end;
    if (UNLIKELY(scan->in.forms & UUIDKIT_SCAN_ANYWHERE))
        scan->floor =
            (match->form == UUIDKIT_FORM_TYPEID ? end - BASE32_LENGTH : match->offset) + 1;
    return true;
}

size_t uuidkit_scan(uuidkit_match *out, size_t capacity, uuidkit_scanner *scanner)
{
    if (capacity == 0)
        return 0;
    struct scan scan = {*scanner, scanner->position};
    size_t count = 0;
    for (size_t window = scan.floor; window < scan.in.length; window += SCAN_WINDOW) {
        uint16_t offsets[SCAN_MAX_TOKENS];
        size_t tokens = kernels()->find_tokens(offsets, scan.in.text + window,
                                               scan.in.length - window, scan.in.forms);
        for (size_t i = 0; i < tokens; i++) {
            size_t offset = window + offsets[i];
            count += read_token(&out[count], &scan, offset) && accept(&scan, &out[count]);
            if (UNLIKELY(scan.in.forms & UUIDKIT_SCAN_ANYWHERE))
                while (count < capacity && read_within_run(&out[count], &scan, &offset) &&
                       accept(&scan, &out[count]))
                    count++;
            if (count == capacity) {
                scanner->position = scan.floor;
                return count;
            }
        }
    }
    scanner->position = scan.in.unfinished ? undecided_start(&scan) : scan.in.length;
    return count;
}

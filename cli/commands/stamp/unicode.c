/* Unicode never changes how an assigned character is normalised or folded, but a later version
 * gives new characters accents and cases. So utf8proc sees only those of 15.0, and any other is
 * copied, as 15.0 itself would have it. */
#include "commands/stamp/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "commands/stamp/unicode_assigned.h"
#include "io/memory.h"

/* The most code points that one character decomposes or folds to is 4. */
enum { MAX_EXPANSION = 8, USUAL_POINTS = 256 };

/* It composes with nothing, yet utf8proc up to 2.11 drops it after a syllable. */
enum { HANGUL_O_YAE = 0x11a7 };

/* Decomposed text. */
typedef struct {
    int32_t *points;
    size_t count, capacity;
    int32_t usual[USUAL_POINTS]; /* so that a key of usual size allocates nothing */
} decomposition;

static bool is_assigned(int32_t c)
{
    size_t low = 0, high = sizeof assigned_bounds / sizeof *assigned_bounds;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (assigned_bounds[middle] <= c)
            low = middle + 1;
        else
            high = middle;
    }
    return low % 2 == 1;
}

static void decompose(decomposition *text, int32_t c, utf8proc_option_t options)
{
    if (text->capacity - text->count <= MAX_EXPANSION) {
        const bool moves = text->points == text->usual;
        text->capacity *= 2;
        text->points = resize(moves ? NULL : text->points, text->capacity, sizeof *text->points);
        if (moves)
            memcpy(text->points, text->usual, sizeof text->usual);
    }
    if (c < 0x80) {
        const bool folds = (options & UTF8PROC_CASEFOLD) && c >= 'A' && c <= 'Z';
        text->points[text->count++] = folds ? c - 'A' + 'a' : c;
        return;
    }
    int boundary = 0;
    text->count += (size_t)utf8proc_decompose_char(c, text->points + text->count, MAX_EXPANSION,
                                                   options, &boundary);
}

static unsigned combining_class(int32_t c)
{
    return c < 0x300 ? 0 : (unsigned)utf8proc_get_property(c)->combining_class;
}

/* A stable sort by class. utf8proc's own takes time with the square of the count. */
static void sort_marks(int32_t *marks, size_t count)
{
    size_t starts[UINT8_MAX + 2] = {0};
    for (size_t i = 0; i < count; i++)
        starts[combining_class(marks[i]) + 1]++;
    for (size_t i = 1; i <= UINT8_MAX; i++)
        starts[i] += starts[i - 1];
    int32_t *sorted = resize(NULL, count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[starts[combining_class(marks[i])]++] = marks[i];
    memcpy(marks, sorted, count * sizeof *sorted);
    free(sorted);
}

/* Appends the text, composed, and empties it. */
static void compose(text_buffer *out, decomposition *text, utf8proc_option_t options)
{
    for (size_t start = 0, end; start < text->count; start = end + 1) {
        bool ordered = true;
        unsigned before = 0, now;
        for (end = start; end < text->count && (now = combining_class(text->points[end])); end++) {
            ordered &= before <= now;
            before = now;
        }
        if (!ordered)
            sort_marks(text->points + start, end - start);
    }
    const utf8proc_ssize_t length =
        utf8proc_reencode(text->points, (utf8proc_ssize_t)text->count, options);
    buffer_append(out, (const char *)text->points, (size_t)length);
    text->count = 0;
}

static normal_status append_mapped(text_buffer *out, span text, utf8proc_option_t options)
{
    decomposition waiting;
    waiting.points = waiting.usual;
    waiting.count = 0;
    waiting.capacity = USUAL_POINTS;
    options |= UTF8PROC_STABLE | UTF8PROC_COMPOSE;

    normal_status status = NORMAL_OK;
    for (size_t at = 0, size; at < text.length && status == NORMAL_OK; at += size) {
        int32_t c;
        size = next_character(&c, (span){text.text + at, text.length - at});
        if (c <= 0) {
            status = c < 0 ? NORMAL_NOT_UTF8 : NORMAL_HAS_NUL;
        } else if (c >= assigned_bounds[1] && (c == HANGUL_O_YAE || !is_assigned(c))) {
            compose(out, &waiting, options);
            buffer_append(out, text.text + at, size);
        } else if (c >= assigned_bounds[1] && utf8proc_category(c) == UTF8PROC_CATEGORY_CN) {
            status = NORMAL_UNKNOWN;
        } else {
            decompose(&waiting, c, options);
        }
    }
    compose(out, &waiting, options);
    if (waiting.points != waiting.usual)
        free(waiting.points);
    return status;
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
        int32_t c;
        at += next_character(&c, (span){text.text + at, text.length - at});
        if (!((c >= ' ' && c <= '~') || (c >= 0xa0 && c <= 0x2ff) || (c >= 0x400 && c <= 0x482) ||
              (c >= 0x3041 && c <= 0x3096) || (c >= 0x30a1 && c <= 0x30fc) ||
              (c >= 0x4e00 && c <= 0x9fff) || (c >= 0xac00 && c <= 0xd7a3)))
            return false;
    }
    return true;
}

normal_status append_normal(text_buffer *out, span text, bool fold)
{
    const bool ascii = copy_ascii(buffer_room(out, text.length), text, fold);
    if (ascii || is_plainly_normal(text)) {
        if (fold && !ascii)
            return append_mapped(out, text, UTF8PROC_CASEFOLD);
        out->length += text.length;
        return NORMAL_OK;
    }
    if (!fold)
        return append_mapped(out, text, UTF8PROC_NLF2LF);

    /* Folding turns one Greek accent into a letter, so accents must be put in order first. */
    text_buffer normal = {0};
    normal_status status = append_mapped(&normal, text, UTF8PROC_NLF2LF);
    if (status == NORMAL_OK)
        status = append_mapped(out, (span){normal.bytes, normal.length}, UTF8PROC_CASEFOLD);
    free(normal.bytes);
    return status;
}

/* A name that is not UTF-8 keeps its bytes. */
static text_buffer bare_name(span name)
{
    text_buffer bare = {0};
    if (name.length > KEY_CELL_LIMIT ||
        append_mapped(&bare, name, UTF8PROC_CASEFOLD | UTF8PROC_IGNORE) != NORMAL_OK) {
        bare.length = 0;
        buffer_append(&bare, name.text, name.length);
    }
    size_t kept = 0;
    for (size_t at = 0; at < bare.length;) {
        const size_t space = space_length((span){bare.bytes + at, bare.length - at});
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

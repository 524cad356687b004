/* The scanner: its matches are real, it misses no plain id, and neither the tier nor the way the
 * text arrives makes a difference. The first two bytes choose the forms and the size of a piece. */
#include <ctype.h>

#include "fuzz.h"

/* Each piece is copied, so that the sanitizer sees a read outside it. */
static size_t scan_in_pieces(uuidkit_match *out, const char *text, size_t length, unsigned forms,
                             size_t step)
{
    size_t count = 0, dropped = 0, arrived = 0;
    uuidkit_scanner scanner = {.forms = forms};
    while (arrived < length) {
        arrived += step < length - arrived ? step : length - arrived;
        scanner.length = arrived - dropped;
        char *piece = malloc(scanner.length);
        scanner.text = memcpy(piece, text + dropped, scanner.length);
        scanner.unfinished = arrived < length;
        for (size_t found; (found = uuidkit_scan(out + count, 1 + step % 3, &scanner)) > 0;)
            for (; found > 0; found--)
                out[count++].offset += dropped;
        free(piece);
        REQUIRE(scanner.length - scanner.position <= UUIDKIT_SCAN_CARRY);
        if (scanner.position > UUIDKIT_SCAN_CONTEXT) {
            dropped += scanner.position - UUIDKIT_SCAN_CONTEXT;
            scanner.position = UUIDKIT_SCAN_CONTEXT;
        }
    }
    return count;
}

static bool stands_alone(const char *text, size_t length, size_t start, size_t end)
{
    return (start == 0 || !isalnum((unsigned char)text[start - 1])) &&
           (end == length || !isalnum((unsigned char)text[end]));
}

/* Steps back over the letters and digits of an escape, if the match could follow one. */
static size_t run_start(const char *text, size_t start)
{
    size_t at = start;
    while (at > 0 && start - at < 5 && isalnum((unsigned char)text[at - 1]))
        at--;
    return at > 0 && text[at - 1] && strchr("\\%#[;", text[at - 1]) ? at : start;
}

static void check_matches(const uuidkit_match *matches, size_t count, const char *text,
                          size_t length)
{
    size_t at = 0;
    for (size_t i = 0; i <= count; i++) {
        uuidkit_id id;
        const size_t start = i < count ? matches[i].offset : length;
        REQUIRE(at <= start);
        for (; at < start; at++)
            REQUIRE(length - at < 36 || !stands_alone(text, length, at, at + 36) ||
                    uuidkit_parse(&id, text + at, 36) != UUIDKIT_OK);
        if (i == count)
            break;
        at += matches[i].length;
        REQUIRE(at <= length && stands_alone(text, length, run_start(text, start), at));
        REQUIRE(uuidkit_decode(&id, matches[i].form, text + start, at - start, NULL) == UUIDKIT_OK);
        REQUIRE(uuidkit_equal(&id, &matches[i].id));
    }
}

/* Writing each id over itself changes nothing but mixed letter case. */
static void check_replacing(const uuidkit_match *matches, size_t count, const char *text,
                            size_t length)
{
    char *copy = memcpy(malloc(length + 1), text, length);
    for (size_t i = 0; i < count; i++)
        uuidkit_replace_match(copy, &matches[i], &matches[i].id);
    for (size_t i = 0; i < length; i++)
        REQUIRE(tolower((unsigned char)copy[i]) == tolower((unsigned char)text[i]));
    free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    const unsigned forms = data[0] % 64;
    const char *text = (const char *)data + 2;
    const size_t length = size - 2, room = length + 4, steps[] = {length, 1 + (size_t)data[1]};
    uuidkit_match *first = calloc(2 * room, sizeof *first), *other = first + room;

    use_tier(0);
    const size_t count = scan_in_pieces(first, text, length, forms, length);
    if (forms < UUIDKIT_SCAN_GLUED)
        check_matches(first, count, text, length);
    check_replacing(first, count, text, length);
    for (size_t run = 1; use_tier(run / 2); run++) {
        REQUIRE(scan_in_pieces(other, text, length, forms, steps[run % 2]) == count);
        for (size_t i = 0; i < count; i++)
            REQUIRE(other[i].offset == first[i].offset && other[i].length == first[i].length &&
                    other[i].form == first[i].form && uuidkit_equal(&other[i].id, &first[i].id));
    }
    free(first);
    return 0;
}

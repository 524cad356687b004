/* The standard text forms. */
#include "core/ascii.h"
#include "core/diagnosis.h"
#include "kernel/kernel.h"

static const char urn[] = "urn:uuid:";
enum { URN_LENGTH = sizeof urn - 1 };

NOINLINE static uuidkit_status parse_other_forms(uuidkit_id *out, const char *text, size_t length)
{
    if (length == URN_LENGTH + HYPHENATED_LENGTH && starts_with_word(text, length, urn))
        return kernels()->parse_hyphenated(out, text + URN_LENGTH);
    if (length > 2 && text[0] == '{' && text[length - 1] == '}') {
        text++;
        length -= 2;
    }
    if (length == HYPHENATED_LENGTH)
        return kernels()->parse_hyphenated(out, text);
    if (length == HEX_LENGTH)
        return kernels()->parse_plain(out, text);
    return fail_with_nil(out, 1, UUIDKIT_ERROR_SYNTAX);
}

LINE_ALIGNED uuidkit_status uuidkit_parse(uuidkit_id *out, const char *text, size_t length)
{
    if (LIKELY(length == HYPHENATED_LENGTH))
        return kernels()->parse_hyphenated(out, text);
    return parse_other_forms(out, text, length);
}

size_t uuidkit_parse_many(uuidkit_id *out, const char *text, size_t stride, size_t count)
{
    size_t good = stride < HYPHENATED_LENGTH ? 0 : kernels()->parse_many(out, text, stride, count);
    if (good < count)
        fail_with_nil(out + good, count - good, UUIDKIT_ERROR_SYNTAX);
    return good;
}

LINE_ALIGNED void uuidkit_format(char out[37], const uuidkit_id *id)
{
    kernels()->format(out, id);
}

void uuidkit_format_many(char *out, const uuidkit_id *ids, size_t count, char terminator)
{
    kernels()->format_hyphenated_many(out, ids, count, false, terminator);
}

static size_t count_hex_digits(const char *text, size_t from, size_t end)
{
    size_t at = from;
    while (at < end && ascii_is_hex(text[at]))
        at++;
    return at - from;
}

/* Judges the digits and hyphens from `at` to `end`. */
static uuidkit_status diagnose_digits(uuidkit_diagnosis *out, const char *text, size_t at,
                                      size_t end, bool hyphens)
{
    static const struct group {
        const char *name;
        size_t digits;
    } groups[] = {{"the first group", 8},  {"the second group", 4}, {"the third group", 4},
                  {"the fourth group", 4}, {"the last group", 12},  {"the id", HEX_LENGTH}};
    size_t first = hyphens ? 0 : 5, last = hyphens ? 4 : 5;
    for (size_t i = first; i <= last; i++) {
        size_t wanted = groups[i].digits, found = count_hex_digits(text, at, end);
        size_t stop = at + found;
        if (found < wanted && stop < end && text[stop] != '-')
            return uk_refuse_byte(out, text, end, stop, "a hex digit");
        if (found != wanted)
            return uk_refuse(out, found < wanted ? stop : at + wanted,
                             "%s has %zu digit%s, not %zu", groups[i].name, found,
                             found == 1 ? "" : "s", wanted);
        if (i < last && (stop == end || text[stop] != '-'))
            return uk_refuse_byte(out, text, end, stop, "a hyphen");
        at = stop + (i < last);
    }
    return at == end ? UUIDKIT_OK : uk_refuse_byte(out, text, end, at, "the end of the id");
}

uuidkit_status uuidkit_diagnose(uuidkit_diagnosis *out, const char *text, size_t length)
{
    if (length == 0)
        return uk_refuse(out, 0, "the text is empty");
    if (starts_with_word(text, length, urn))
        return diagnose_digits(out, text, URN_LENGTH, length, true);

    bool opened = text[0] == '{', closed = opened && text[length - 1] == '}';
    size_t start = opened, end = length - closed;
    /* Eight digits and then another separator are a hyphenated id gone wrong. */
    size_t leading = count_hex_digits(text, start, end);
    bool hyphens = leading < HEX_LENGTH && (memchr(text, '-', length) ||
                                            (leading == 8 && end - start == HYPHENATED_LENGTH));
    uuidkit_status status = diagnose_digits(out, text, start, end, hyphens);
    if (status == UUIDKIT_OK && opened && !closed)
        return uk_refuse_byte(out, text, length, length, "'}'");
    return status;
}

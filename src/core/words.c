/* The words that the command and SQL use for kinds, precisions, forms and orders. */
#include "core/ascii.h"
#include "core/diagnosis.h"
#include "core/kinds.h"
#include "core/radix.h"

/* Lists are indexed by value, and a value with no word has an empty one. */
typedef char word[12];

static const word precisions[] = {"", "minute", "second", "millisecond"};
static const word forms[] = {"canonical", "hex",       "braces", "urn",      "base64",
                             "base64url", "base58",    "ulid",   "typeid",   "integer",
                             "binary",    "base58btc", "flickr", "shortuuid"};
static const word byte_orders[] = {"rfc", "guid", "mysql", "java"};
static const word variants[] = {"ncs", "rfc", "microsoft", "future"};
static const word roles[] = {"time", "version", "variant", "clock",
                             "node", "random",  "hash",    "data"};
static const word doubts[] = {"early", "future", "byte_order"};

_Static_assert(COUNT_OF(forms) == FORM_COUNT, "a word for each form");

static const char *word_at(const word *words, size_t count, size_t index)
{
    return index < count && words[index][0] ? words[index] : NULL;
}

const char *uuidkit_precision_name(uuidkit_precision precision)
{
    return word_at(precisions, COUNT_OF(precisions), (size_t)precision);
}

const char *uuidkit_form_name(uuidkit_form form)
{
    return word_at(forms, COUNT_OF(forms), (size_t)form);
}

const char *uuidkit_byte_order_name(uuidkit_byte_order order)
{
    return word_at(byte_orders, COUNT_OF(byte_orders), (size_t)order);
}

const char *uuidkit_variant_name(uuidkit_variant variant)
{
    return word_at(variants, COUNT_OF(variants), (size_t)variant);
}

const char *uuidkit_doubt_name(unsigned doubt)
{
    return doubt && !(doubt & (doubt - 1))
               ? word_at(doubts, COUNT_OF(doubts), (size_t)__builtin_ctz(doubt))
               : NULL;
}

const char *uuidkit_role_name(uuidkit_role role)
{
    return word_at(roles, COUNT_OF(roles), (size_t)role);
}

static COLD uuidkit_status refuse_word(uuidkit_diagnosis *why, size_t offset,
                                       const char *const *words, size_t count)
{
    char list[sizeof why->message];
    /* The forms fit a message only without their commas. */
    const bool terse = count > 0 && words[0] == forms[0];
    uk_join_words(list, sizeof list, words, count, terse);
    return uk_refuse(why, offset, terse ? "expected one of: %s" : "expected %s", list);
}

/* Stores 0 if the text is none of the words, of which the forms are the most. */
static uuidkit_status find_word(size_t *index, const word *words, size_t count, const char *text,
                                size_t length, uuidkit_diagnosis *why)
{
    const char *listed[FORM_COUNT];
    size_t tried = 0;
    for (*index = 0; *index < count; ++*index) {
        if (equals_word(text, length, words[*index]))
            return UUIDKIT_OK;
        if (words[*index][0])
            listed[tried++] = words[*index];
    }
    *index = 0;
    return why ? refuse_word(why, 0, listed, tried) : UUIDKIT_ERROR_SYNTAX;
}

static COLD uuidkit_status refuse_kind(uuidkit_diagnosis *why, size_t offset, uuidkit_kinds allowed)
{
    const char *listed[UUIDKIT_KIND_COUNT];
    size_t count = 0;
    /* "other" comes last, where it reads as meant. */
    for (unsigned i = 1; i <= UUIDKIT_KIND_COUNT; i++)
        if (allowed & UUIDKIT_KINDS(i % UUIDKIT_KIND_COUNT))
            listed[count++] = uk_kinds[i % UUIDKIT_KIND_COUNT].word;
    return refuse_word(why, offset, listed, count);
}

static bool find_kind(uuidkit_kind *out, const char *text, size_t length)
{
    for (*out = UUIDKIT_KIND_COUNT - 1; *out > UUIDKIT_KIND_OTHER; --*out)
        if (equals_word(text, length, uk_kinds[*out].word))
            return true;
    return equals_word(text, length, uk_kinds[*out].word);
}

uuidkit_status uuidkit_parse_kind(uuidkit_kind *out, const char *text, size_t length,
                                  uuidkit_diagnosis *why)
{
    /* "other" is a word to print, and no use as advice. */
    return find_kind(out, text, length) ? UUIDKIT_OK
                                        : refuse_kind(why, 0, ~UUIDKIT_KINDS(UUIDKIT_KIND_OTHER));
}

uuidkit_status uuidkit_parse_kinds(uuidkit_kinds *out, uuidkit_kinds allowed, const char *text,
                                   size_t length, uuidkit_diagnosis *why)
{
    *out = 0;
    text = length > 0 ? text : "";
    for (size_t start = 0, end; start <= length; start = end + 1) {
        while (start < length && text[start] == ' ')
            start++;
        const char *comma = memchr(text + start, ',', length - start);
        end = comma ? (size_t)(comma - text) : length;
        uuidkit_kind kind;
        bool found = find_kind(&kind, text + start, end - start);
        if (kind == UUIDKIT_KIND_SHA256 && !(allowed & UUIDKIT_KINDS(kind)))
            kind = UUIDKIT_KIND_V8;
        if (!found || !(allowed & UUIDKIT_KINDS(kind)))
            return refuse_kind(why, start, allowed);
        *out |= UUIDKIT_KINDS(kind);
    }
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_parse_precision(uuidkit_precision *out, const char *text, size_t length,
                                       uuidkit_diagnosis *why)
{
    size_t index;
    uuidkit_status status = find_word(&index, precisions, COUNT_OF(precisions), text, length, why);
    *out = (uuidkit_precision)index;
    return status;
}

uuidkit_status uuidkit_parse_form(uuidkit_form *out, const char *text, size_t length,
                                  uuidkit_diagnosis *why)
{
    size_t index;
    uuidkit_status status = find_word(&index, forms, COUNT_OF(forms), text, length, why);
    *out = (uuidkit_form)index;
    return status;
}

uuidkit_status uuidkit_parse_byte_order(uuidkit_byte_order *out, const char *text, size_t length,
                                        uuidkit_diagnosis *why)
{
    size_t index;
    uuidkit_status status =
        find_word(&index, byte_orders, COUNT_OF(byte_orders), text, length, why);
    *out = (uuidkit_byte_order)index;
    return status;
}

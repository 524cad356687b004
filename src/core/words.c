/* The words that the command and SQL use for kinds, precisions, forms, orders and namespaces. */
#include "core/ascii.h"
#include "core/diagnosis.h"

/* Lists are indexed by value, and a value with no word has an empty one. */
typedef char word[12];

static const word kinds[] = {"other", "v1", "v2",     "v3",  "v4",  "v5", "v6",
                             "v7",    "v8", "sha256", "seq", "nil", "max"};
static const word precisions[] = {"", "minute", "second", "millisecond"};
static const word forms[] = {"canonical", "hex",  "braces", "urn",     "base64", "base64url",
                             "base58",    "ulid", "typeid", "integer", "binary"};
static const word byte_orders[] = {"rfc", "guid", "mysql", "java"};
static const word variants[] = {"ncs", "rfc", "microsoft", "future"};
static const word namespaces[] = {"dns", "url", "oid", "x500"};

_Static_assert(COUNT_OF(kinds) == UUIDKIT_KIND_MAX + 1, "a word for each kind");
_Static_assert(COUNT_OF(forms) == UUIDKIT_FORM_BINARY + 1, "a word for each form");

static const char *word_at(const word *words, size_t count, size_t index)
{
    return index < count && words[index][0] ? words[index] : NULL;
}

const char *uuidkit_kind_name(uuidkit_kind kind)
{
    return word_at(kinds, COUNT_OF(kinds), (size_t)kind);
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

static COLD uuidkit_status refuse_word(uuidkit_diagnosis *why, const word *words, size_t count)
{
    char list[sizeof why->message];
    size_t used = 0;
    for (size_t i = words[0][0] ? 0 : 1; i < count; i++) {
        const char *const parts[] = {used == 0 ? "" : i + 1 < count ? ", " : " or ", words[i]};
        for (size_t part = 0; part < COUNT_OF(parts); part++)
            for (const char *c = parts[part]; *c && used < sizeof list; c++)
                list[used++] = *c;
    }
    return uk_refuse(why, 0, "expected %.*s", (int)used, list);
}

/* Stores 0 if the text is none of the words. */
static uuidkit_status find_word(size_t *index, const word *words, size_t count, const char *text,
                                size_t length, uuidkit_diagnosis *why)
{
    if (length > 0 && length < sizeof(word))
        for (*index = 0; *index < count; ++*index)
            if (words[*index][length - 1] && !words[*index][length] &&
                starts_with_word(text, length, words[*index]))
                return UUIDKIT_OK;
    *index = 0;
    return why ? refuse_word(why, words, count) : UUIDKIT_ERROR_SYNTAX;
}

uuidkit_status uuidkit_parse_kind(uuidkit_kind *out, const char *text, size_t length,
                                  uuidkit_diagnosis *why)
{
    size_t index;
    uuidkit_status status = find_word(&index, kinds, COUNT_OF(kinds), text, length, NULL);
    *out = (uuidkit_kind)index;
    /* "other" is a word to print, and no use as advice. */
    return status && why ? refuse_word(why, kinds + 1, COUNT_OF(kinds) - 1) : status;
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

uuidkit_status uuidkit_parse_namespace(uuidkit_id *out, const char *text, size_t length,
                                       uuidkit_diagnosis *why)
{
    enum { SHORTEST_ID = 22 };
    if (length >= SHORTEST_ID)
        return uuidkit_decode_any(out, NULL, text, length, why);

    size_t index;
    if (find_word(&index, namespaces, COUNT_OF(namespaces), text, length, NULL))
        return fail_with_nil(out, 1, uk_refuse(why, 0, "expected dns, url, oid, x500 or an id"));
    const uuidkit_id *const ids[] = {&uuidkit_namespace_dns, &uuidkit_namespace_url,
                                     &uuidkit_namespace_oid, &uuidkit_namespace_x500};
    *out = *ids[index];
    return UUIDKIT_OK;
}

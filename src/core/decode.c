/* Reading ids in every spelling. */
#include "core/batch.h"
#include "core/pasted.h"
#include "core/radix.h"
#include "core/typeid.h"

/* ---- Spellings in hex --------------------------------------------------------------------- */

static const char hyphenated[] = "########-####-####-####-############";
static const char unhyphenated[] = "################################";

static COLD uuidkit_status refuse_other_than(uuidkit_diagnosis *why, const char *text,
                                             size_t length, size_t at, char expected)
{
    const char quoted[] = {'\'', expected, '\'', '\0'};
    return uk_refuse_byte(why, text, length, at, expected == '#' ? "a hex digit" : quoted);
}

/* Finds the first byte that departs from the three parts, in which '#' is any hex digit. */
static COLD uuidkit_status refuse_wrapped(uuidkit_diagnosis *why, const char *text, size_t length,
                                          const char *const parts[3])
{
    size_t at = 0;
    for (int part = 0; part < 3; part++)
        for (const char *expected = parts[part]; *expected; expected++, at++)
            if (at == length || (*expected == '#' ? !ascii_is_hex(text[at])
                                                  : ascii_to_lower(text[at]) != *expected))
                return refuse_other_than(why, text, length, at, *expected);
    return uk_refuse_byte(why, text, length, at, "the end of the id");
}

INLINE uuidkit_status read_wrapped(uuidkit_id *out, const char *open, const char *digits,
                                   const char *close, const char *text, size_t length,
                                   uuidkit_diagnosis *why)
{
    const size_t before = strlen(open), inner = strlen(digits), after = strlen(close);
    if (LIKELY(length == before + inner + after && starts_with_word(text, length, open) &&
               starts_with_word(text + before + inner, after, close) &&
               uuidkit_parse(out, text + before, inner) == UUIDKIT_OK))
        return UUIDKIT_OK;
    return refuse_wrapped(why, text, length, (const char *const[]){open, digits, close});
}

static size_t skip_spaces(const char *text, size_t length, size_t at)
{
    while (at < length && text[at] == ' ')
        at++;
    return at;
}

/* .NET's "X" format, which is also a GUID's initialiser in C: so there may be spaces between the
 * parts, and a number may lack its leading zeros. In the pattern, a digit is a number's width. */
static uuidkit_status read_initialiser(uuidkit_id *out, const char *text, size_t length,
                                       uuidkit_diagnosis *why)
{
    char digits[HEX_LENGTH];
    memset(digits, '0', sizeof digits);
    size_t filled = 0, at = 0;
    for (const char *pattern = "{8,4,4,{2,2,2,2,2,2,2,2}}"; *pattern; pattern++) {
        at = skip_spaces(text, length, at);
        if (!ascii_is_digit(*pattern)) {
            if (at == length || text[at] != *pattern)
                return refuse_other_than(why, text, length, at, *pattern);
            at++;
            continue;
        }
        if (!starts_with_word(text + at, length - at, "0x"))
            return uk_refuse_byte(why, text, length, at, "\"0x\"");
        const size_t width = (size_t)(*pattern - '0'), start = at += 2;
        while (at < length && at - start < width && ascii_is_hex(text[at]))
            at++;
        if (at == start)
            return refuse_other_than(why, text, length, at, '#');
        filled += width;
        memcpy(digits + filled - (at - start), text + start, at - start);
    }
    if (at < length)
        return uk_refuse_byte(why, text, length, at, "the end of the id");
    return uuidkit_parse(out, digits, sizeof digits);
}

/* ---- One named form ----------------------------------------------------------------------- */

static uuidkit_status read_typeid(uuidkit_id *out, const char *text, size_t length,
                                  uuidkit_diagnosis *why)
{
    size_t suffix = length;
    if (LIKELY(length > BASE32_LENGTH && text[length - BASE32_LENGTH - 1] == '_'))
        suffix = length - BASE32_LENGTH;
    while (suffix > 0 && text[suffix - 1] != '_')
        suffix--;
    if (suffix == 1)
        return uk_refuse(why, 0, "a TypeID with no prefix has no '_'");
    if (suffix > 0 && check_typeid_prefix(text, suffix - 1, why))
        return UUIDKIT_ERROR_SYNTAX;
    uuidkit_status status = uk_read_base32(out, text + suffix, length - suffix, false, why);
    if (status && why)
        why->offset += suffix;
    return status;
}

static uuidkit_status read_binary(uuidkit_id *out, const char *bytes, size_t length,
                                  uuidkit_diagnosis *why)
{
    if (length != sizeof *out)
        return uk_refuse(why, length < sizeof *out ? length : sizeof *out,
                         "expected 16 bytes, found %zu", length);
    memmove(out, bytes, sizeof *out);
    return UUIDKIT_OK;
}

INLINE uuidkit_status read_form(uuidkit_id *out, uuidkit_form form, const char *text, size_t length,
                                uuidkit_diagnosis *why)
{
    switch (form) {
    case UUIDKIT_FORM_CANONICAL:
        return read_wrapped(out, "", hyphenated, "", text, length, why);
    case UUIDKIT_FORM_HEX:
        return read_wrapped(out, "", unhyphenated, "", text, length, why);
    case UUIDKIT_FORM_BRACES:
        return read_wrapped(out, "{", hyphenated, "}", text, length, why);
    case UUIDKIT_FORM_URN:
        return read_wrapped(out, "urn:uuid:", hyphenated, "", text, length, why);
    case UUIDKIT_FORM_BASE64:
    case UUIDKIT_FORM_BASE64URL:
        return uk_read_base64(out, text, length, form == UUIDKIT_FORM_BASE64URL, why);
    case UUIDKIT_FORM_BASE58:
    case UUIDKIT_FORM_BASE58BTC:
    case UUIDKIT_FORM_FLICKR:
    case UUIDKIT_FORM_SHORTUUID:
        return uk_read_base58(out, text, length, form, why);
    case UUIDKIT_FORM_ULID:
        return uk_read_base32(out, text, length, true, why);
    case UUIDKIT_FORM_TYPEID:
        return read_typeid(out, text, length, why);
    case UUIDKIT_FORM_INTEGER:
        return uk_read_decimal(out, text, length, why);
    case UUIDKIT_FORM_BINARY:
        return read_binary(out, text, length, why);
    }
    uk_refuse(why, 0, "there is no such form");
    return UUIDKIT_ERROR_ARGUMENT;
}

uuidkit_status uuidkit_decode(uuidkit_id *out, uuidkit_form form, const char *text, size_t length,
                              uuidkit_diagnosis *why)
{
    uuidkit_status status = read_form(out, form, length > 0 ? text : "", length, why);
    return LIKELY(status == UUIDKIT_OK) ? status : fail_with_nil(out, 1, status);
}

/* ---- Whichever form the text is in -------------------------------------------------------- */

/* The spellings that uuidkit_parse does not take. The text's start or length picks one, so that a
 * refusal speaks of the spelling that was meant. */
static uuidkit_status read_foreign(uuidkit_id *out, uuidkit_form *form, const char *text,
                                   size_t length, uuidkit_diagnosis *why)
{
    *form = UUIDKIT_FORM_ULID;
    if (length == BASE32_LENGTH && !memchr(text, '-', length) && !memchr(text, '_', length))
        return uk_read_base32(out, text, length, true, why);

    if (length > HYPHENATED_LENGTH && uk_read_pasted(out, form, text, length))
        return UUIDKIT_OK;

    *form = UUIDKIT_FORM_BASE64;
    int subtype = uk_read_bindata(out, text, length);
    if (subtype == LEGACY_SUBTYPE)
        return uk_refuse(why, strlen("BinData("),
                         "subtype 3 needs its byte order named: java, guid (C#) or rfc (Python)");
    if (subtype == STANDARD_SUBTYPE)
        return UUIDKIT_OK;

    *form = UUIDKIT_FORM_HEX;
    if (starts_with_word(text, length, "0x"))
        return read_wrapped(out, "0x", unhyphenated, "", text, length, why);
    if (starts_with_word(text, length, "\\x"))
        return read_wrapped(out, "\\x", unhyphenated, "", text, length, why);
    if (starts_with_word(text, length, "\\\\x")) /* as PostgreSQL's COPY escapes it */
        return read_wrapped(out, "\\\\x", unhyphenated, "", text, length, why);
    if (starts_with_word(text, length, "x'"))
        return read_wrapped(out, "x'", unhyphenated, "'", text, length, why);

    *form = UUIDKIT_FORM_BRACES;
    if (starts_with_word(text, length, "("))
        return read_wrapped(out, "(", hyphenated, ")", text, length, why);
    if (starts_with_word(text, length, "{") && memchr(text, ',', length))
        return read_initialiser(out, text, length, why);

    *form = UUIDKIT_FORM_TYPEID;
    if (memchr(text, '_', length) && !memchr(text, '-', length))
        return read_typeid(out, text, length, why);

    return why ? uuidkit_diagnose(why, text, length) : UUIDKIT_ERROR_SYNTAX;
}

/* Returns a form that would read the text had it been named, or CANONICAL. */
static COLD uuidkit_form suggest_form(const char *text, size_t length, uuidkit_diagnosis *why)
{
    uuidkit_id id;
    if (uk_read_decimal(&id, text, length, NULL) == UUIDKIT_OK) {
        uk_refuse(why, 0, "a decimal number is read as an id only if the form is named: integer");
        return UUIDKIT_FORM_INTEGER;
    }
    /* Where both base 64 alphabets fit they give one id, and the padding tells which was meant. */
    const bool url =
        uk_read_base64(&id, text, length, true, NULL) == UUIDKIT_OK &&
        (length == BASE64_LENGTH || uk_read_base64(&id, text, length, false, NULL) != UUIDKIT_OK);
    const uuidkit_form forms[] = {UUIDKIT_FORM_BASE58, UUIDKIT_FORM_BASE58BTC, UUIDKIT_FORM_FLICKR,
                                  UUIDKIT_FORM_SHORTUUID,
                                  url ? UUIDKIT_FORM_BASE64URL : UUIDKIT_FORM_BASE64};
    const char *names[COUNT_OF(forms)];
    uuidkit_form first = UUIDKIT_FORM_CANONICAL;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (uuidkit_decode(&id, forms[i], text, length, NULL) != UUIDKIT_OK)
            continue;
        first = count == 0 ? forms[i] : first;
        names[count++] = uuidkit_form_name(forms[i]);
    }
    if (count > 0) {
        char list[sizeof why->message];
        uk_join_words(list, sizeof list, names, count, false);
        uk_refuse(why, 0, "the form must be named: %s would fit, and other alphabets exist", list);
    }
    return first;
}

/* uuidkit_parse's spellings all differ in length. */
INLINE uuidkit_form standard_form(size_t length)
{
    return length == HYPHENATED_LENGTH       ? UUIDKIT_FORM_CANONICAL
           : length < HYPHENATED_LENGTH      ? UUIDKIT_FORM_HEX
           : length == HYPHENATED_LENGTH + 2 ? UUIDKIT_FORM_BRACES
                                             : UUIDKIT_FORM_URN;
}

uuidkit_status uuidkit_decode_any(uuidkit_id *out, uuidkit_form *form, const char *text,
                                  size_t length, uuidkit_diagnosis *why)
{
    uuidkit_form found = standard_form(length);
    uuidkit_status status = uuidkit_parse(out, text, length);
    if (UNLIKELY(status != UUIDKIT_OK)) {
        text = length > 0 ? text : "";
        status = read_foreign(out, &found, text, length, why);
        if (status != UUIDKIT_OK) {
            fail_with_nil(out, 1, status);
            found = suggest_form(text, length, why);
        }
    }
    if (form)
        *form = found;
    return status;
}

uuidkit_status uuidkit_decode_stored(uuidkit_id *out, uuidkit_form *form, uuidkit_byte_order order,
                                     const char *text, size_t length, uuidkit_diagnosis *why)
{
    if (!uuidkit_byte_order_name(order))
        return fail_with_nil(out, 1,
                             REFUSE_AS(why, UUIDKIT_ERROR_ARGUMENT, "there is no such byte order"));
    int subtype = length > 0 ? uk_read_bindata(out, text, length) : 0;
    if (subtype && form)
        *form = UUIDKIT_FORM_BASE64;
    uuidkit_status status = subtype ? UUIDKIT_OK : uuidkit_decode_any(out, form, text, length, why);
    if (status != UUIDKIT_OK || subtype == STANDARD_SUBTYPE)
        return status;
    return uuidkit_reorder(out, UUIDKIT_ORDER_RFC, out, order, 1);
}

uuidkit_status uuidkit_decode_many(uuidkit_id *out, uuidkit_status *statuses, uuidkit_form *forms,
                                   const uuidkit_form *form, const uuidkit_name *texts,
                                   size_t count)
{
    uuidkit_status first = UUIDKIT_OK;
    for (size_t i = 0; i < count; i++) {
        uuidkit_form found = form ? *form : UUIDKIT_FORM_CANONICAL;
        uuidkit_status status =
            form ? uuidkit_decode(&out[i], found, texts[i].bytes, texts[i].length, NULL)
                 : uuidkit_decode_any(&out[i], &found, texts[i].bytes, texts[i].length, NULL);
        if (forms)
            forms[i] = found;
        first = record_status(statuses, i, status, first);
    }
    return first;
}

/* Every parser of ids: text that reads must write back as itself, and ids must survive each form.
 */
#include <strings.h>

#include "fuzz.h"

static void check_standard_text(const char *text, size_t length)
{
    uuidkit_diagnosis why;
    const uuidkit_status status = uuidkit_diagnose(&why, text, length);
    if (status != UUIDKIT_OK)
        require_sound_diagnosis(&why, length);

    enum { STRIDE = 37, MOST = 16 };
    const size_t whole = (length + 1) / STRIDE, count = whole < MOST ? whole : MOST;
    uuidkit_id portable = uuidkit_nil, id, ids[MOST];
    for (size_t tier = 0; use_tier(tier); tier++) {
        REQUIRE(uuidkit_parse(&id, text, length) == status);
        if (tier == 0 && status == UUIDKIT_OK)
            portable = id;
        REQUIRE(uuidkit_equal(&id, &portable));

        const size_t good = uuidkit_parse_many(ids, text, STRIDE, count);
        for (size_t i = 0; i < count && i <= good; i++) {
            REQUIRE((uuidkit_parse(&id, text + i * STRIDE, 36) == UUIDKIT_OK) == (i < good));
            REQUIRE(uuidkit_equal(&id, &ids[i]));
        }
    }
}

/* Whether `text` is `written` but for the freedoms that the form allows. */
static bool spells(uuidkit_form form, const char *text, size_t length, const char *written,
                   size_t size)
{
    switch (form) {
    case UUIDKIT_FORM_BASE64:
    case UUIDKIT_FORM_BASE64URL:
        return (length == 22 || length == 24) && memcmp(text, written, 22) == 0;
    case UUIDKIT_FORM_INTEGER:
        for (; length > size && text[0] == '0'; length--)
            text++;
        return length == size && memcmp(text, written, size) == 0;
    case UUIDKIT_FORM_TYPEID:
        return length >= size && memcmp(text + length - size, written, size) == 0;
    case UUIDKIT_FORM_BASE58:
    case UUIDKIT_FORM_BASE58BTC:
    case UUIDKIT_FORM_FLICKR:
    case UUIDKIT_FORM_SHORTUUID:
    case UUIDKIT_FORM_BINARY:
        return length == size && memcmp(text, written, size) == 0;
    default:
        return length == size && strncasecmp(text, written, size) == 0;
    }
}

static void check_form(uuidkit_form form, const char *text, size_t length)
{
    uuidkit_id id = uuidkit_max, read;
    uuidkit_diagnosis why;
    char written[UUIDKIT_TEXT_SIZE];
    if (uuidkit_decode(&id, form, text, length, &why) == UUIDKIT_OK) {
        const size_t size = uuidkit_encode(written, &(uuidkit_spelling){.form = form}, &id);
        REQUIRE(spells(form, text, length, written, size));
    } else {
        REQUIRE(uuidkit_equal(&id, &uuidkit_nil));
        require_sound_diagnosis(&why, length);
    }

    if (length >= sizeof id) {
        memcpy(&id, text, sizeof id);
        const size_t size =
            uuidkit_encode(written, &(uuidkit_spelling){form, length % 2, "a_b"}, &id);
        REQUIRE(uuidkit_decode(&read, form, written, size, NULL) == UUIDKIT_OK);
        REQUIRE(uuidkit_equal(&read, &id));
    }
}

static void check_any_form(const char *text, size_t length)
{
    uuidkit_id id = uuidkit_max, named;
    uuidkit_form form;
    uuidkit_diagnosis why;
    const bool read = uuidkit_decode_any(&id, &form, text, length, &why) == UUIDKIT_OK;
    const bool read_if_named = uuidkit_decode(&named, form, text, length, NULL) == UUIDKIT_OK;
    if (read) {
        REQUIRE(read_if_named ? uuidkit_equal(&id, &named) : length > 32);
    } else {
        REQUIRE(uuidkit_equal(&id, &uuidkit_nil));
        REQUIRE(read_if_named == (form != UUIDKIT_FORM_CANONICAL));
        require_sound_diagnosis(&why, length);
    }
    if (uuidkit_decode_stored(&named, NULL, UUIDKIT_ORDER_RFC, text, length, &why))
        require_sound_diagnosis(&why, length);
    REQUIRE(!read || uuidkit_equal(&id, &named));
    uuidkit_kinds kinds;
    if (uuidkit_parse_kinds(&kinds, UINT32_MAX, text, length, &why))
        require_sound_diagnosis(&why, length);
    if (uuidkit_parse_namespace(&id, text, length, &why))
        require_sound_diagnosis(&why, length);
    if (uuidkit_parse_form(&form, text, length, &why))
        require_sound_diagnosis(&why, length);
    else
        REQUIRE(strlen(uuidkit_form_name(form)) == length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    check_standard_text(text, size);
    for (uuidkit_form form = 0; uuidkit_form_name(form); form++)
        check_form(form, text, size);
    check_any_form(text, size);
    return 0;
}

/* Reading a namespace, which is a word or an id. */
#include "core/ascii.h"
#include "core/diagnosis.h"

uuidkit_status uuidkit_parse_namespace(uuidkit_id *out, const char *text, size_t length,
                                       uuidkit_diagnosis *why)
{
    enum { SHORTEST_ID = 22 };
    if (length >= SHORTEST_ID)
        return uuidkit_decode_any(out, NULL, text, length, why);

    static const char words[][5] = {"dns", "url", "oid", "x500"};
    const uuidkit_id *const ids[] = {&uuidkit_namespace_dns, &uuidkit_namespace_url,
                                     &uuidkit_namespace_oid, &uuidkit_namespace_x500};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (equals_word(text, length, words[i])) {
            *out = *ids[i];
            return UUIDKIT_OK;
        }
    }
    return fail_with_nil(out, 1, uk_refuse(why, 0, "expected dns, url, oid, x500 or an id"));
}

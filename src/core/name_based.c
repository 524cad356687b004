/* Name-based ids: v3, v5 and the SHA-256 v8. */
#include "core/batch.h"
#include "core/bitmask.h"

void uuidkit_v3(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length)
{
    kernels()->hash[HASH_MD5](out, ns, name, length, &v3_bitmask);
}

void uuidkit_v5(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length)
{
    kernels()->hash[HASH_SHA1](out, ns, name, length, &v5_bitmask);
}

void uuidkit_sha256(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length)
{
    kernels()->hash[HASH_SHA256](out, ns, name, length, &v8_bitmask);
}

void uuidkit_v3_many(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names, size_t count)
{
    kernels()->hash_many[HASH_MD5](out, ns, names, count, &v3_bitmask);
}

void uuidkit_v5_many(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names, size_t count)
{
    kernels()->hash_many[HASH_SHA1](out, ns, names, count, &v5_bitmask);
}

void uuidkit_sha256_many(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names,
                         size_t count)
{
    kernels()->hash_many[HASH_SHA256](out, ns, names, count, &v8_bitmask);
}

uuidkit_status uuidkit_from_name(uuidkit_id *out, uuidkit_kind kind, const uuidkit_id *ns,
                                 const void *name, size_t length)
{
    return uuidkit_from_name_many(out, kind, ns, &(uuidkit_name){name, length}, 1);
}

uuidkit_status uuidkit_from_name_many(uuidkit_id *out, uuidkit_kind kind, const uuidkit_id *ns,
                                      const uuidkit_name *names, size_t count)
{
    switch (kind) {
    case UUIDKIT_KIND_V3:
        hash_names(out, HASH_MD5, ns, names, count, &v3_bitmask);
        return UUIDKIT_OK;
    case UUIDKIT_KIND_V5:
        hash_names(out, HASH_SHA1, ns, names, count, &v5_bitmask);
        return UUIDKIT_OK;
    case UUIDKIT_KIND_SHA256:
        hash_names(out, HASH_SHA256, ns, names, count, &v8_bitmask);
        return UUIDKIT_OK;
    default:
        return fail_with_nil(out, count, UUIDKIT_ERROR_KIND);
    }
}

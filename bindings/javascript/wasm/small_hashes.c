/* MD5 and SHA-256 with their loops left rolled. The main module needs them only for v3 and
 * `reseed`, and unrolled they would be a quarter of the download. */
#include "small_hashes.h"

#undef UNROLLED
#define UNROLLED
#define LANES 4
#pragma clang diagnostic ignored "-Wunused-function"
#include "kernel/hash_one.h"

void small_md5(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length,
               const struct bitmask *bitmask)
{
    md5_one(out, ns, name, length, bitmask);
}

void small_sha256(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length,
                  const struct bitmask *bitmask)
{
    sha256_one(out, ns, name, length, bitmask);
}

/* SHA-256 with its loops left rolled. The main module hashes with it only in `reseed`, and unrolled
 * it would be a sixth of the download. */
#include "small_sha256.h"

#undef UNROLLED
#define UNROLLED
#define LANES 4
#pragma clang diagnostic ignored "-Wunused-function"
#include "kernel/hash_one.h"

void small_sha256(uuidkit_id *out, const uuidkit_id *ns, const void *name, size_t length,
                  const struct bitmask *bitmask)
{
    sha256_one(out, ns, name, length, bitmask);
}

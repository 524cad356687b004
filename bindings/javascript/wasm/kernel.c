/* The portable kernels. The main module lists only those that it calls, so that the linker can drop
 * the rest. */

/* The build turns forced inlining off to keep the download small, but these depend on it. */
#undef always_inline

#define TIER_NAME "portable"
#define TIER_TABLES all_kernels
#define LANES 4
#include "kernel/tier.h"
#include "small_hashes.h"

#ifdef TOOLS
const struct kernels *_Atomic uk_chosen_kernels = all_kernels;
#else
#ifdef __wasm_simd128__
#include "hex_simd128.h"
#endif

static const struct kernels main_kernels = {
    .keystream = keystream,
    .count_up = count_up,
    .hash = {small_md5, sha1_one, small_sha256},
    .parse_plain = parse_plain,
    .format_plain_many = format_plain_many,
#ifdef __wasm_simd128__
    .parse_hyphenated = parse_with_vectors,
    .format = format_with_vectors,
#else
    .parse_hyphenated = parse_hyphenated,
    .format = format,
#endif
};

const struct kernels *_Atomic uk_chosen_kernels = &main_kernels;
#endif

const struct kernels *uk_choose_kernels(void)
{
    return uk_chosen_kernels;
}

/* The portable kernels. The main module lists only those that it calls, so that the linker can drop
 * the rest. */
#define TIER_NAME "portable"
#define TIER_TABLES all_kernels
#define LANES 4
#include "kernel/tier.h"

#ifdef TOOLS
const struct kernels *_Atomic uk_chosen_kernels = all_kernels;
#else
static const struct kernels main_kernels = {
    .keystream = keystream,
    .count_up = count_up,
    .hash = {md5_one, sha1_one, sha256_one},
    .parse_hyphenated = parse_hyphenated,
    .parse_plain = parse_plain,
    .format = format,
    .format_hyphenated_many = format_hyphenated_many,
    .format_plain_many = format_plain_many,
};

const struct kernels *_Atomic uk_chosen_kernels = &main_kernels;
#endif

const struct kernels *uk_choose_kernels(void)
{
    return uk_chosen_kernels;
}

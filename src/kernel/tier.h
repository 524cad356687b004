/* One tier: every kernel, compiled for the instruction set and LANES of the including file. */
#include "kernel/target.h"

BEGIN_TARGET
#include "kernel/chacha.h"
#include "kernel/count_up.h"
#include "kernel/hash_many.h"
#include "kernel/hex.h"
#include "kernel/scan.h"
END_TARGET

#define TIER_TABLE(way, aes)                                                                       \
    {                                                                                              \
        .name = TIER_NAME, .keystream = keystream, .aes_keystream = (aes), .count_up = count_up,   \
        .hash = {md5_one, sha1_one##way, sha256_one##way},                                         \
        .hash_many = {md5_many, sha1_many##way, sha256_many##way},                                 \
        .parse_hyphenated = parse_hyphenated, .parse_plain = parse_plain,                          \
        .parse_many = parse_many, .format = format,                                                \
        .format_hyphenated_many = format_hyphenated_many, .format_plain_many = format_plain_many,  \
        .find_tokens = find_tokens,                                                                \
    }

/* The SHA and AES instructions come and go independently of vector width, so each adds a table. */
HIDDEN const struct kernels TIER_TABLES[] = {
    TIER_TABLE(, NULL),
#ifdef HAS_SHA_INSTRUCTIONS
    TIER_TABLE(_by_instruction, NULL),
    TIER_TABLE(_by_instruction, uk_aes_keystream),
#endif
};

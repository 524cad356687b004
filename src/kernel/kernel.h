/* The table of vector code. tier.h fills one for each instruction set; select.c picks one. */
#ifndef UUIDKIT_KERNEL_KERNEL_H
#define UUIDKIT_KERNEL_KERNEL_H

#include <stdatomic.h>

#include "kernel/compiler.h"
#include "uuidkit.h"

/* Turns any 16 bytes into an id: (bytes & keep) | set. */
struct bitmask {
    uuidkit_id keep, set;
};

/* Ids that differ only in a counter and random bits, both in the low half. Id i has the low half
 * (low + i * step) | (random & keep). */
struct run {
    uint64_t high, low, step, keep;
};

/* A keystream comes in groups of 1 KiB. ChaCha12's 16 blocks are interleaved: word w of block b is
 * word 16w + b of the group, in the machine's byte order. That is how the lanes hold them, so no
 * tier spends time on a transposition that would make the bits no more random. */
enum { GROUP_BLOCKS = 16, GROUP_SIZE = 64 * GROUP_BLOCKS, KEY_SIZE = 32 };

enum hash { HASH_MD5, HASH_SHA1, HASH_SHA256, HASH_COUNT };

/* No kind of token is less than 13 bytes from the next of its kind. */
enum { SCAN_WINDOW = 4096, SCAN_MAX_TOKENS = 3 * SCAN_WINDOW / 13 };

/* Stores the first 16 bytes of the digest of ns + name, through `bitmask`. */
typedef void hash_one_function(uuidkit_id *out, const uuidkit_id *ns, const void *name,
                               size_t length, const struct bitmask *bitmask);

/* Stores `groups` groups from block 0 on, with `bitmask` applied to every 16 bytes. */
typedef void keystream_function(void *out, size_t groups, const uint8_t key[KEY_SIZE],
                                uint64_t nonce, const struct bitmask *bitmask);

/* Clang offers Arm's SHA and AES instructions only if its flags do, as on Apple's processors. */
#if defined(__x86_64__) ||                                                                         \
    (defined(__AARCH64EL__) && (!defined(__clang__) || defined(__ARM_FEATURE_CRYPTO)))
#define HAS_CRYPTO_INSTRUCTIONS
/* Each block is AES-256 of its number and the nonce, as two little-endian 64-bit words. */
HIDDEN keystream_function uk_aes_keystream;
#endif

struct kernels {
    const char *name;

    keystream_function *keystream;     /* ChaCha12 */
    keystream_function *aes_keystream; /* NULL unless the processor makes it the faster */
    /* Stores `count` ids of a run. It uses 8 bytes of `random` for each, and zeroes them. */
    void (*count_up)(uuidkit_id *out, size_t count, const struct run *run, uint8_t *random);

    hash_one_function *hash[HASH_COUNT];
    void (*hash_many[HASH_COUNT])(uuidkit_id *out, const uuidkit_id *ns, const uuidkit_name *names,
                                  size_t count, const struct bitmask *bitmask);

    /* Read exactly 36 or 32 bytes, and store Nil on failure. */
    uuidkit_status (*parse_hyphenated)(uuidkit_id *out, const char *text);
    uuidkit_status (*parse_plain)(uuidkit_id *out, const char *text);
    /* Returns the count of good ids before the first bad one. */
    size_t (*parse_many)(uuidkit_id *out, const char *text, size_t stride, size_t count);

    void (*format)(char out[37], const uuidkit_id *id);
    /* Write exactly 37 or 33 bytes for each id. */
    void (*format_hyphenated_many)(char *out, const uuidkit_id *ids, size_t count, bool upper,
                                   char terminator);
    void (*format_plain_many)(char *out, const uuidkit_id *ids, size_t count, bool upper,
                              char terminator);

    /* Stores offsets, below SCAN_WINDOW, at which the caller should look for an id, and returns
     * their count. Each is of what could be the fourth group of a hyphenated id or, as the
     * UUIDKIT_SCAN_* `forms` ask, of a run of hex digits that is long enough, or of the last 26
     * letters and digits of a word. */
    size_t (*find_tokens)(uint16_t offsets[SCAN_MAX_TOKENS], const char *text, size_t length,
                          unsigned forms);
};

enum { MAX_TIERS = 7 };

/* Lists the tables that this processor can run, best last, and returns their count. */
size_t uk_usable_kernels(const struct kernels *out[MAX_TIERS]);

HIDDEN extern const struct kernels *_Atomic uk_chosen_kernels;
COLD const struct kernels *uk_choose_kernels(void);

/* The tables are constant, and threads that race choose the same one: no ordering is needed. */
INLINE const struct kernels *kernels(void)
{
    const struct kernels *chosen = atomic_load_explicit(&uk_chosen_kernels, memory_order_relaxed);
    return LIKELY(chosen) ? chosen : uk_choose_kernels();
}

#endif

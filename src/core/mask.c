/* Hiding ids under a key: masks, which the key undoes, and anonymous ids. docs/masking.md has the
 * recipes, which are stored formats. */
#include "core/batch.h"
#include "core/bitmask.h"

/* The kernels hash a namespace and a name. These take the namespace's part, and have no NUL. */
static const uuidkit_id mask_label = {
    {'u', 'u', 'i', 'd', 'k', 'i', 't', ' ', 'm', 'a', 's', 'k', ' ', '1', '.', '0'}};
static const uuidkit_id anonymous_label = {
    {'u', 'u', 'i', 'd', 'k', 'i', 't', ' ', 'a', 'n', 'o', 'n', ' ', '1', '.', '0'}};

/* The bits of each half that are neither version nor variant. */
static const uint64_t free_bits[2] = {0xffffffffffff0fff, 0x3fffffffffffffff};

enum { ROUNDS = 6, ROUND_AT = 16, HALF_AT = 17, MESSAGE_SIZE = 25 };

/* A Feistel network. Each round waits for the one before, so a batch goes round by round. */
static void permute(uint64_t halves[][2], size_t count, const uuidkit_id *key, bool forward)
{
    uint8_t messages[HASH_BATCH][MESSAGE_SIZE];
    uuidkit_name names[HASH_BATCH];
    uuidkit_id digests[HASH_BATCH];
    for (size_t i = 0; i < count; i++) {
        memcpy(messages[i], key, sizeof *key);
        names[i] = (uuidkit_name){messages[i], MESSAGE_SIZE};
    }
    for (unsigned step = 0; step < ROUNDS; step++) {
        const unsigned round = forward ? step : ROUNDS - 1 - step, changed = round % 2;
        for (size_t i = 0; i < count; i++) {
            messages[i][ROUND_AT] = (uint8_t)round;
            store_big64(messages[i] + HALF_AT, halves[i][1 - changed]);
        }
        hash_names(digests, HASH_SHA256, &mask_label, names, count, &open_bitmask);
        for (size_t i = 0; i < count; i++)
            halves[i][changed] ^= load_big64(digests[i].bytes) & free_bits[changed];
    }
    wipe(messages, count * MESSAGE_SIZE);
}

static uuidkit_status change_version(uuidkit_id *out, uuidkit_status *statuses,
                                     const uuidkit_id *ids, size_t count, const uuidkit_id *key,
                                     int from, uint64_t to)
{
    if (uuidkit_equal(key, &uuidkit_nil))
        return fail_all(out, statuses, count, UUIDKIT_ERROR_ARGUMENT);
    uuidkit_id secret = *key; /* `out` may be the key itself */
    uuidkit_status first = UUIDKIT_OK;
    for (size_t done = 0; done < count; done += HASH_BATCH) {
        const size_t piece = smaller(count - done, HASH_BATCH);
        uint64_t halves[HASH_BATCH][2];
        for (size_t i = 0; i < piece; i++) {
            struct id_bits bits = load_id(&ids[done + i]);
            halves[i][0] = bits.high & free_bits[0];
            halves[i][1] = bits.low & free_bits[1];
        }
        permute(halves, piece, &secret, from == 7);
        for (size_t i = 0; i < piece; i++) {
            bool fits = version_of(&ids[done + i]) == from;
            struct id_bits bits = {halves[i][0] | to << 12, halves[i][1] | UINT64_C(1) << 63};
            store_id(&out[done + i], fits ? bits : (struct id_bits){0, 0});
            first =
                record_status(statuses, done + i, fits ? UUIDKIT_OK : UUIDKIT_ERROR_KIND, first);
        }
    }
    wipe(&secret, sizeof secret);
    return first;
}

uuidkit_status uuidkit_mask_many(uuidkit_id *out, uuidkit_status *statuses, const uuidkit_id *ids,
                                 size_t count, const uuidkit_id *key)
{
    return change_version(out, statuses, ids, count, key, 7, 4);
}

uuidkit_status uuidkit_unmask_many(uuidkit_id *out, uuidkit_status *statuses, const uuidkit_id *ids,
                                   size_t count, const uuidkit_id *key)
{
    return change_version(out, statuses, ids, count, key, 4, 7);
}

uuidkit_status uuidkit_mask(uuidkit_id *out, const uuidkit_id *id, const uuidkit_id *key)
{
    return uuidkit_mask_many(out, NULL, id, 1, key);
}

uuidkit_status uuidkit_unmask(uuidkit_id *out, const uuidkit_id *id, const uuidkit_id *key)
{
    return uuidkit_unmask_many(out, NULL, id, 1, key);
}

uuidkit_status uuidkit_anonymize_many(uuidkit_id *out, const uuidkit_id *ids, size_t count,
                                      const uuidkit_id *key)
{
    if (uuidkit_equal(key, &uuidkit_nil))
        return fail_with_nil(out, count, UUIDKIT_ERROR_ARGUMENT);
    uuidkit_id messages[HASH_BATCH][2];
    uuidkit_name names[HASH_BATCH];
    const size_t used = smaller(count, HASH_BATCH);
    for (size_t i = 0; i < used; i++) {
        messages[i][0] = *key;
        names[i] = (uuidkit_name){messages[i], sizeof messages[i]};
    }
    for (size_t done = 0; done < count; done += HASH_BATCH) {
        const size_t piece = smaller(count - done, HASH_BATCH);
        for (size_t i = 0; i < piece; i++)
            messages[i][1] = ids[done + i];
        hash_names(out + done, HASH_SHA256, &anonymous_label, names, piece, &v4_bitmask);
    }
    wipe(messages, used * sizeof messages[0]);
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_anonymize(uuidkit_id *out, const uuidkit_id *id, const uuidkit_id *key)
{
    return uuidkit_anonymize_many(out, id, 1, key);
}

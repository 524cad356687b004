/* Entries lie in order of arrival, under an index of buckets that are each one cache line, and at
 * most 3/4 full on average. A bucket fills from the front and overflows into the next. The index
 * grows threefold and is rebuilt from the entries, so two are never held at once: the peak is
 * 24 + 3 * 64 / 9 bytes an id. */
#include "ids/id_set.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    CACHE_LINE = 64,
    HUGE_PAGE = 2 << 20,
    CHUNK_ENTRIES = 1 << 18, /* three huge pages */
    MAX_CHUNKS = 1 << 13,
    FIRST_BUCKETS = 128,
    BUCKET_SLOTS = 12,
    USUAL_SLOTS = BUCKET_SLOTS / 4 * 3,
    LOOKAHEAD = 64 /* how many buckets are on their way from memory at once */
};

/* With 32-bit addresses, the size of the index in bytes is the tighter limit. */
#define MAX_SIZE (SIZE_MAX > UINT32_MAX ? (uint64_t)MAX_CHUNKS * CHUNK_ENTRIES : UINT32_MAX / 32)

/* Hash bits in the tag, and in those of the slot that the entry's number leaves over, spare nearly
 * every probe the fetch of an entry, however large the set. */
struct bucket {
    uint8_t tags[15], used;
    uint32_t slots[BUCKET_SLOTS];
};
_Static_assert(sizeof(struct bucket) == CACHE_LINE, "a probe must cost one cache miss");

struct id_set {
    struct bucket *buckets;
    size_t bucket_count;
    uint32_t number_mask; /* the bits of a slot that hold an entry's number */
    size_t size;
    uint64_t seed;
    struct id_entry *chunks[MAX_CHUNKS];
};

/* With ordinary pages, faults and address translation cost more than all the rest. The first
 * `ordinary` bytes keep them, so that a small set stays small. */
static void *allocate(size_t size, size_t ordinary)
{
    if (size <= ordinary)
        return aligned_alloc(CACHE_LINE, size);
    size = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    char *memory = aligned_alloc(HUGE_PAGE, size);
#ifdef MADV_HUGEPAGE
    if (memory)
        (void)madvise(memory + ordinary, size - ordinary, MADV_HUGEPAGE);
#endif
    return memory;
}

static struct id_entry *entry_at(const struct id_set *set, size_t number)
{
    return &set->chunks[number / CHUNK_ENTRIES][number % CHUNK_ENTRIES];
}

/* The low half of a hash picks the bucket, and the high half marks the slot. */
static struct bucket *first_bucket(const struct id_set *set, uint64_t hash)
{
    return set->buckets + ((hash & UINT32_MAX) * set->bucket_count >> 32);
}

static struct bucket *next_bucket(const struct id_set *set, struct bucket *bucket)
{
    return bucket + 1 < set->buckets + set->bucket_count ? bucket + 1 : set->buckets;
}

static uint8_t tag_of(uint64_t hash)
{
    return (uint8_t)(hash >> 32);
}

static uint32_t mark_of(const struct id_set *set, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~set->number_mask;
}

static uint64_t hash_and_prefetch(const struct id_set *set, const uuidkit_id *id)
{
    uint64_t hash = uuidkit_hash(id, set->seed);
    __builtin_prefetch(first_bucket(set, hash), 1);
    return hash;
}

/* Compares all the tags at once, as a branch for each would mispredict. Tag i gives a bit in byte
 * i % 8: bit 0 for the first eight tags, and bit 1 for the rest. */
static uint64_t matching_tags(const struct bucket *bucket, uint64_t hash)
{
    const uint64_t each_byte = UINT64_MAX / 0xff;
    uint8_t __attribute__((vector_size(16))) tags;
    memcpy(&tags, bucket, sizeof tags);
    tags = (__typeof__(tags))(tags == tag_of(hash));
    uint64_t halves[2];
    memcpy(halves, &tags, sizeof halves);
    uint64_t matches = (halves[0] & each_byte) | (halves[1] & each_byte << 1);
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? matches : __builtin_bswap64(matches);
}

static struct bucket *bucket_with_room(const struct id_set *set, uint64_t hash)
{
    struct bucket *bucket = first_bucket(set, hash);
    while (bucket->used == BUCKET_SLOTS)
        bucket = next_bucket(set, bucket);
    return bucket;
}

static void index_entry(struct id_set *set, struct bucket *bucket, uint64_t hash, size_t number)
{
    size_t slot = bucket->used++;
    bucket->tags[slot] = tag_of(hash);
    bucket->slots[slot] = mark_of(set, hash) | (uint32_t)number;
}

static void index_entries(struct id_set *set)
{
    uint64_t hashes[LOOKAHEAD];
    for (size_t i = 0; i < set->size + LOOKAHEAD; i++) {
        uint64_t *hash = &hashes[i % LOOKAHEAD];
        if (i >= LOOKAHEAD)
            index_entry(set, bucket_with_room(set, *hash), *hash, i - LOOKAHEAD);
        if (i < set->size)
            *hash = hash_and_prefetch(set, &entry_at(set, i)->id);
    }
}

static bool reserve(struct id_set *set, size_t count)
{
    uint64_t size = (uint64_t)set->size + count;
    if (size > MAX_SIZE)
        return false;
    for (size_t i = set->size / CHUNK_ENTRIES; i * CHUNK_ENTRIES < size; i++) {
        if (!set->chunks[i])
            set->chunks[i] =
                allocate(CHUNK_ENTRIES * sizeof(struct id_entry), i > 0 ? 0 : HUGE_PAGE);
        if (!set->chunks[i])
            return false;
    }
    if (set->buckets && size <= (uint64_t)set->bucket_count * USUAL_SLOTS)
        return true;

    size_t buckets = FIRST_BUCKETS;
    while (size > (uint64_t)buckets * USUAL_SLOTS)
        buckets *= 3;
    size_t bytes = buckets * sizeof *set->buckets;
    free(set->buckets);
    set->buckets = allocate(bytes, bytes < HUGE_PAGE / 4 ? bytes : 0);
    if (!set->buckets)
        return false;
    memset(set->buckets, 0, bytes);
    set->bucket_count = buckets;
    set->number_mask = (uint32_t)(UINT64_MAX >> __builtin_clzll((uint64_t)buckets * USUAL_SLOTS));
    index_entries(set);
    return true;
}

static inline struct id_entry *find(const struct id_set *set, const struct bucket *bucket,
                                    const uuidkit_id *id, uint64_t hash)
{
    for (uint64_t matches = matching_tags(bucket, hash); matches; matches &= matches - 1) {
        int bit = __builtin_ctzll(matches), i = bit / 8 + bit % 8 * 8;
        if (i >= bucket->used || (bucket->slots[i] & ~set->number_mask) != mark_of(set, hash))
            continue;
        struct id_entry *entry = entry_at(set, bucket->slots[i] & set->number_mask);
        if (memcmp(&entry->id, id, sizeof *id) == 0)
            return entry;
    }
    return NULL;
}

static struct id_entry *find_or_add(struct id_set *set, const uuidkit_id *id, uint64_t hash)
{
    for (struct bucket *bucket = first_bucket(set, hash);; bucket = next_bucket(set, bucket)) {
        struct id_entry *entry = find(set, bucket, id, hash);
        if (entry)
            return entry;
        if (bucket->used < BUCKET_SLOTS) {
            index_entry(set, bucket, hash, set->size);
            entry = entry_at(set, set->size++);
            *entry = (struct id_entry){.id = *id};
            return entry;
        }
    }
}

bool id_set_add(struct id_entry **entries, struct id_set *set, const uuidkit_id *ids, size_t count)
{
    if (!reserve(set, count))
        return false;
    uint64_t hashes[LOOKAHEAD];
    for (size_t i = 0; i < count + LOOKAHEAD; i++) {
        uint64_t *hash = &hashes[i % LOOKAHEAD];
        if (i >= LOOKAHEAD)
            entries[i - LOOKAHEAD] = find_or_add(set, &ids[i - LOOKAHEAD], *hash);
        if (i < count)
            *hash = hash_and_prefetch(set, &ids[i]);
    }
    return true;
}

static bool has(const struct id_set *set, const uuidkit_id *id, uint64_t hash)
{
    for (struct bucket *bucket = first_bucket(set, hash);; bucket = next_bucket(set, bucket)) {
        if (find(set, bucket, id, hash))
            return true;
        if (bucket->used < BUCKET_SLOTS)
            return false;
    }
}

void id_set_has(bool *out, const struct id_set *set, const uuidkit_id *ids, size_t count)
{
    uint64_t hashes[LOOKAHEAD];
    for (size_t i = 0; i < count + LOOKAHEAD; i++) {
        uint64_t *hash = &hashes[i % LOOKAHEAD];
        if (i >= LOOKAHEAD)
            out[i - LOOKAHEAD] = has(set, &ids[i - LOOKAHEAD], *hash);
        if (i < count)
            *hash = hash_and_prefetch(set, &ids[i]);
    }
}

struct id_set *id_set_new(void)
{
    struct id_set *set = calloc(1, sizeof *set);
    /* Strangers choose the ids in a log, so they must not know the seed. Results do not depend on
     * it, which is why a system without entropy is no error here. */
    uuidkit_id random;
    if (set && uuidkit_v4(&random) == UUIDKIT_OK)
        set->seed = uuidkit_hash(&random, 0);
    return set;
}

void id_set_free(struct id_set *set)
{
    if (!set)
        return;
    for (size_t i = 0; i < MAX_CHUNKS && set->chunks[i]; i++)
        free(set->chunks[i]);
    free(set->buckets);
    free(set);
}

size_t id_set_size(const struct id_set *set)
{
    return set->size;
}

const struct id_entry *id_set_entry(const struct id_set *set, size_t number)
{
    return entry_at(set, number);
}

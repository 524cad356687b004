/* Entries lie in order of arrival, under an open-addressed index that is at most 3/4 full. A slot
 * is four bytes: an entry's number plus one in the low bits, and hash bits in those left over, so
 * that a probe seldom has to fetch an entry. Slots come in buckets, which fill from the front and
 * overflow into the next. The index grows fourfold and is rebuilt from the entries, so two are
 * never held at once: the peak is 24 + 4 * 4 / (3/4) bytes an id. */
#include "id_set.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    CACHE_LINE = 64,
    HUGE_PAGE = 2 << 20,
    CHUNK_ENTRIES = 1 << 18, /* three huge pages */
    MAX_CHUNKS = 1 << 13,
    FIRST_SLOTS = 1 << 10,
    BUCKET_SLOTS = 8,
    LOOKAHEAD = 64 /* how many buckets are on their way from memory at once */
};

/* With 32-bit addresses, the size of the index in bytes is the tighter limit. */
#define MAX_SIZE (SIZE_MAX > UINT32_MAX ? (uint64_t)MAX_CHUNKS * CHUNK_ENTRIES : UINT32_MAX / 32)

typedef uint32_t half_bucket __attribute__((vector_size(2 * BUCKET_SLOTS)));

struct id_set {
    uint32_t *slots;
    uint32_t mask; /* the number of slots less one */
    size_t size;
    uint64_t seed;
    struct id_entry *chunks[MAX_CHUNKS];
};

/* With ordinary pages, faults and address translation cost more than all the rest. */
static void *allocate(size_t size, bool huge)
{
    if (!huge)
        return aligned_alloc(CACHE_LINE, size);
    void *memory = aligned_alloc(HUGE_PAGE, size);
#ifdef MADV_HUGEPAGE
    if (memory)
        (void)madvise(memory, size, MADV_HUGEPAGE);
#endif
    return memory;
}

static struct id_entry *entry_at(const struct id_set *set, size_t number)
{
    return &set->chunks[number / CHUNK_ENTRIES][number % CHUNK_ENTRIES];
}

static uint32_t *bucket_at(const struct id_set *set, uint64_t hash)
{
    return set->slots + (hash & set->mask & ~(uint64_t)(BUCKET_SLOTS - 1));
}

static uint64_t hash_and_prefetch(const struct id_set *set, const uuidkit_id *id)
{
    uint64_t hash = uuidkit_hash(id, set->seed);
    __builtin_prefetch(bucket_at(set, hash), 1);
    return hash;
}

static uint32_t tag_of(const struct id_set *set, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~set->mask;
}

/* Counts the slots whose `bits` are `value`, all at once: a branch for each would mispredict. */
static unsigned count_slots(const uint32_t *bucket, uint32_t bits, uint32_t value)
{
    half_bucket halves[2];
    memcpy(halves, bucket, sizeof halves);
    half_bucket hits = -(half_bucket)((halves[0] & bits) == value);
    hits -= (half_bucket)((halves[1] & bits) == value);
    uint64_t pairs[2];
    memcpy(pairs, &hits, sizeof pairs);
    uint64_t pair = pairs[0] + pairs[1];
    return (uint32_t)(pair + (pair >> 32));
}

/* Returns the first free slot from the hash's bucket on. */
static uint32_t *free_slot(const struct id_set *set, uint64_t hash)
{
    for (;; hash += BUCKET_SLOTS) {
        unsigned room = count_slots(bucket_at(set, hash), UINT32_MAX, 0);
        if (room > 0)
            return bucket_at(set, hash) + BUCKET_SLOTS - room;
    }
}

static void index_entries(struct id_set *set)
{
    uint64_t hashes[LOOKAHEAD];
    for (size_t i = 0; i < set->size + LOOKAHEAD; i++) {
        uint64_t *hash = &hashes[i % LOOKAHEAD];
        if (i >= LOOKAHEAD)
            *free_slot(set, *hash) = tag_of(set, *hash) | (uint32_t)(i - LOOKAHEAD + 1);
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
            set->chunks[i] = allocate(CHUNK_ENTRIES * sizeof(struct id_entry), i > 0);
        if (!set->chunks[i])
            return false;
    }
    if (set->slots && size <= ((uint64_t)set->mask + 1) / 4 * 3)
        return true;

    uint64_t slots = FIRST_SLOTS;
    while (size > slots / 4 * 3)
        slots *= 4;
    size_t bytes = (size_t)slots * sizeof *set->slots;
    free(set->slots);
    set->slots = allocate(bytes, bytes >= HUGE_PAGE);
    if (!set->slots)
        return false;
    memset(set->slots, 0, bytes);
    set->mask = (uint32_t)(slots - 1);
    index_entries(set);
    return true;
}

static struct id_entry *find_or_add(struct id_set *set, const uuidkit_id *id, uint64_t hash)
{
    for (uint32_t tag = tag_of(set, hash);; hash += BUCKET_SLOTS) {
        uint32_t *bucket = bucket_at(set, hash);
        if (count_slots(bucket, ~set->mask, tag) > 0) {
            for (size_t i = 0; i < BUCKET_SLOTS && bucket[i] != 0; i++) {
                if ((bucket[i] & ~set->mask) != tag)
                    continue;
                struct id_entry *entry = entry_at(set, (bucket[i] & set->mask) - 1);
                if (memcmp(&entry->id, id, sizeof *id) == 0)
                    return entry;
            }
        }
        unsigned room = count_slots(bucket, UINT32_MAX, 0);
        if (room > 0) {
            struct id_entry *entry = entry_at(set, set->size++);
            *entry = (struct id_entry){.id = *id};
            bucket[BUCKET_SLOTS - room] = tag | (uint32_t)set->size;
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
    free(set->slots);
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

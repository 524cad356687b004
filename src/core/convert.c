/* Changing an id's kind. docs/sequuid.md has the recipes, which are stored formats. */
#include "core/batch.h"
#include "core/dated.h"
#include "core/diagnosis.h"
#include "core/readings.h"

/* ---- The recipe --------------------------------------------------------------------------- */

/* Stores the bytes that give each id its free bits. Only a v4's own are sure to be unique: all of
 * one host's v1 ids share their tail. Any other id is hashed. */
static void choose_free_bits(uuidkit_id *out, const uuidkit_id *ids, size_t count)
{
    uuidkit_name names[HASH_BATCH];
    uuidkit_id digests[HASH_BATCH];
    size_t hashed = 0;
    for (size_t i = 0; i < count; i++) {
        names[hashed] = (uuidkit_name){&ids[i], sizeof ids[i]};
        hashed += version_of(&ids[i]) != 4;
    }
    hash_names(digests, HASH_SHA256, &uuidkit_nil, names, hashed, &open_bitmask);
    hashed = 0;
    for (size_t i = 0; i < count; i++)
        out[i] = version_of(&ids[i]) == 4 ? ids[i] : digests[hashed++];
}

uuidkit_status uuidkit_convert(uuidkit_id *out, const uuidkit_layout *layout, const uuidkit_id *id,
                               const uuidkit_instant *time)
{
    uuidkit_instant own_time;
    if (!time && uuidkit_time(&own_time, id) != UUIDKIT_OK)
        return fail_with_nil(out, 1, UUIDKIT_ERROR_NO_TIME);
    if (!kind_can(layout->kind, UUIDKIT_CAN_REPEAT))
        return fail_with_nil(out, 1, UUIDKIT_ERROR_KIND);
    if (!time && version_of(id) == 7 && layout->kind == UUIDKIT_KIND_V7) {
        *out = *id;
        return UUIDKIT_OK;
    }
    uuidkit_id bits;
    choose_free_bits(&bits, id, 1);
    return uuidkit_from_bytes(out, layout, time ? *time : own_time, bits.bytes);
}

/* ---- What each id needs ------------------------------------------------------------------- */

struct conversion {
    uuidkit_layout layout;
    struct timed_layout checked;
    struct source source;
    const uuidkit_instant *fallback;
    uuidkit_diagnosis *why;
};

static uuidkit_status start(struct conversion *job, const uuidkit_layout *layout,
                            const uuidkit_source *source, const uuidkit_instant *fallback,
                            uuidkit_diagnosis *why)
{
    job->layout = *layout;
    job->fallback = fallback;
    job->why = why;
    uuidkit_status status = check_layout(&job->checked, layout);
    if (status != UUIDKIT_OK)
        return REFUSE_AS(why, status, "an id can become a v1, a v6, a v7 or a SeqUUID only");
    return uk_check_source(&job->source, source, why);
}

/* A SeqUUID whose digits already fit the layout is left alone, so converting twice is harmless.
 * Nothing records an offset, so it is read at the layout's. */
static uuidkit_status date_seq(uuidkit_instant *time, bool *redate, const uuidkit_id *id,
                               uuidkit_layout layout)
{
    *redate = uuidkit_seq_time(time, &layout, id) != UUIDKIT_OK ||
              (layout.precision == UUIDKIT_PRECISION_MINUTE && version_of(id) != 8);
    layout.precision = UUIDKIT_PRECISION_DEFAULT;
    return uuidkit_seq_time(time, &layout, id);
}

/* Either stores the result, or sets `redate` and stores the time that the recipe is to give it. */
INLINE uuidkit_status prepare(uuidkit_id *out, uuidkit_instant *time, bool *redate,
                              const uuidkit_id *id, uuidkit_form form, const struct conversion *job)
{
    const uuidkit_kind target = job->layout.kind;
    uuidkit_kind kind;
    *redate = false;
    uuidkit_status status = only_reading(&kind, id, form, &job->source, job->why);
    if (UNLIKELY(status != UUIDKIT_OK))
        return status;
    /* The same bits with hyphens would get another result, and a foreign key would break. */
    if (UNLIKELY(kind == UUIDKIT_KIND_ULID && !job->source.kinds))
        return REFUSE_AS(
            job->why, UUIDKIT_ERROR_AMBIGUOUS, "it could be a ULID, or a %s that is spelled as one",
            uk_kinds[first_kind(uk_readings(id, UUIDKIT_FORM_CANONICAL, &job->source))].noun);
    if (kind == target) {
        *out = *id;
        return kind == UUIDKIT_KIND_SEQ ? date_seq(time, redate, id, job->layout) : UUIDKIT_OK;
    }
    if (!kind_can(target, UUIDKIT_CAN_REPEAT)) {
        if (kind == UUIDKIT_KIND_V1 || kind == UUIDKIT_KIND_V6)
            return kind == UUIDKIT_KIND_V1 ? uuidkit_v1_to_v6(out, id) : uuidkit_v6_to_v1(out, id);
        return REFUSE_AS(job->why, UUIDKIT_ERROR_KIND,
                         "it is a %s, and only a v1 or v6 can become a %s", uk_kinds[kind].noun,
                         uk_kinds[target].noun);
    }
    *redate = true;
    if (kind_can(kind, UUIDKIT_HAS_TIME))
        return time_as(time, id, kind, &job->source);
    if (!job->fallback)
        return REFUSE_AS(job->why, UUIDKIT_ERROR_NO_TIME, "it is a %s, which has no time",
                         uk_kinds[kind].noun);
    *time = *job->fallback;
    return UUIDKIT_OK;
}

/* ---- Batches ------------------------------------------------------------------------------ */

/* The ids of a piece that need the recipe. */
struct waiting {
    size_t count;
    uuidkit_id ids[HASH_BATCH];
    uuidkit_instant times[HASH_BATCH];
    uint8_t indexes[HASH_BATCH];
};

/* Returns true, since RETURN_FOR_SHAPE needs a value. */
INLINE bool write_times_as(struct timed_layout layout, uuidkit_id *out, uuidkit_status *statuses,
                           const struct waiting *waiting, const struct conversion *job)
{
    const uuidkit_instant *times = waiting->times;
    struct minute_memo memo = {.digits = 0};
    struct bitmask bitmask = open_bitmask;
    uuidkit_status status = UUIDKIT_OK;
    for (size_t i = 0; i < waiting->count; i++) {
        const size_t index = waiting->indexes[i];
        /* Ids with no time of their own share one. */
        if (i == 0 || times[i].seconds != times[i - 1].seconds ||
            times[i].nanoseconds != times[i - 1].nanoseconds)
            status = bitmask_at(layout, &bitmask, times[i], &memo);
        if (LIKELY(status == UUIDKIT_OK)) {
            apply_bitmask(&out[index], &bitmask, waiting->ids[i].bytes);
        } else {
            out[index] = uuidkit_nil;
            statuses[index] = REFUSE_AS(job->why, status, "its time is out of range: %s",
                                        uk_kinds[job->layout.kind].range);
        }
    }
    return true;
}

static bool write_all_times(uuidkit_id *out, uuidkit_status *statuses,
                            const struct waiting *waiting, const struct conversion *job)
{
    RETURN_FOR_SHAPE(write_times_as, job->checked, out, statuses, waiting, job);
}

/* Converts at most HASH_BATCH ids. Those that need the recipe are gathered, and hashed together. */
static void convert_piece(uuidkit_id *out, uuidkit_status *statuses, const uuidkit_id *ids,
                          const uuidkit_form *forms, size_t count, const struct conversion *job)
{
    struct waiting waiting;
    size_t gathered = 0;
    for (size_t i = 0; i < count; i++) {
        bool redate;
        statuses[i] =
            prepare(&out[i], &waiting.times[gathered], &redate, &ids[i], form_at(forms, i), job);
        if (UNLIKELY(statuses[i] != UUIDKIT_OK)) {
            out[i] = uuidkit_nil;
        } else if (redate) {
            waiting.ids[gathered] = ids[i];
            waiting.indexes[gathered++] = (uint8_t)i;
        }
    }
    waiting.count = gathered;
    choose_free_bits(waiting.ids, waiting.ids, gathered);
    write_all_times(out, statuses, &waiting, job);
}

uuidkit_status uuidkit_change_kind(uuidkit_id *out, const uuidkit_layout *layout,
                                   const uuidkit_id *id, uuidkit_form form,
                                   const uuidkit_source *source, const uuidkit_instant *fallback,
                                   uuidkit_diagnosis *why)
{
    struct conversion job;
    uuidkit_status status = start(&job, layout, source, fallback, why);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, 1, status);
    convert_piece(out, &status, id, &form, 1, &job);
    return status;
}

uuidkit_status uuidkit_change_kind_many(uuidkit_id *out, uuidkit_status *statuses,
                                        const uuidkit_layout *layout, const uuidkit_id *ids,
                                        const uuidkit_form *forms, size_t count,
                                        const uuidkit_source *source,
                                        const uuidkit_instant *fallback)
{
    struct conversion job;
    uuidkit_status first = start(&job, layout, source, fallback, NULL);
    if (first != UUIDKIT_OK)
        return fail_all(out, statuses, count, first);
    for (size_t done = 0; done < count; done += HASH_BATCH) {
        const size_t piece = smaller(count - done, HASH_BATCH);
        uuidkit_status each[HASH_BATCH];
        convert_piece(out + done, each, ids + done, forms ? forms + done : NULL, piece, &job);
        for (size_t i = 0; i < piece; i++)
            first = record_status(statuses, done + i, each[i], first);
    }
    return first;
}

bool uuidkit_find_merged(size_t pair[2], const uuidkit_id *results, const uuidkit_id *ids,
                         size_t count, size_t *scratch)
{
    /* An open-addressed table of indexes, plus one. The seed depends on every id, so that nobody
     * can choose them to share a slot. */
    const size_t slots = 2 * count;
    uint64_t seed = 0;
    for (size_t i = 0; i < count; i++) {
        seed += uuidkit_hash(&results[i], i);
        scratch[2 * i] = scratch[2 * i + 1] = 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t slot = (size_t)uuidkit_hash(&results[i], seed) % slots;
        while (scratch[slot] && !uuidkit_equal(&results[scratch[slot] - 1], &results[i]))
            slot = slot + 1 < slots ? slot + 1 : 0;
        if (!scratch[slot]) {
            scratch[slot] = i + 1;
        } else if (!uuidkit_equal(&ids[scratch[slot] - 1], &ids[i])) {
            pair[0] = scratch[slot] - 1;
            pair[1] = i;
            return true;
        }
    }
    return false;
}

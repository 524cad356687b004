/* Which kinds an id can be, and its time as each. Nothing here guesses between two. */
#include "core/readings.h"

#include "core/batch.h"
#include "core/diagnosis.h"
#include "core/layout.h"

static const struct source unknown_source = {.seq = {.kind = UUIDKIT_KIND_SEQ}};

uuidkit_status uk_check_source(struct source *out, const uuidkit_source *source,
                               uuidkit_diagnosis *why)
{
    *out = unknown_source;
    if (!source)
        return UUIDKIT_OK;
    if (source->size < sizeof *source)
        return REFUSE_AS(why, UUIDKIT_ERROR_ARGUMENT, "the source's size is not set");
    out->kinds = source->kinds;
    if (out->kinds & UUIDKIT_KINDS(UUIDKIT_KIND_SHA256))
        out->kinds |= UUIDKIT_KINDS(UUIDKIT_KIND_V8);
    out->seq.precision = source->precision;
    out->seq.utc_offset_minutes = source->utc_offset_minutes;
    out->any_year = source->precision != UUIDKIT_PRECISION_DEFAULT;
    struct timed_layout checked;
    if (check_layout(&checked, &out->seq) != UUIDKIT_OK)
        return REFUSE_AS(why, UUIDKIT_ERROR_ARGUMENT, "the source has a bad precision or offset");
    return UUIDKIT_OK;
}

uuidkit_kinds uk_readings(const uuidkit_id *id, uuidkit_form form, const struct source *source)
{
    const uuidkit_kinds seq = UUIDKIT_KINDS(UUIDKIT_KIND_SEQ),
                        ulid = UUIDKIT_KINDS(UUIDKIT_KIND_ULID);
    if (form == UUIDKIT_FORM_ULID && !source->kinds)
        return ulid;

    const uuidkit_kind kind = uuidkit_kind_of(id);
    const uuidkit_kinds rfc = UUIDKIT_KINDS(kind);
    uuidkit_instant time;
    const bool dated = uuidkit_seq_time(&time, &source->seq, id) == UUIDKIT_OK;
    const bool usual = dated && uuidkit_looks_like_seq(id);
    /* A SeqUUID is by design a v8 or no RFC id, so only v1 to v7 are a second reading. */
    const bool rival = kind >= UUIDKIT_KIND_V1 && kind <= UUIDKIT_KIND_V7;
    if (!source->kinds) {
        if (rival)
            return usual ? rfc | seq : rfc;
        return usual || (dated && source->any_year) ? seq : rfc;
    }
    uuidkit_kinds readings = source->kinds & (rfc | ulid | (dated ? seq : 0));
    return readings & seq && usual && !rival ? readings & ~rfc : readings;
}

uuidkit_status uk_refuse_readings(uuidkit_diagnosis *why, uuidkit_kinds readings,
                                  const uuidkit_id *id)
{
    if (readings)
        return REFUSE_AS(why, UUIDKIT_ERROR_AMBIGUOUS, "it could be a %s or a %s",
                         uk_kinds[first_kind(readings)].noun,
                         uk_kinds[first_kind(without_first(readings))].noun);
    uuidkit_kind kind = first_kind(uk_readings(id, UUIDKIT_FORM_CANONICAL, &unknown_source));
    return REFUSE_AS(why, UUIDKIT_ERROR_KIND, "it is a %s, which the input was not said to hold",
                     uk_kinds[kind].noun);
}

uuidkit_status uk_time_as(uuidkit_instant *out, const uuidkit_id *id, uuidkit_kind kind,
                          const struct source *source)
{
    if (kind == UUIDKIT_KIND_SEQ)
        return uuidkit_seq_time(out, &source->seq, id);
    if (kind == UUIDKIT_KIND_ULID) {
        /* A ULID keeps its time where a v7 does. */
        uuidkit_id v7 = {.bytes = {[6] = 0x70, [8] = 0x80}};
        memcpy(v7.bytes, id->bytes, 6);
        return uuidkit_time(out, &v7);
    }
    if ((int)kind == version_of(id))
        return uuidkit_time(out, id);
    *out = (uuidkit_instant){0};
    return UUIDKIT_ERROR_NO_TIME;
}

void uuidkit_readings_many(uuidkit_kinds *out, const uuidkit_id *ids, const uuidkit_form *forms,
                           size_t count, const uuidkit_source *source)
{
    struct source checked;
    bool usable = uk_check_source(&checked, source, NULL) == UUIDKIT_OK;
    for (size_t i = 0; i < count; i++)
        out[i] = usable ? readings_of(&ids[i], form_at(forms, i), &checked) : 0;
}

uuidkit_kinds uuidkit_readings(const uuidkit_id *id, uuidkit_form form,
                               const uuidkit_source *source)
{
    uuidkit_kinds readings;
    uuidkit_readings_many(&readings, id, &form, 1, source);
    return readings;
}

uuidkit_status uuidkit_reading(uuidkit_kind *out, const uuidkit_id *id, uuidkit_form form,
                               const uuidkit_source *source, uuidkit_diagnosis *why)
{
    struct source checked;
    *out = UUIDKIT_KIND_OTHER;
    uuidkit_status status = uk_check_source(&checked, source, why);
    return status == UUIDKIT_OK ? only_reading(out, id, form, &checked, why) : status;
}

uuidkit_status uuidkit_time_as(uuidkit_instant *out, const uuidkit_id *id, uuidkit_kind kind,
                               const uuidkit_source *source)
{
    struct source checked;
    *out = (uuidkit_instant){0};
    uuidkit_status status = uk_check_source(&checked, source, NULL);
    return status == UUIDKIT_OK ? uk_time_as(out, id, kind, &checked) : status;
}

uuidkit_status uuidkit_time_many(uuidkit_instant *out, uuidkit_status *statuses,
                                 const uuidkit_id *ids, const uuidkit_form *forms, size_t count,
                                 const uuidkit_source *source)
{
    struct source checked;
    const uuidkit_status unusable = uk_check_source(&checked, source, NULL);
    uuidkit_status first = unusable;
    for (size_t i = 0; i < count; i++) {
        uuidkit_kind kind;
        uuidkit_status status =
            unusable ? unusable : only_reading(&kind, &ids[i], form_at(forms, i), &checked, NULL);
        out[i] = (uuidkit_instant){0};
        if (status == UUIDKIT_OK)
            status = time_as(&out[i], &ids[i], kind, &checked);
        first = record_status(statuses, i, status, first);
    }
    return first;
}

static bool is_before(uuidkit_instant a, uuidkit_instant b)
{
    return a.seconds < b.seconds || (a.seconds == b.seconds && a.nanoseconds < b.nanoseconds);
}

bool uuidkit_matches(const uuidkit_id *id, uuidkit_form form, const uuidkit_source *source,
                     uuidkit_kinds kinds, const uuidkit_instant *since,
                     const uuidkit_instant *until)
{
    struct source checked;
    if (uk_check_source(&checked, source, NULL) != UUIDKIT_OK)
        return false;
    uuidkit_kinds readings = readings_of(id, form, &checked);
    if (kinds & ~readings & UUIDKIT_KINDS(UUIDKIT_KIND_SEQ)) {
        checked.any_year = true;
        readings |= readings_of(id, form, &checked);
    }
    if (kinds)
        readings &= kinds;
    if (!since && !until)
        return readings != 0;
    for (; readings; readings = without_first(readings)) {
        uuidkit_instant time;
        if (uk_time_as(&time, id, first_kind(readings), &checked) == UUIDKIT_OK &&
            !(since && is_before(time, *since)) && (!until || is_before(time, *until)))
            return true;
    }
    return false;
}

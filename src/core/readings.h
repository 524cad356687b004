/* Which kinds an id can be. */
#ifndef UUIDKIT_CORE_READINGS_H
#define UUIDKIT_CORE_READINGS_H

#include "core/ascii.h"
#include "core/kinds.h"
#include "core/layout.h"

/* A uuidkit_source that has been checked. */
struct source {
    uuidkit_kinds kinds;
    uuidkit_layout seq;
    bool any_year; /* the caller expects SeqUUIDs, so one need not be of 1970-2199 */
};

/* `source` may be NULL. Fails with UUIDKIT_ERROR_ARGUMENT. */
uuidkit_status uk_check_source(struct source *out, const uuidkit_source *source,
                               uuidkit_diagnosis *why);

/* The whole rule, of which readings_of has the usual case inline. */
uuidkit_kinds uk_readings(const uuidkit_id *id, uuidkit_form form, const struct source *source);

/* Fails with UUIDKIT_ERROR_NO_TIME. */
uuidkit_status uk_time_as(uuidkit_instant *out, const uuidkit_id *id, uuidkit_kind kind,
                          const struct source *source);

/* Explains a set of readings that is not one kind, and returns the status for it. */
COLD uuidkit_status uk_refuse_readings(uuidkit_diagnosis *why, uuidkit_kinds readings,
                                       const uuidkit_id *id);

INLINE uuidkit_kinds readings_of(const uuidkit_id *id, uuidkit_form form,
                                 const struct source *source)
{
    /* A letter among the first twelve digits rules out a date. */
    unsigned version = (unsigned)version_of(id);
    if (LIKELY(version - 1 < 8 && letters_in(load_big64(id->bytes) >> 16) &&
               form != UUIDKIT_FORM_ULID && !(source->kinds & UUIDKIT_KINDS(UUIDKIT_KIND_ULID))))
        return source->kinds ? source->kinds & UUIDKIT_KINDS(version) : UUIDKIT_KINDS(version);
    return uk_readings(id, form, source);
}

INLINE uuidkit_status only_reading(uuidkit_kind *out, const uuidkit_id *id, uuidkit_form form,
                                   const struct source *source, uuidkit_diagnosis *why)
{
    uuidkit_kinds readings = readings_of(id, form, source);
    *out = UUIDKIT_KIND_OTHER;
    if (UNLIKELY(!readings || without_first(readings)))
        return uk_refuse_readings(why, readings, id);
    *out = first_kind(readings);
    return UUIDKIT_OK;
}

/* As uk_time_as, with the usual case inline. */
INLINE uuidkit_status time_as(uuidkit_instant *out, const uuidkit_id *id, uuidkit_kind kind,
                              const struct source *source)
{
    return LIKELY((int)kind == version_of(id) && read_rfc_time(out, id))
               ? UUIDKIT_OK
               : uk_time_as(out, id, kind, source);
}

INLINE uuidkit_form form_at(const uuidkit_form *forms, size_t index)
{
    return forms ? forms[index] : UUIDKIT_FORM_CANONICAL;
}

#endif

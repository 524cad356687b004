/* What PostgreSQL alone has: operators between an id and a period, and min and max. */
#include "extension.h"

#include <utils/rangetypes.h>

/* From `start` up to but without `end`. */
typedef struct {
    uuidkit_instant start, end;
} period;

static const uuidkit_id *id_of(Datum datum)
{
    return (const uuidkit_id *)DatumGetPointer(datum);
}

static uuidkit_instant instant_of_bound(const RangeBound *bound)
{
    if (bound->infinite)
        return instant_of(bound->lower ? DT_NOBEGIN : DT_NOEND);
    uuidkit_instant time = instant_of(DatumGetTimestampTz(bound->val));
    /* An open start and a closed end both lie just after their time. */
    time.nanoseconds += bound->lower != bound->inclusive;
    return time;
}

static period period_of(FunctionCallInfo fcinfo, int argument)
{
    RangeType *range = PG_GETARG_RANGE_P(argument);
    RangeBound lower, upper;
    bool empty;
    range_deserialize(range_get_typcache(fcinfo, RangeTypeGetOid(range)), range, &lower, &upper,
                      &empty);
    if (empty)
        return (period){instant_of(DT_NOEND), instant_of(DT_NOBEGIN)};
    return (period){instant_of_bound(&lower), instant_of_bound(&upper)};
}

static bool is_before(uuidkit_instant a, uuidkit_instant b)
{
    return a.seconds < b.seconds || (a.seconds == b.seconds && a.nanoseconds < b.nanoseconds);
}

static bool holds(period span, uuidkit_instant time)
{
    return !is_before(time, span.start) && is_before(time, span.end);
}

static Datum ceiling(const uuidkit_layout *layout, uuidkit_instant time)
{
    uuidkit_id *id = palloc(sizeof *id);
    uuidkit_status status = uuidkit_ceiling(id, layout, time);
    if (status != UUIDKIT_OK)
        elog(ERROR, "uuidkit: %s", uuidkit_status_message(status));
    PG_RETURN_POINTER(id);
}

ENTRY_POINT(uuidkit_pg_v7_lower)
{
    return ceiling(&uuidkit_layout_v7, period_of(fcinfo, 0).start);
}

ENTRY_POINT(uuidkit_pg_v7_upper)
{
    return ceiling(&uuidkit_layout_v7, period_of(fcinfo, 0).end);
}

ENTRY_POINT(uuidkit_pg_v7_check)
{
    const uuidkit_id *id = id_of(PG_GETARG_DATUM(0));
    uuidkit_instant time;
    PG_RETURN_BOOL(uuidkit_version(id) == 7 && uuidkit_time(&time, id) == UUIDKIT_OK &&
                   holds(period_of(fcinfo, 1), time));
}

ENTRY_POINT(uuidkit_pg_seq_lower)
{
    return ceiling(&uuidkit_layout_seq, period_of(fcinfo, 0).start);
}

/* A SeqUUID that spells no seconds is dated at the start of its minute but may sort anywhere in
 * it, so the scan runs on to the end of the minute. */
ENTRY_POINT(uuidkit_pg_seq_upper)
{
    const uuidkit_layout minutes = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_MINUTE, 0};
    return ceiling(&minutes, period_of(fcinfo, 0).end);
}

ENTRY_POINT(uuidkit_pg_seq_check)
{
    const uuidkit_layout any = {UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_DEFAULT, 0};
    uuidkit_instant time;
    PG_RETURN_BOOL(uuidkit_seq_time(&time, &any, id_of(PG_GETARG_DATUM(0))) == UUIDKIT_OK &&
                   holds(period_of(fcinfo, 1), time));
}

ENTRY_POINT(uuidkit_pg_smaller)
{
    Datum a = PG_GETARG_DATUM(0), b = PG_GETARG_DATUM(1);
    return uuidkit_compare(id_of(a), id_of(b)) <= 0 ? a : b;
}

ENTRY_POINT(uuidkit_pg_larger)
{
    Datum a = PG_GETARG_DATUM(0), b = PG_GETARG_DATUM(1);
    return uuidkit_compare(id_of(a), id_of(b)) >= 0 ? a : b;
}

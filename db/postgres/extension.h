/* What the files of the PostgreSQL extension share. */
#ifndef UUIDKIT_DB_POSTGRES_EXTENSION_H
#define UUIDKIT_DB_POSTGRES_EXTENSION_H

#include <postgres.h>

#include <fmgr.h>
#include <utils/timestamp.h>
#include <utils/uuid.h>

#include "uuidkit.h"

/* Begins a function that SQL can call. Before version 16, the server's macro does not export it. */
#define ENTRY_POINT(name)                                                                          \
    PGDLLEXPORT Datum name(PG_FUNCTION_ARGS);                                                      \
    PG_FUNCTION_INFO_V1(name);                                                                     \
    Datum name(PG_FUNCTION_ARGS)

#define UNIX_SECONDS_AT_2000 ((int64_t)(POSTGRES_EPOCH_JDATE - UNIX_EPOCH_JDATE) * SECS_PER_DAY)

/* The infinities become times far outside every layout. */
static inline uuidkit_instant instant_of(TimestampTz timestamp)
{
    int64_t seconds = timestamp / USECS_PER_SEC, microseconds = timestamp % USECS_PER_SEC;
    if (microseconds < 0) {
        seconds--;
        microseconds += USECS_PER_SEC;
    }
    return (uuidkit_instant){seconds + UNIX_SECONDS_AT_2000, (uint32_t)microseconds * 1000};
}

static inline TimestampTz timestamp_of(uuidkit_instant time)
{
    return (time.seconds - UNIX_SECONDS_AT_2000) * USECS_PER_SEC + time.nanoseconds / 1000;
}

#endif

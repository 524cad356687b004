/* One buffer fills while the other is audited. Each gets a thread of its own, which costs a small
 * part of the work in it and needs no lock. */
#include "commands/stats/feeder.h"

#include <pthread.h>

enum { CAPACITY = 64 * SEARCH_BATCH };

static struct buffer {
    audit *found;
    size_t count;
    uuidkit_match matches[CAPACITY];
} buffers[2];

static size_t filling;
static pthread_t worker;
static bool working;

static void *audit_buffer(void *argument)
{
    struct buffer *full = argument;
    for (size_t done = 0; done < full->count; done += SEARCH_BATCH) {
        size_t left = full->count - done;
        audit_add(full->found, full->matches + done, left < SEARCH_BATCH ? left : SEARCH_BATCH);
    }
    full->count = 0;
    return NULL;
}

static void hand_over(audit *found, bool last)
{
    struct buffer *full = &buffers[filling];
    filling ^= 1;
    full->found = found;
    if (working)
        (void)pthread_join(worker, NULL);
    working = !last && pthread_create(&worker, NULL, audit_buffer, full) == 0;
    if (!working)
        (void)audit_buffer(full);
}

uuidkit_match *feeder_reserve(void)
{
    return buffers[filling].matches + buffers[filling].count;
}

void feeder_commit(audit *found, size_t count)
{
    if ((buffers[filling].count += count) > CAPACITY - SEARCH_BATCH)
        hand_over(found, false);
}

void feeder_finish(audit *found)
{
    hand_over(found, true);
}

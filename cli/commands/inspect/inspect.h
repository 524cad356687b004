/* What `inspect` knows about an id, for each of the ways it shows it. */
#ifndef CLI_INSPECT_H
#define CLI_INSPECT_H

#include "ids/reading.h"

/* One way to read an id. */
typedef struct {
    id_kind kind;
    bool has_time;
    uuidkit_instant time;
} id_reading;

typedef struct {
    uuidkit_id id;
    uuidkit_form form;
    id_reading reading;
    id_reading rival; /* where both a SeqUUID and a v1 to v7 are possible; else its kind is OTHER */
    int version;      /* -1 for none */
    bool has_node, has_clock_seq, has_mac;
    uint32_t clock_seq;
} id_facts;

/* The node is an id's last 12 hex digits; this is their place in canonical text. */
enum { NODE_OFFSET = 24, NODE_DIGITS = 12 };

static inline int64_t unix_ms(uuidkit_instant time)
{
    return time.seconds * 1000 + time.nanoseconds / 1000000;
}

/* Draws the id's fields with their names, and says what they mean. */
void print_picture(const id_facts *facts);

#endif

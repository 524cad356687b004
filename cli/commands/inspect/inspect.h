/* The library's facts about an id, and the three ways in which `inspect` shows them. */
#ifndef CLI_INSPECT_H
#define CLI_INSPECT_H

#include "ids/id_reader.h"

/* An id can be a SeqUUID and a v1 to v7, and a ULID too if --from-kind lists all three. */
enum { MOST_READINGS = 3 };

typedef struct {
    uuidkit_id id;
    uuidkit_form form;
    size_t count; /* at least 1 */
    uuidkit_facts readings[MOST_READINGS];
} inspection;

static inline int64_t unix_ms(uuidkit_instant time)
{
    return time.seconds * 1000 + time.nanoseconds / 1000000;
}

/* Stores the first reading of the id that a doubt about byte order points to. Returns false if
 * there is no such doubt. */
bool inspect_reordered(uuidkit_facts *out, const uuidkit_facts *doubted);

/* Draws the id's fields with their names, and says what they mean. */
void print_picture(const inspection *found);

void print_table_header(void);
void print_table_row(const inspection *found);

void print_json_line(const inspection *found, const id_origin *origin);

#endif

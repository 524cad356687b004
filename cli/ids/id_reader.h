/* Reads ids that come one to a line or an operand, as --from and --from-order say. Whatever is no
 * id is reported, and the rest go on to the caller in batches. */
#ifndef CLI_ID_READER_H
#define CLI_ID_READER_H

#include "ids/spelling.h"
#include "io/input.h"
#include "io/message.h"

extern const option from_options[]; /* --from, --from-order */

/* Where an id was written. */
typedef struct {
    const char *text; /* without the spaces and quotes around it */
    uint64_t line;    /* from 1; for an operand or a binary record, its number */
    uint32_t length;
    uint32_t column; /* in bytes, from 1 */
} id_origin;

/* It lasts only while it is being visited. */
typedef struct {
    const char *file; /* NULL for operands */
    size_t count;
    uuidkit_id ids[BATCH];
    uuidkit_form forms[BATCH];
    id_origin origins[BATCH];
} id_batch;

typedef void id_visitor(id_batch *batch);

/* Reads the operands as ids. None, or "-", stands for standard input. `no_id`, unless NULL, is
 * called in its turn for each line or operand that is empty or bad. */
void read_id_operands(int count, char **operands, id_visitor *visit, void (*no_id)(void));

/* Reads the files, or standard input if there are none. */
void read_id_files(int count, char **paths, id_visitor *visit);

/* Reports bad data: the place and text of the batch's id number `index`, then the cause. */
CHECKED_FORMAT(3) void report_id(const id_batch *batch, size_t index, const char *format, ...);

/* For a subcommand that finds ids in another way. */
bool from_form_given(void);

/* Whether there is no operand, or one is "-". */
bool reads_standard_input(int count, char **operands);
uuidkit_byte_order input_order(void);

#endif

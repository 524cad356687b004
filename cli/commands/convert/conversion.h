/* What `convert` does to the bits of ids, wherever they were found. */
#ifndef CLI_CONVERSION_H
#define CLI_CONVERSION_H

#include "ids/spelling.h"

/* --kind, --at, --allow-merges, --mask, --unmask, --anonymize, --key-file */
extern const option conversion_options[];

typedef enum { KEEP_BITS, CHANGE_KIND, MASK, UNMASK, ANONYMIZE } operation;

typedef enum {
    CONVERTED,
    UNLISTED, /* it is none of the kinds in --from-kind */
    REFUSED,
    MERGED /* a different id gave the same result */
} outcome;

/* A batch of ids, and what became of them. */
typedef struct {
    const uuidkit_id *ids;
    const uuidkit_form *forms;
    size_t count; /* up to BATCH */
    uuidkit_id results[BATCH];
    outcome outcomes[BATCH];
    uuidkit_id rivals[BATCH]; /* for MERGED, the other id */
} conversion;

/* Applies the options, or exits as wrong usage. `reads_input` says whether ids will come from
 * standard input, which the key then cannot. */
operation conversion_setup(bool reads_input);

/* Returns the kind that --kind names, or OTHER. */
uuidkit_kind target_kind(void);

/* Fills in the rest of the batch. Returns whether every outcome is CONVERTED. */
bool convert_batch(conversion *batch);

/* Returns why an id was not converted. The text lasts until the next call. */
const char *explain_outcome(const conversion *batch, size_t index);

/* Whether the id is the secret key, which a message must not quote. */
bool is_key(const uuidkit_id *id);

#endif

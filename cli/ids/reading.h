/* What the user says about the ids: their kinds, and how SeqUUIDs are dated. The library decides
 * what follows from that. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "options/command.h"

extern const option seq_options[];    /* --precision, --utc-offset */
extern const option source_options[]; /* --from-kind */

/* The choices of an option that lists kinds. */
uuidkit_kinds readable_kinds(void);

/* Applies both tables. main calls it before any subcommand runs. */
void reading_setup(void);

/* Returns all three options, for the library's calls that read ids. */
const uuidkit_source *id_source(void);

/* Returns the layout of `kind` with the --precision and --utc-offset given. */
uuidkit_layout layout_of(uuidkit_kind kind);

/* Exits as wrong usage if either was given, for a subcommand that is not making SeqUUIDs. */
void refuse_seq_options(void);

/* Reads the values of an option that lists kinds. Returns 0 if there are none. */
uuidkit_kinds kinds_argument(const char *name, const option_list *values);

/* Returns the id's readings for a message, such as "v4" or "v1 or seq". If --from-kind leaves it
 * none, they are those that it would have. The text lasts until the next call. */
const char *readings_text(const uuidkit_id *id, uuidkit_form form);

/* Returns the time at the first call, against which the library doubts an id's own. */
const uuidkit_instant *present_time(void);

/* Whether a token that hashes can resemble has a reading that is common and raises no doubt. */
bool is_likely_id(const uuidkit_id *id, uuidkit_form form);

/* Returns the scanner's flags that find what `forms` does, and the tokens that it leaves out. */
unsigned with_left_out(unsigned forms);

/* Exits as wrong usage, because ids of that kind cannot hold the time in an option. */
_Noreturn void fail_time_range(const char *name, const char *text, uuidkit_kind kind);

#endif

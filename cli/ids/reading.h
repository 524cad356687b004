/* What the command takes an id to be. Unlike the library it recognises SeqUUIDs and ULIDs, partly
 * by how they were spelled. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include "options/command.h"

extern const option seq_options[]; /* --precision, --utc-offset */

/* A uuidkit_kind, or KIND_ULID. */
typedef unsigned id_kind;
enum { KIND_ULID = UUIDKIT_KIND_MAX + 1, KIND_COUNT };

/* Bit `kind` is set for each member. */
typedef unsigned kind_set;

#define READ_KIND_CHOICES "v1 v2 v3 v4 v5 v6 v7 v8 sha256 seq ulid nil max other"

/* Applies seq_options. main calls it before any subcommand runs. */
void reading_setup(void);

/* Returns the layout of `kind` with the --precision and --utc-offset given. */
uuidkit_layout layout_of(uuidkit_kind kind);

/* Exits as wrong usage if either was given, for a subcommand that is not making SeqUUIDs. */
void refuse_seq_options(void);

/* Reads the values of a --kind option; none gives every kind. Naming
 * seq forces the SeqUUID reading, and sha256 stands for v8. */
kind_set kinds_argument(const char *name, const option_list *values);

/* Returns the kind of an id that was spelled in `form`. One that starts with a date in 1970-2199 is
 * a SeqUUID, unless it is spelled as a ULID, or is a v1 to v7 with hyphens. */
id_kind recognise_kind(const uuidkit_id *id, uuidkit_form form);

/* The same, unless --precision or --kind seq forces the SeqUUID reading. Then either the date or
 * the spelling may be unusual, but not both: a mixed log would give too many false ones. */
id_kind read_kind(const uuidkit_id *id, uuidkit_form form);

/* Stores the time of an id of that kind, or returns false if it has none. */
bool read_time(uuidkit_instant *out, const uuidkit_id *id, id_kind kind);

/* Returns how many decimals of a second such a time has. */
int time_decimals(id_kind kind);

/* Returns a phrase for messages about a time out of range: "a v7 holds 1970 to 10889". */
const char *time_span(uuidkit_kind kind);

/* Exits as wrong usage, because ids of that kind cannot hold the time in an option. */
_Noreturn void fail_time_range(const char *name, const char *text, uuidkit_kind kind);

const char *kind_name(id_kind kind);

/* Whether an id of that kind has a node that claims to be a MAC address. */
bool exposes_mac(const uuidkit_id *id, id_kind kind);

#endif

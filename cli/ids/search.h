/* Finding ids in any text and choosing among them, for grep and stats. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "io/input.h"
#include "options/command.h"

extern const option search_options[]; /* --since, --until, --kind, --id, --ids-from */
extern const option form_options[];   /* --forms */

enum { SEARCH_BATCH = 512 };

enum { EVERY_FORM = UUIDKIT_SCAN_HEX | UUIDKIT_SCAN_ULID | UUIDKIT_SCAN_TYPEID };

bool forms_given(void);
bool is_form_named(uuidkit_form form);

/* Returns the scanner's flags for --forms, and for a ULID if that kind was named. */
unsigned named_forms(void);

/* Whether a scan for `forms` finds a match that one for EVERY_FORM has found. */
static inline bool is_sought(const uuidkit_match *match, unsigned forms)
{
    if (match->form == UUIDKIT_FORM_CANONICAL)
        return true;
    if (match->form == UUIDKIT_FORM_HEX)
        return forms & UUIDKIT_SCAN_HEX || uuidkit_looks_like_seq(&match->id);
    return forms & (match->form == UUIDKIT_FORM_ULID ? UUIDKIT_SCAN_ULID : UUIDKIT_SCAN_TYPEID);
}

/* Applies both tables to a search of these files, or exits as wrong usage. */
void search_setup(int count, char **paths);

/* Makes the search find the ids that the options leave out. Returns false if none of them chooses
 * among ids. */
bool search_invert(void);

/* Returns a scanner of no text yet, for the forms that were asked for. */
uuidkit_scanner search_start(void);

/* Returns how many bytes search_read will drop from the front of the scanner's text. */
static inline size_t search_used(const uuidkit_scanner *scanner)
{
    return scanner->position > UUIDKIT_SCAN_CONTEXT ? scanner->position - UUIDKIT_SCAN_CONTEXT : 0;
}

/* Drops the text that has been scanned and reads more, in constant memory whatever the length of a
 * line. Returns false once all of the input has been offered. */
bool search_read(uuidkit_scanner *scanner, input *in);

/* Stores the next matches that the options select. Returns 0 once the text is used up. */
size_t search_next(uuidkit_match matches[SEARCH_BATCH], uuidkit_scanner *scanner);

#endif

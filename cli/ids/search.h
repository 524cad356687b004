/* Finding ids in any text and choosing among them, for grep and stats. */
#ifndef CLI_SEARCH_H
#define CLI_SEARCH_H

#include "io/input.h"
#include "options/command.h"

extern const option search_options[]; /* --since, --until, --kind, --id, --forms */

enum { SEARCH_BATCH = 512 };

/* Applies search_options, or exits as wrong usage. */
void search_setup(void);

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

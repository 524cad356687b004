/* Prints what grep selects, with file names, line numbers, colour and times. */
#ifndef CLI_GREP_PRINT_H
#define CLI_GREP_PRINT_H

#include "io/input.h"
#include "io/newlines.h"

typedef struct {
    bool only_matching, annotate;
    bool name, line_number;
    bool prefix; /* either of those two */
    bool color, terminal;
} grep_look;

extern grep_look showing;

/* One input's progress. Offsets are into in->data. */
typedef struct {
    input *in;
    size_t copied;     /* text before this has been printed or passed over */
    bool mid_line;     /* the last line printed has no end yet */
    bool in_context;   /* the lines being printed were not selected */
    size_t counted;    /* newlines before this offset... */
    uint64_t newlines; /* ...number so many */
    uint64_t selected; /* ids or lines, by the mode */
} cursor;

/* Returns the number of the line at an offset, which may not go back. */
uint64_t line_at(cursor *at, size_t offset);

/* Readies the offsets for the input to drop its first `used` bytes. */
void forget(cursor *at, size_t used, bool count_lines);

void print_name(const input *in, const char *after);

/* Prints the text up to `end`, with a prefix on each line. */
void copy_text(cursor *at, size_t end);

/* The same for lines of context, whose prefix has - for :. */
void copy_context(cursor *at, size_t end);

void print_group_separator(void);

/* Prints the text up to the end of each match, which it colours and annotates. With -o, it prints
 * each alone on a line. */
void print_matches(cursor *at, const uuidkit_match *matches, size_t count);

/* Ends the last line printed, if it has no end. */
void end_line(cursor *at);

#endif

/* Selects whole lines, and prints them with those around them. */
#ifndef CLI_GREP_LINES_H
#define CLI_GREP_LINES_H

#include "commands/grep/print.h"

/* The lines before a match are kept in memory, and moved with each read. */
enum { MAX_LINES_BEFORE = 10000 };

typedef struct {
    bool invert;
    uint64_t most; /* lines to select in each input */
    bool context;  /* groups of lines are set apart, even if the next two are 0 */
    uint64_t before, after;
} line_choice;

void grep_lines(cursor *at, const line_choice *choice);

#endif

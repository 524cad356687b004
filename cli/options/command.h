/* Subcommands and their options. One table drives parsing, --help and shell completion. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

#include "uuidkit.h"

/* Options are only stored while the command line is read, and interpreted in `run`, so their order
 * never matters. Each sets one of `flag`, `text` and `list`. A table ends with {0}. */
typedef struct {
    const char **items;
    size_t count;
} option_list;

/* Returns the word number `index`, or NULL after the last. */
typedef const char *name_list(unsigned index);

typedef struct {
    const char *name;  /* without the dashes */
    char letter;       /* 0 for none */
    const char *value; /* its placeholder in help, such as "TIME"; NULL for a flag */
    const char *help;  /* a phrase; help wraps it and appends the choices */
    bool *flag;        /* set if the option is given */
    const char **text; /* receives the last value */
    option_list *list; /* receives every value; commas part them if the placeholder has one */

    /* Its usual values, by at most one of these. */
    const char *choices;          /* words that spaces separate */
    uuidkit_kinds (*kinds)(void); /* by way of uuidkit_kinds_with */
    name_list *names;             /* see choices.h */
} option;

typedef struct {
    const char *name;
    const char *operands;                 /* for the usage line, such as "[FILE...]" */
    uuidkit_kinds (*operand_kinds)(void); /* if the operand is a kind */
    const char *summary;                  /* one phrase, for the list of subcommands */
    const char *description;              /* help wraps it; "\n\n" parts paragraphs */
    /* Shell lines, each ended by "\n"; one that starts with '#' explains the next. A test runs them
     * in a copy of tests/cli/samples, and each must succeed. */
    const char *examples;
    const option *options[16]; /* its own table, then shared ones such as input_options */
    /* Unless NULL, it sees an unknown option first, and may exit with better advice. */
    void (*advise)(const char *word);
    /* The exit status is the worst that was reported: see status.h. */
    void (*run)(int count, char **operands);
} command;

/* Every subcommand has it, after its own options. */
extern const option help_option;

/* Returns the one of `commands`, which end with NULL, that has this name, or NULL. */
const command *find_command(const command *const *commands, const char *name);

/* Returns the subcommand's option number `index`, counting through all its tables, or NULL. */
const option *option_at(const command *subcommand, size_t index);

/* Returns its first option with that letter, or NULL. */
const option *option_with_letter(const command *subcommand, int letter);

#endif

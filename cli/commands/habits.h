/* What people type because another tool takes it, and how to say that here. */
#ifndef CLI_HABITS_H
#define CLI_HABITS_H

/* If the word is a kind, a version number or an option of uuidgen, this exits as wrong usage with
 * a command that does what was meant. */
void advise_on_making(const char *word);

/* The same for what other tools call a subcommand. */
void advise_on_subcommand(const char *word);

#endif

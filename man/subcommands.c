/* Prints the subcommands' part of docs/command.md, from the tables that --help is made from. */
#include <string.h>

#include "commands/commands.h"
#include "io/output.h"
#include "options/choices.h"

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Returns the length of the option or the JSON member that starts a word, or 0. */
static size_t code_length(const char *word)
{
    const size_t dashes = strspn(word, "-");
    if (dashes > 0)
        return strspn(word + dashes, LOWER UPPER) > 0 ? strspn(word, LOWER UPPER "-") : 0;
    const size_t length = strspn(word, LOWER "_");
    return length > 1 && memchr(word, '_', length) ? length : 0;
}

static void print_prose(const char *text)
{
    for (bool starts_word = true; *text; starts_word = strchr(" \n(", text[-1]) != NULL) {
        const size_t length = starts_word ? code_length(text) : 0;
        if (length > 0)
            output_printf("`%.*s`", (int)length, text);
        else
            output_printf("%s%c", strchr("\\`*_<|", *text) ? "\\" : "", *text);
        text += length > 0 ? length : 1;
    }
}

static void print_option(const command *subcommand, const option *entry)
{
    output_text("| `");
    if (option_with_letter(subcommand, entry->letter) == entry)
        output_printf("-%c, ", entry->letter);
    output_printf("--%s%s%s` | ", entry->name, entry->value ? " " : "",
                  entry->value ? entry->value : "");
    print_prose(entry->help);
    const char *before = ": ";
    for (const char *choice = option_choices(entry); choice && *choice; before = ", ") {
        const size_t length = strcspn(choice, " ");
        output_printf("%s`%.*s`", before, (int)length, choice);
        choice += length + (choice[length] == ' ');
    }
    output_text(" |\n");
}

static void print_section(const command *subcommand)
{
    output_printf("\n### %s\n\n`uuidkit %s [OPTION...] %s`\n\n", subcommand->name, subcommand->name,
                  subcommand->operands);
    print_prose(subcommand->description);
    output_text("\n\n| Option | Meaning |\n|---|---|\n");
    const option *entry;
    for (size_t i = 0; (entry = option_at(subcommand, i)) != &help_option; i++)
        print_option(subcommand, entry);
    output_printf("\n```sh\n%s```\n", subcommand->examples);
}

int main(void)
{
    output_text("\n## Subcommands\n\n| Subcommand | Job |\n|---|---|\n");
    for (const command *const *each = subcommands; *each; each++)
        output_printf("| [`%s`](#%s) | %s |\n", (*each)->name, (*each)->name, (*each)->summary);
    for (const command *const *each = subcommands; *each; each++)
        print_section(*each);
    output_text("\n");
    output_finish();
}

#include "options/help.h"

#include <stdio.h>
#include <string.h>

#include "io/output.h"
#include "options/choices.h"

enum { WIDTH = 80, HELP_COLUMN = 29 };

/* Goes on from column `indent`, and returns to it on each new line. */
static void print_wrapped(const char *text, size_t indent)
{
    size_t column = indent;
    while (*text) {
        size_t length = strcspn(text, " \n");
        if (column > indent && column + 1 + length > WIDTH) {
            output_printf("\n%*s", (int)indent, "");
            column = indent;
        } else if (column > indent) {
            output_text(" ");
            column++;
        }
        output_bytes(text, length);
        column += length;
        for (text += length; *text == ' ' || *text == '\n'; text++) {
            if (*text == '\n') {
                output_text("\n");
                column = indent;
            }
        }
    }
    output_text("\n");
}

static void print_option(const command *subcommand, const option *entry)
{
    char text[1024] = "     ";
    if (option_with_letter(subcommand, entry->letter) == entry)
        (void)snprintf(text, sizeof text, "  -%c,", entry->letter);
    (void)snprintf(text + 5, sizeof text - 5, " --%s%s%s", entry->name, entry->value ? " " : "",
                   entry->value ? entry->value : "");
    output_printf("%-*s  ", HELP_COLUMN - 2, text);

    const char *choices = option_choices(entry);
    (void)snprintf(text, sizeof text, "%s%s%s%s", entry->help, choices ? " [" : "",
                   choices ? choices : "", choices ? "]" : "");
    print_wrapped(text, HELP_COLUMN);
}

static void print_examples(const char *examples)
{
    output_text("\nExamples:\n");
    while (*examples) {
        size_t length = strcspn(examples, "\n");
        output_printf("  %s%.*s\n", *examples == '#' ? "" : "$ ", (int)length, examples);
        examples += length + (examples[length] == '\n');
    }
}

void print_help(const command *subcommand)
{
    output_printf("Usage: uuidkit %s [OPTION...] %s\n\n", subcommand->name, subcommand->operands);
    print_wrapped(subcommand->description, 0);
    output_text("\nOptions:\n");
    const option *entry;
    for (size_t i = 0; (entry = option_at(subcommand, i)); i++)
        print_option(subcommand, entry);
    print_examples(subcommand->examples);
}

void print_overview(const command *const *commands)
{
    output_text("Usage: uuidkit SUBCOMMAND [OPTION...] [OPERAND...]\n\n"
                "Makes, explains, converts and finds UUIDs and SeqUUIDs.\n\n"
                "Subcommands:\n");
    for (const command *const *each = commands; *each; each++)
        output_printf("  %-9s%s\n", (*each)->name, (*each)->summary);
    output_text("\nOptions:\n"
                "  -h, --help     show this help; after a subcommand, show its own\n"
                "  -V, --version  show the release and the vector kernel in use\n\n"
                "The exit status is 0 for success, 1 for bad data or no match, and 2 for wrong\n"
                "usage or an I/O failure.\n");
    print_examples("# A key for a database\n"
                   "uuidkit new v7\n"
                   "# What is this id, and when was it made?\n"
                   "uuidkit inspect 017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n"
                   "# The time beside each id in a log\n"
                   "uuidkit grep --annotate app.log\n");
}

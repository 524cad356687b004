#include "options/complete.h"

#include <string.h>

#include "io/output.h"
#include "options/choices.h"

#define FILES ":files\n"

static void offer_choices(const char *choices, const char *placeholder, const char *before,
                          size_t before_length)
{
    if (strstr(placeholder, "FILE"))
        output_text(FILES);
    while (choices && *choices) {
        size_t length = strcspn(choices, " ");
        output_printf("%.*s%.*s\n", (int)before_length, before, (int)length, choices);
        choices += length + (choices[length] == ' ');
    }
}

/* Returns the option that the first `length` bytes of `word` name, if it takes a value. */
static const option *option_with_value(const command *subcommand, const char *word, size_t length)
{
    const option *entry;
    for (size_t i = 0; (entry = option_at(subcommand, i)); i++) {
        bool is_short = length == 2 && word[0] == '-' && word[1] == entry->letter;
        bool is_long = length == strlen(entry->name) + 2 && strncmp(word, "--", 2) == 0 &&
                       strncmp(word + 2, entry->name, length - 2) == 0;
        if (entry->value && (is_short || is_long))
            break;
    }
    return entry;
}

static void complete_within(const command *subcommand, const char *previous, const char *word)
{
    const option *entry = option_with_value(subcommand, previous, strlen(previous));
    size_t name_length = strcspn(word, "=");
    if (entry) {
        offer_choices(option_choices(entry), entry->value, "", 0);
    } else if (word[0] != '-') {
        offer_choices(operand_choices(subcommand), subcommand->operands, "", 0);
    } else if (word[name_length] == '=') {
        if ((entry = option_with_value(subcommand, word, name_length)))
            offer_choices(option_choices(entry), entry->value, word, name_length + 1);
    } else {
        for (size_t i = 0; (entry = option_at(subcommand, i)); i++)
            output_printf("--%s\t%s\n", entry->name, entry->help);
    }
}

void print_completions(const command *const *commands, int count, char **words)
{
    const command *subcommand = count > 1 ? find_command(commands, words[0]) : NULL;
    if (subcommand) {
        complete_within(subcommand, words[count - 2], words[count - 1]);
    } else if (count == 1 && words[0][0] == '-') {
        output_text("--help\tshow help\n--version\tshow the release\n");
    } else if (count == 1 || (count == 2 && strcmp(words[0], "help") == 0)) {
        for (const command *const *each = commands; *each; each++)
            output_printf("%s\t%s\n", (*each)->name, (*each)->summary);
    }
}

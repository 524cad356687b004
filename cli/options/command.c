#include "options/command.h"

#include <string.h>

static bool wants_help;
const option help_option = {"help", 'h', NULL, "show this help", .flag = &wants_help};

const option *option_at(const command *subcommand, size_t index)
{
    for (const option *const *table = subcommand->options; *table; table++) {
        for (const option *entry = *table; entry->name; entry++) {
            if (index-- == 0)
                return entry;
        }
    }
    return index == 0 ? &help_option : NULL;
}

const option *option_with_letter(const command *subcommand, int letter)
{
    const option *entry;
    for (size_t i = 0; (entry = option_at(subcommand, i)); i++) {
        if (letter && entry->letter == letter)
            break;
    }
    return entry;
}

const command *find_command(const command *const *commands, const char *name)
{
    for (const command *const *each = commands; *each; each++) {
        if (strcmp((*each)->name, name) == 0)
            return *each;
    }
    return NULL;
}

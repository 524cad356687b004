#include "options/parser.h"

#include <getopt.h>
#include <string.h>

#include "io/memory.h"
#include "io/message.h"
#include "io/output.h"
#include "options/help.h"

/* getopt_long returns a long option as FIRST_LONG plus its index, clear of every letter. */
enum { OPERAND = 1, FIRST_LONG = 256, OPTION_LIMIT = 64 };

static const option *option_with_code(const command *subcommand, int code)
{
    return code >= FIRST_LONG ? option_at(subcommand, (size_t)(code - FIRST_LONG))
                              : option_with_letter(subcommand, code);
}

static void store(const option *entry, char *value)
{
    if (entry->flag) {
        *entry->flag = true;
    } else if (entry->text) {
        *entry->text = value;
    } else if (entry->list) {
        for (option_list *list = entry->list; value;) {
            list->items = resize(list->items, list->count + 1, sizeof *list->items);
            list->items[list->count++] = strsep(&value, strchr(entry->value, ',') ? "," : "");
        }
    }
}

_Noreturn static void refuse(const command *subcommand, const char *word)
{
    const option *entry = option_with_code(subcommand, optopt);
    if (!entry && subcommand->advise) {
        subcommand->advise(word);
        subcommand->advise((char[]){'-', (char)optopt, '\0'});
    }
    if (entry && entry->value)
        fail_usage("--%s needs a value: %s", entry->name, entry->value);
    if (entry)
        fail_usage("--%s takes no value", entry->name);
    if (optopt)
        fail_usage("unknown option '-%c'; put -- before an operand that starts with '-'", optopt);

    size_t length = strcspn(word, "=");
    for (size_t i = 0; (entry = option_at(subcommand, i)); i++) {
        if (strncmp(entry->name, word + 2, length - 2) == 0)
            fail_usage("%s is short for several options, such as --%s", quoted(word, length),
                       entry->name);
    }
    fail_usage("unknown option %s", quoted(word, length));
}

/* One base64url id in 64 starts with '-', and its letters could all pass for options. */
static void refuse_id_as_option(const command *subcommand, const char *word)
{
    if (word[0] != '-')
        return;
    const size_t length = strlen(word);
    uuidkit_id id;
    if (uuidkit_decode(&id, UUIDKIT_FORM_BASE64URL, word, length, NULL) == UUIDKIT_OK ||
        (length > 2 && option_with_letter(subcommand, word[1]) == &help_option))
        fail_usage("%s could be an id or options; put -- before an id that starts with '-'",
                   quoted(word, length));
}

int parse_options(const command *subcommand, int argc, char **argv)
{
    struct option longs[OPTION_LIMIT + 1] = {0};
    /* The '-' lets options follow operands even under POSIXLY_CORRECT. */
    char letters[2 * OPTION_LIMIT + 2] = "-";
    char *letter = letters + 1;

    const option *entry;
    for (size_t i = 0; i < OPTION_LIMIT && (entry = option_at(subcommand, i)); i++) {
        longs[i] = (struct option){entry->name, entry->value ? required_argument : no_argument,
                                   NULL, FIRST_LONG + (int)i};
        if (entry->letter)
            *letter++ = entry->letter;
        if (entry->letter && entry->value)
            *letter++ = ':';
    }

    int count = 0;
    opterr = 0;
    while (optind < argc) {
        const char *word = argv[optind];
        refuse_id_as_option(subcommand, word);
        const int code = getopt_long(argc, argv, letters, longs, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            argv[count++] = optarg;
        else if ((entry = option_with_code(subcommand, code)))
            store(entry, optarg);
        else
            refuse(subcommand, word);
    }
    while (optind < argc)
        argv[count++] = argv[optind++];

    if (*help_option.flag) {
        print_help(subcommand);
        output_finish();
    }
    return count;
}

#include <signal.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/habits.h"
#include "ids/reading.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/message.h"
#include "io/output.h"
#include "options/complete.h"
#include "options/help.h"
#include "options/io_options.h"
#include "options/parser.h"

static const command *command_argument(const char *word)
{
    const command *found = find_command(subcommands, word);
    if (found)
        return found;

    size_t length = strlen(word);
    advise_on_making(word);
    advise_on_subcommand(word);
    uuidkit_id id;
    if (uuidkit_parse(&id, word, length) == UUIDKIT_OK)
        fail_usage("%s is an id; to explain it, put 'inspect' first", quoted(word, length));
    if (word[0] == '-')
        fail_usage("a subcommand must come before %s", quoted(word, length));
    fail_usage("unknown subcommand %s", quoted(word, length));
}

static void run_subcommand(int argc, char **argv)
{
    const command *subcommand = command_argument(argv[0]);
    name_subcommand(subcommand->name);
    int count = parse_options(subcommand, argc, argv);
    io_setup();
    times_setup();
    zone_setup();
    reading_setup();
    subcommand->run(count, argv);
}

int main(int argc, char **argv)
{
    /* As errors from write(), these get our exit statuses and let temporary files be removed. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);

    if (argc < 2)
        fail_usage("name a subcommand, as in 'uuidkit new'");

    const char *word = argv[1];
    if (strcmp(word, "--version") == 0 || strcmp(word, "-V") == 0)
        output_printf("uuidkit %s (kernel: %s)\n", uuidkit_release(), uuidkit_kernel());
    else if (strcmp(word, "help") == 0 && argc > 2)
        print_help(command_argument(argv[2]));
    else if (strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        print_overview(subcommands);
    else if (strcmp(word, "--complete") == 0)
        print_completions(subcommands, argc - 2, argv + 2);
    else
        run_subcommand(argc - 1, argv + 1);
    output_finish();
}

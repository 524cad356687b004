/* uuidkit grep: finds ids in any text. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "commands/grep/lines.h"
#include "ids/id_reader.h"
#include "ids/reading.h"
#include "ids/search.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/color.h"
#include "io/message.h"
#include "io/output.h"
#include "options/arguments.h"
#include "options/io_options.h"

static struct {
    bool count, list_files, quiet, invert, with_name, without_name;
    const char *most, *after, *before, *context;
} given;

static line_choice choice = {.most = UINT64_MAX};

static const option options[] = {
    {"only-matching", 'o', NULL, "print only the ids, one a line", .flag = &showing.only_matching},
    {"annotate", 0, NULL, "copy all text, and add its time after each id that has one",
     .flag = &showing.annotate},
    {"count", 'c', NULL, "print only how many lines match", .flag = &given.count},
    {"files-with-matches", 'l', NULL, "print only the names of files that match",
     .flag = &given.list_files},
    {"quiet", 'q', NULL, "print nothing, and stop at the first match", .flag = &given.quiet},
    {"invert-match", 'v', NULL,
     "take the lines that do not match; with -o, the ids that the options leave out",
     .flag = &given.invert},
    {"max-count", 'm', "N", "stop reading a file after N lines that match", .text = &given.most},
    {"after-context", 'A', "N", "print N lines after each that matches", .text = &given.after},
    {"before-context", 'B', "N", "print N lines before it, up to 10000", .text = &given.before},
    {"context", 'C', "N", "print N lines on both sides", .text = &given.context},
    {"line-number", 'n', NULL, "start each line with its number", .flag = &showing.line_number},
    {"with-filename", 'H', NULL, "start each line with the file's name, as with several files",
     .flag = &given.with_name},
    {"no-filename", 'h', NULL, "leave file names out", .flag = &given.without_name},
    {0}};

/* ---- Ids alone, and annotated text: lines of any length ----------------------------------- */

static void grep_stream(cursor *at)
{
    input *in = at->in;
    bool mark_due = !showing.only_matching && !showing.prefix;
    uuidkit_match matches[SEARCH_BATCH];
    for (uuidkit_scanner scanner = search_start(); search_read(&scanner, in); mark_due = false) {
        if (mark_due && !in->encoding && in->mark_length > 0)
            output_bytes(in->mark, in->mark_length);
        for (size_t count; (count = search_next(matches, &scanner)) > 0; at->selected += count)
            print_matches(at, matches, count);
        if (!showing.only_matching)
            copy_text(at, scanner.position);
        forget(at, search_used(&scanner), showing.line_number);
    }
}

/* ---- Counting lines of any length --------------------------------------------------------- */

static void grep_count(cursor *at)
{
    const size_t unknown = SIZE_MAX;
    size_t line_end = 0; /* of the last line that matched */
    uint64_t matched = 0;
    bool open_line = false;
    uuidkit_match matches[SEARCH_BATCH];
    for (uuidkit_scanner scanner = search_start(); search_read(&scanner, at->in);) {
        const char *text = scanner.text;
        if (line_end == unknown)
            line_end = after_newline(text, scanner.position, scanner.length, unknown);
        for (size_t count; (count = search_next(matches, &scanner)) > 0;) {
            for (size_t i = 0; i < count; i++) {
                if (matches[i].offset < line_end)
                    continue;
                matched++;
                line_end = after_newline(text, matches[i].offset, scanner.length, unknown);
            }
        }
        if (line_end != unknown)
            line_end = 0;
        if (scanner.length > 0)
            open_line = text[scanner.length - 1] != '\n';
        /* No newline lies past the position, so none is missed or counted twice. */
        uint64_t whole_lines = choice.invert ? line_at(at, scanner.position) - 1 : 0;
        /* A line that is not finished may have matched already. */
        uint64_t ended_matches = matched - (line_end == unknown);
        at->selected = !choice.invert       ? matched
                       : scanner.unfinished ? whole_lines - ended_matches
                                            : whole_lines + open_line - matched;
        if (at->selected >= choice.most) {
            at->selected = choice.most;
            return;
        }
        forget(at, search_used(&scanner), false);
    }
}

/* ---- The subcommand ----------------------------------------------------------------------- */

typedef struct {
    int inputs_left;
    bool matched;
} outcome;

static void grep_input(input *in, void *context)
{
    outcome *result = context;
    cursor at = {.in = in};
    if (given.quiet && result->matched)
        return;
    if (showing.prefix || given.count || given.most || !(showing.annotate || showing.only_matching))
        in->cr = CR_UNDECIDED;
    if (given.quiet || given.list_files || given.count)
        grep_count(&at);
    else if ((showing.only_matching || showing.annotate) && !given.most)
        grep_stream(&at);
    else
        grep_lines(&at, &choice);
    result->matched |= at.selected > 0;
    /* Status 1 must mean that all of the input was searched. */
    if (in->failed)
        raise_status(EXIT_TROUBLE);

    /* An annotated copy ends as its original did, unless another is to follow. */
    if (--result->inputs_left > 0)
        end_line(&at);
    if (given.quiet)
        return;
    if (given.list_files && at.selected > 0) {
        print_name(in, "\n");
    } else if (given.count && !given.list_files) {
        if (showing.name)
            print_name(in, ":");
        output_printf("%" PRIu64 "\n", at.selected);
    }
}

static uint64_t lines_argument(const char *name, const char *text, uint64_t limit)
{
    if (text)
        return count_argument(name, text, limit);
    return given.context ? count_argument("--context", given.context, limit) : 0;
}

static void choose_lines(void)
{
    choice.context = given.after || given.before || given.context;
    if (choice.context && (showing.only_matching || showing.annotate))
        fail_usage("-A, -B and -C print whole lines, so they cannot go with -o or --annotate");
    choice.after = lines_argument("--after-context", given.after, UINT64_MAX);
    choice.before = lines_argument("--before-context", given.before, MAX_LINES_BEFORE);
    if (given.most)
        choice.most = count_argument("--max-count", given.most, UINT64_MAX - 1);
    if ((given.quiet || given.list_files) && choice.most > 0)
        choice.most = 1;
    choice.invert = given.invert && !showing.only_matching;
    if (given.invert && showing.only_matching && !search_invert())
        fail_usage("-v with -o prints the ids that --id, --ids-from, --kind, --since or --until "
                   "leave out, so it needs one of them");
}

static void run(int count, char **paths)
{
    if (showing.annotate && !showing.only_matching && (given.invert || given.most))
        fail_usage("--annotate copies all text, so without -o it cannot go with -v or -m");
    if (showing.annotate && (given.count || given.list_files || given.quiet))
        fail_usage("--annotate prints text, so it cannot go with -c, -l or -q");
    refuse_id_operands(count, paths, "to look for an id, put --id before it");
    search_setup(count, paths);
    choose_lines();
    showing.name = (given.with_name || count > 1) && !given.without_name;
    showing.prefix = showing.name || showing.line_number;
    showing.color = color_enabled();
    showing.terminal = isatty(STDOUT_FILENO);

    outcome result = {.inputs_left = count};
    each_input(count, paths, grep_input, &result);
    if (!result.matched)
        raise_status(EXIT_DATA);
}

const command grep_command = {
    .name = "grep",
    .operands = "[FILE...]",
    .summary = "find ids in any text, by time, kind or value",
    .description =
        "Prints the lines that hold an id: a hyphenated one, or 32 hex digits that read "
        "as a SeqUUID, in any letter case. It may touch a word or an escape, but not "
        "more hex digits, and may have _, %2D or \\x2d for each hyphen. --since and "
        "--until go by the time inside the id, so they leave out ids that have none. "
        "With --annotate, the options choose which ids get a time.\n\n"
        "--ids-from takes every id in a log or a table. Bare hex, ULIDs and TypeIDs then "
        "count on both sides, unless --forms says which do. In a list, where each id "
        "has a line to itself, a line below the header that is no id or # comment is "
        "an error. --from and --from-order need a list of ids alone.\n\n"
        "Lines end at LF or CRLF, or at CR in text that has no LF. One may be 16 MiB "
        "long, or of any length with -c, -l, -q, --annotate, or -o without -m. Output "
        "keeps up with a live pipe such as tail -f. The exit status is 1 if nothing "
        "matched, and 2 if some input could not be searched.",
    .examples = "# Every id in a log, which may be a gzip file\n"
                "uuidkit grep -o app.log\n"
                "# Lines with an id that was made in 2022 or later\n"
                "uuidkit grep -n --since 2022-01-01 app.log\n"
                "# One id, however the log spells it\n"
                "uuidkit grep --id 017F22E279B07CC398C4DC0C0C07398F app.log\n"
                "# The ids that are in a log but not in a list\n"
                "uuidkit grep -o -v --ids-from ids.txt app.log\n"
                "# The log with the time after each id; tail -f works too\n"
                "tail app.log | uuidkit grep --annotate\n",
    .options = {options, search_options, form_options, from_options, source_options, seq_options,
                zone_options, time_format_options, input_options, color_options},
    .run = run,
};

/* uuidkit grep. Text is scanned in blocks, and lines are looked for only around a match. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "commands/grep/print.h"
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
} given;

static const option options[] = {
    {"only-matching", 'o', NULL, "print only the ids, one a line", .flag = &showing.only_matching},
    {"annotate", 0, NULL, "copy all text, and add its time after each id that has one",
     .flag = &showing.annotate},
    {"count", 'c', NULL, "print only how many lines match", .flag = &given.count},
    {"files-with-matches", 'l', NULL, "print only the names of files that match",
     .flag = &given.list_files},
    {"quiet", 'q', NULL, "print nothing, and stop at the first match", .flag = &given.quiet},
    {"invert-match", 'v', NULL, "take the lines that do not match", .flag = &given.invert},
    {"line-number", 'n', NULL, "start each line with its number", .flag = &showing.line_number},
    {"with-filename", 'H', NULL, "start each line with the file's name, as with several files",
     .flag = &given.with_name},
    {"no-filename", 'h', NULL, "leave file names out", .flag = &given.without_name},
    {0}};

/* Returns the offset after the last newline in [from, to), or `from` if there is none. */
static size_t after_last_newline(const char *text, size_t from, size_t to)
{
#ifdef __APPLE__
    while (to > from && text[to - 1] != '\n')
        to--;
    return to;
#else
    const char *newline = to > from ? memrchr(text + from, '\n', to - from) : NULL;
    return newline ? (size_t)(newline - text) + 1 : from;
#endif
}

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
                at->selected++;
                line_end = after_newline(text, matches[i].offset, scanner.length, unknown);
            }
        }
        if (line_end != unknown)
            line_end = 0;
        if (scanner.length > 0)
            open_line = text[scanner.length - 1] != '\n';
        /* No newline lies past the position, so none is missed or counted twice. */
        uint64_t whole_lines = given.invert ? line_at(at, scanner.position) - 1 : 0;
        if (given.invert && !scanner.unfinished)
            at->selected = whole_lines + open_line - at->selected;
        if (!given.invert && at->selected > 0 && (given.quiet || given.list_files))
            return;
        forget(at, search_used(&scanner), false);
    }
}

/* ---- Whole lines -------------------------------------------------------------------------- */

/* Ends a run of lines that match at `start`, and deals with the others from there to `end`. */
static void pass_other_lines(cursor *at, size_t start, size_t end)
{
    if (given.invert)
        at->copied = start;
    size_t stop = given.invert ? end : start;
    at->selected += at->copied < stop;
    copy_text(at, stop);
    at->copied = end;
}

/* Prints what is selected of the first `length` bytes, which are whole lines. */
static void select_lines(cursor *at, size_t length)
{
    uuidkit_scanner scanner = search_start();
    scanner.text = at->in->data;
    scanner.length = length;
    scanner.unfinished = false;
    size_t line_end = 0; /* of the last line that matched */
    uuidkit_match matches[SEARCH_BATCH];
    for (size_t count; (count = search_next(matches, &scanner)) > 0;) {
        for (const uuidkit_match *match = matches; match < matches + count; match++) {
            if (match->offset >= line_end) {
                size_t line_start = after_last_newline(scanner.text, line_end, match->offset);
                if (line_start > line_end)
                    pass_other_lines(at, line_end, line_start);
                line_end =
                    after_newline(scanner.text, match->offset + match->length, length, length);
            }
            if (showing.color && !given.invert) {
                copy_match(at, match);
                at->selected++;
            }
        }
    }
    pass_other_lines(at, line_end, length);
}

static void grep_lines(cursor *at)
{
    input *in = at->in;
    for (size_t whole = 0; !in->ended;) {
        size_t kept = in->length - whole; /* the start of a line */
        forget(at, whole, true);
        input_fill(in, whole);
        if (after_newline(in->data, kept, in->length, in->length + 1) > INPUT_LINE_LIMIT + 1) {
            report(EXIT_DATA,
                   "%s:%" PRIu64 ": the line is longer than %zu MiB; "
                   "-o, -c and --annotate take lines of any length",
                   in->name, line_at(at, 0), INPUT_LINE_LIMIT >> 20);
            return;
        }
        whole = after_last_newline(in->data, kept, in->length);
        if (whole == kept && !in->ended)
            whole = 0;
        select_lines(at, whole);
    }
    end_line(at);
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
    if (showing.prefix || given.count || !(showing.annotate || showing.only_matching))
        in->cr = CR_UNDECIDED;
    if (given.quiet || given.list_files || given.count)
        grep_count(&at);
    else if (showing.only_matching || showing.annotate)
        grep_stream(&at);
    else
        grep_lines(&at);
    result->matched |= at.selected > 0;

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

static void run(int count, char **paths)
{
    if (given.invert && (showing.only_matching || showing.annotate))
        fail_usage("-v takes the lines without a match, so it cannot go with -o or --annotate");
    if (showing.annotate && (given.count || given.list_files || given.quiet))
        fail_usage("--annotate prints text, so it cannot go with -c, -l or -q");
    refuse_id_operands(count, paths, "to look for an id, put --id before it");
    search_setup();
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
        "Prints the lines that hold an id: a hyphenated one, or 32 hex digits that read as a "
        "SeqUUID, in any letter case and not inside a longer run of letters and digits. An escape "
        "such as %22 or \\n, or a colour code, may come straight before it. --since and --until go "
        "by the time inside the id, so they leave out ids that have none. With --annotate, the "
        "options choose which ids get a time.\n\n"
        "Lines end at LF or CRLF, or at CR in text that has no LF. One may be 16 MiB long, or of "
        "any length with -o, -c, -l, -q or --annotate. Output keeps up with a live pipe such as "
        "tail -f. The exit status is 1 if nothing matched.",
    .examples = "# Every id in a log, which may be a gzip file\n"
                "uuidkit grep -o app.log\n"
                "# Lines with an id that was made in 2022 or later\n"
                "uuidkit grep -n --since 2022-01-01 app.log\n"
                "# One id, however the log spells it\n"
                "uuidkit grep --id 017F22E279B07CC398C4DC0C0C07398F app.log\n"
                "# The log with the time after each id; tail -f works too\n"
                "tail app.log | uuidkit grep --annotate\n",
    .options = {options, search_options, form_options, source_options, seq_options, zone_options,
                time_format_options, input_options, color_options},
    .run = run,
};

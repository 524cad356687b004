/* Text is scanned in blocks, and the ends of lines are looked for only around a match. */
#include "commands/grep/lines.h"

#include <inttypes.h>

#include "ids/search.h"
#include "io/message.h"

typedef struct {
    cursor *at;
    line_choice choice;
    uint64_t after_left; /* lines of context still due */
    bool gap;            /* something has been passed over since the last line printed */
} selection;

/* Returns the end of the first `*left` lines of [from, to), and takes their count from `*left`. */
static size_t take_lines(const char *text, size_t from, size_t to, uint64_t *left)
{
    for (; from<to && * left> 0; --*left)
        from = after_newline(text, from, to, to);
    return from;
}

static void print_after(selection *lines, size_t limit)
{
    cursor *at = lines->at;
    copy_context(at, take_lines(at->in->data, at->copied, limit, &lines->after_left));
}

/* Passes over what is neither printed yet nor context for a line at `start`. */
static void skip_to_context(selection *lines, size_t start)
{
    cursor *at = lines->at;
    for (uint64_t i = 0; i < lines->choice.before && start > at->copied; i++)
        start = after_last_newline(at->in->data, at->copied, start - 1);
    lines->gap |= start > at->copied;
    at->copied = start;
}

static uuidkit_scanner scan_lines(const cursor *at, size_t start, size_t end)
{
    uuidkit_scanner scanner = search_start();
    scanner.text = at->in->data;
    scanner.position = start;
    scanner.length = end;
    scanner.unfinished = false;
    return scanner;
}

/* Scanning the selected lines again keeps colour and -o out of the usual path. */
static void print_with_matches(cursor *at, size_t start, size_t end)
{
    uuidkit_scanner scanner = scan_lines(at, start, end);
    uuidkit_match matches[SEARCH_BATCH];
    for (size_t count; (count = search_next(matches, &scanner)) > 0;)
        print_matches(at, matches, count);
    if (showing.only_matching)
        at->copied = end;
}

/* Prints the selected lines [start, end), after the context that is due. */
static void select_run(selection *lines, size_t start, size_t end)
{
    static bool printed; /* by any input */
    cursor *at = lines->at;
    if (start == end || lines->choice.most == 0)
        return;
    if (lines->choice.most != UINT64_MAX)
        end = take_lines(at->in->data, start, end, &lines->choice.most);
    if (lines->choice.context) {
        print_after(lines, start);
        skip_to_context(lines, start);
        if (printed && lines->gap)
            print_group_separator();
        copy_context(at, start);
        lines->after_left = lines->choice.after;
        lines->gap = false;
        printed = true;
    }
    at->selected++;
    at->copied = start;
    if (showing.only_matching || (showing.color && !lines->choice.invert))
        print_with_matches(at, start, end);
    copy_text(at, end);
}

/* Selects among the whole lines [start, end). Neighbours that match are printed as one run. */
static void select_lines(selection *lines, size_t start, size_t end)
{
    const bool invert = lines->choice.invert;
    uuidkit_scanner scanner = scan_lines(lines->at, start, end);
    size_t run_start = start, run_end = start; /* of lines that match */
    uuidkit_match matches[SEARCH_BATCH];
    for (size_t count; (count = search_next(matches, &scanner)) > 0;) {
        for (const uuidkit_match *match = matches; match < matches + count; match++) {
            if (match->offset < run_end)
                continue;
            size_t line_start = after_last_newline(scanner.text, run_end, match->offset);
            if (line_start > run_end) {
                select_run(lines, invert ? run_end : run_start, invert ? line_start : run_end);
                run_start = line_start;
            }
            run_end = after_newline(scanner.text, match->offset + match->length, end, end);
        }
    }
    select_run(lines, invert ? run_end : run_start, invert ? end : run_end);
}

void grep_lines(cursor *at, const line_choice *choice)
{
    input *in = at->in;
    selection lines = {.at = at, .choice = *choice, .gap = true};
    /* Lines before `start` have been searched. Those from at->copied on may yet be context. */
    for (size_t start = 0; !in->ended && (lines.choice.most > 0 || lines.after_left > 0);) {
        const size_t used = at->copied, kept = in->length - used;
        forget(at, used, true);
        input_fill(in, used);
        start -= used;
        if (after_newline(in->data, kept, in->length, in->length + 1) - start >
            INPUT_LINE_LIMIT + 1) {
            report(
                EXIT_TROUBLE,
                "%s:%" PRIu64
                ": the line is longer than %zu MiB; -o, -c and --annotate take lines of any length",
                in->name, line_at(at, start), INPUT_LINE_LIMIT >> 20);
            break;
        }
        size_t end = in->ended ? in->length : after_last_newline(in->data, kept, in->length);
        if (end == kept && !in->ended)
            continue;
        select_lines(&lines, start, end);
        print_after(&lines, end);
        skip_to_context(&lines, end);
        start = end;
    }
    end_line(at);
}

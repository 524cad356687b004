#include "commands/grep/print.h"

#include "ids/reading.h"
#include "ids/search.h"
#include "ids/zone.h"
#include "io/color.h"
#include "io/output.h"

grep_look showing;

uint64_t line_at(cursor *at, size_t offset)
{
    if (at->counted < offset) {
        at->newlines += count_newlines(at->in->data + at->counted, offset - at->counted);
        at->counted = offset;
    }
    return at->newlines + 1;
}

void forget(cursor *at, size_t used, bool count_lines)
{
    if (count_lines)
        line_at(at, used);
    at->counted -= at->counted > used ? used : at->counted;
    at->copied -= at->copied > used ? used : at->copied;
}

static void set_style(text_style which)
{
    if (showing.color)
        output_text(style(which));
}

void print_name(const input *in, const char *after)
{
    set_style(STYLE_MAGENTA);
    /* A program that reads the name needs it exact; a terminal must not obey it. */
    if (showing.terminal)
        output_escaped(in->name, strlen(in->name));
    else
        output_text(in->name);
    set_style(STYLE_RESET);
    output_bytes(after, 1);
}

static void print_prefix(cursor *at, size_t offset)
{
    const char *mark = at->in_context ? "-" : ":";
    if (showing.name)
        print_name(at->in, mark);
    if (showing.line_number) {
        set_style(STYLE_GREEN);
        output_number(line_at(at, offset));
        set_style(STYLE_RESET);
        output_bytes(mark, 1);
    }
}

void copy_text(cursor *at, size_t end)
{
    const char *text = at->in->data;
    while (at->copied < end) {
        size_t stop = showing.prefix ? after_newline(text, at->copied, end, end) : end;
        if (showing.prefix && !at->mid_line)
            print_prefix(at, at->copied);
        output_bytes(text + at->copied, stop - at->copied);
        at->mid_line = text[stop - 1] != '\n';
        if (showing.line_number && at->counted >= at->copied) { /* spares counting the line again */
            at->newlines += !at->mid_line;
            at->counted = stop;
        }
        at->copied = stop;
    }
}

void copy_context(cursor *at, size_t end)
{
    at->in_context = true;
    copy_text(at, end);
    at->in_context = false;
}

void print_group_separator(void)
{
    set_style(STYLE_CYAN);
    output_text("--");
    set_style(STYLE_RESET);
    output_text("\n");
}

/* An id with two readings gets both, each after its kind. */
static void print_time(const uuidkit_match *match)
{
    enum { MOST = 3 };
    uuidkit_facts facts[MOST];
    facts[0].size = sizeof *facts;
    const size_t count = uuidkit_inspect(facts, MOST, &match->id, match->form, id_source(), NULL);
    if (count == 0 || (count == 1 && !facts[0].has_time))
        return;
    set_style(STYLE_CYAN);
    char *out = mempcpy(output_reserve(MOST * (size_t)(UUIDKIT_TIME_SIZE + 16)), " [", 2);
    for (size_t i = 0; i < count; i++) {
        if (count > 1)
            out = stpcpy(stpcpy(stpcpy(out, i > 0 ? " or " : ""), uuidkit_kind_name(facts[i].kind)),
                         facts[i].has_time ? " " : "");
        if (facts[i].has_time)
            out += time_write(out, facts[i].time, facts[i].time_decimals);
    }
    *out++ = ']';
    output_commit(out);
    set_style(STYLE_RESET);
}

static void copy_match(cursor *at, const uuidkit_match *match)
{
    if (showing.color) {
        copy_text(at, match->offset);
        if (!at->mid_line)
            print_prefix(at, match->offset);
        at->mid_line = true;
        set_style(STYLE_BOLD);
        set_style(STYLE_RED);
    }
    copy_text(at, match->offset + match->length);
    set_style(STYLE_RESET);
    if (showing.annotate)
        print_time(match);
}

void end_line(cursor *at)
{
    if (at->mid_line)
        output_bytes("\n", 1);
    at->mid_line = false;
}

static void print_bare_ids(const char *text, const uuidkit_match *matches, size_t count)
{
    enum { USUAL = 48 }; /* a copy of fixed size needs no call; the padding makes it safe */
    _Static_assert(SEARCH_BATCH * UUIDKIT_TEXT_SIZE <= OUTPUT_CAPACITY, "a batch must fit");
    char *out = output_reserve(count * UUIDKIT_TEXT_SIZE);
    for (size_t i = 0; i < count; i++) {
        size_t length = matches[i].length;
        memcpy(out, text + matches[i].offset, USUAL);
        if (length > USUAL)
            memcpy(out, text + matches[i].offset, length);
        out[length] = '\n';
        out += length + 1;
    }
    output_commit(out);
}

void print_matches(cursor *at, const uuidkit_match *matches, size_t count)
{
    if (showing.only_matching && !showing.annotate && !showing.prefix && !showing.color) {
        print_bare_ids(at->in->data, matches, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (showing.only_matching)
            at->copied = matches[i].offset;
        copy_match(at, &matches[i]);
        if (showing.only_matching)
            end_line(at);
    }
}

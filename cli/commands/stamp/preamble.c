/* The first lines of a file: they may name its separator, or show that it is not CSV at all. */
#include <string.h>

#include "commands/stamp/sample.h"
#include "io/message.h"

static span after(span text, size_t length)
{
    return (span){text.text + length, text.length - length};
}

/* Returns how many bytes at the start are among `set`, or with `among` false, are not. */
static size_t run_length(span text, const char *set, bool among)
{
    size_t length = 0;
    while (length < text.length && (text.text[length] && strchr(set, text.text[length])) == among)
        length++;
    return length;
}

static span skip(span text, const char *set)
{
    return after(text, run_length(text, set, true));
}

static span first_line(span text)
{
    return (span){text.text, run_length(text, "\r\n", false)};
}

static span next_line(span text)
{
    text = after(text, first_line(text).length);
    return after(text, starts_with(text, "\r\n") ? 2 : text.length > 0);
}

#define BLANKS " \t\r\n"

/* A header may start with "[name]", and a row with "{id}". */
static bool is_json(span text)
{
    const bool array = starts_with(text, "[");
    if (!array && !starts_with(text, "{"))
        return false;
    const span inside = skip(after(text, 1), BLANKS);
    const span after_number = skip(inside, "0123456789.-");
    return run_length(inside, "{}[]\"", true) > 0 ||
           (array && (run_length(after_number, ",\r\n", true) > 0 || starts_with(inside, "null") ||
                      starts_with(inside, "true") || starts_with(inside, "false") ||
                      same_text(trim(after_number), (span){"]", 1})));
}

static bool is_markup(span text)
{
    const span line = trim(first_line(text));
    return starts_with(line, "<") && line.text[line.length - 1] == '>' &&
           (run_length(line, ",;\t|", false) == line.length || memchr(line.text, '/', line.length));
}

/* A rule such as |---|---| or +----+ */
static bool is_rule(span line)
{
    return memmem(line.text, line.length, "---", 3) && skip(line, "-+|: ").length == 0 &&
           run_length(line, "+|", false) < line.length;
}

static const char *other_format(span text)
{
    static const struct {
        const char *start, *format;
    } signatures[] = {{"<?xml", "XML"},
                      {"<!DOCTYPE", "HTML or XML"},
                      {"%PDF-", "PDF"},
                      {"\x89PNG", "PNG"},
                      {"PAR1\x15", "Parquet"},
                      {"{\\rtf", "RTF"},
                      {"%YAML", "YAML"},
                      {"---\n", "YAML"},
                      {"---\r", "YAML"},
                      {"```", "Markdown, with a code fence"},
                      {"INSERT INTO ", "SQL"},
                      {"CREATE TABLE ", "SQL"},
                      {"PRAGMA foreign_keys", "SQL"},
                      {"-- MySQL dump", "SQL"},
                      {"-- MariaDB dump", "SQL"},
                      {"/*M!", "SQL"},
                      {"--\n-- PostgreSQL", "SQL"}};
    text = skip(text, BLANKS);
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++)
        if (starts_with(text, signatures[i].start))
            return signatures[i].format;
    if (is_json(text))
        return "JSON";
    if (is_markup(text))
        return "HTML or XML";
    if (is_rule(first_line(text)) || is_rule(first_line(next_line(text))))
        return "a table drawn with lines";
    return NULL;
}

/* Excel's "sep=;", which may have been saved again in quotes or with empty cells after it. */
static bool read_separator_line(preamble *out, span line, const char *file)
{
    span named = after(skip(line, "\""), strlen("sep="));
    char separator = '\0';
    if (starts_with(named, "\\t")) {
        separator = '\t';
        named = after(named, 2);
    } else if (named.length > 0) {
        separator = named.text[0];
        named = after(named, 1);
    }
    const char padding[] = {'"', ' ', ',', ';', separator, '\0'};
    if (can_separate(separator) && skip(named, padding).length == 0) {
        out->separator = separator;
        return true;
    }
    report(EXIT_DATA, "%s:1: %s does not name a separator that can be used: a tab, or one of %s",
           file, quote(line), SEPARATOR_MARKS);
    return false;
}

bool read_preamble(preamble *out, span text, const char *file)
{
    *out = (preamble){0};
    /* In UTF-16, half of a letter can look like the end of the first line. */
    const size_t least = text.length < 64 ? text.length : 64, line = first_line(text).length;
    if (memchr(text.text, '\0', line > least ? line : least)) {
        report(EXIT_DATA,
               "%s: this is not CSV text, as it holds NUL bytes; export a spreadsheet as CSV, or "
               "for UTF-16 give --encoding utf-16le or utf-16be",
               file);
        return false;
    }
    const char *format = other_format(text);
    if (format) {
        report(EXIT_DATA, "%s: this is %s, not CSV", file, format);
        return false;
    }

    span rest = text;
    if (starts_with(rest, "sep=") || starts_with(rest, "\"sep=")) {
        if (!read_separator_line(out, first_line(rest), file))
            return false;
        rest = next_line(rest);
        out->lines++;
    }
    if (starts_with(rest, "#TYPE ")) { /* from PowerShell's Export-Csv */
        rest = next_line(rest);
        out->lines++;
    }
    out->length = text.length - rest.length;
    return true;
}

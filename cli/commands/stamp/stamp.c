/* uuidkit stamp: gives each row of a CSV file an id. */
#include "commands/stamp/stamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands/stamp/unicode.h"
#include "ids/reading.h"
#include "ids/spelling.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/memory.h"
#include "io/message.h"
#include "options/arguments.h"
#include "options/choices.h"
#include "options/io_options.h"

#define SEPARATOR_CHOICES "comma semicolon tab pipe"
#define TOTALS_CHOICES "skip stamp"

static struct {
    const char *column, *kind, *time_column, *ns, *output, *separator, *header, *totals;
    option_list keys;
    bool ignore_case, literal_keys, in_place, no_header;
} given;

static uuidkit_kinds stamped_kinds(void)
{
    return makeable_kinds(false, false) | makeable_kinds(true, false);
}

static const option stamp_options[] = {
    {"column", 0, "NAME", "the column of ids, added at the end if missing; by default id",
     .text = &given.column},
    {"kind", 0, "KIND",
     "the kind of new ids; by default that of the column's ids, or else v7, or v5 for --key "
     "without --time-column",
     .text = &given.kind, .kinds = stamped_kinds},
    {"time-column", 0, "COL", "date each new id by the time in this column",
     .text = &given.time_column},
    {"key", 0, "COL[,COL...]", "make each id from these cells, so that it is the same on every run",
     .list = &given.keys},
    {"namespace", 0, "NS", "the namespace of the keys: an id of your own, or a standard one",
     .text = &given.ns, .choices = NAMESPACE_CHOICES},
    {"ignore-case", 0, NULL, "fold the letter case of keys", .flag = &given.ignore_case},
    {"literal-keys", 0, NULL,
     "take keys as they stand, with any =\"...\", rounded number or unseen character",
     .flag = &given.literal_keys},
    {"output", 'o', "FILE", "write this file, with gzip if its name ends in .gz",
     .text = &given.output},
    {"in-place", 0, NULL, "replace the file that is read", .flag = &given.in_place},
    {"separator", 0, "SEP", "what parts the cells, where the file leaves it in doubt",
     .text = &given.separator, .choices = SEPARATOR_CHOICES},
    {"header", 0, "LINE[-LINE]", "the header's line or lines, of which the first names the columns",
     .text = &given.header},
    {"no-header", 0, NULL, "take every row for data, and give columns by number",
     .flag = &given.no_header},
    {"totals", 0, "WHAT", "what to do with rows that look like totals or notes; by default stop",
     .text = &given.totals, .choices = TOTALS_CHOICES},
    {0},
};

static span column_argument(const char *option_name, const char *text)
{
    const span name = trim((span){text, strlen(text)});
    if (name.length == 0)
        fail_usage("%s needs the name of a column", option_name);
    if (given.no_header && column_number(name) == 0)
        fail_argument(option_name, text, "with --no-header, give a column's number, from 1");
    return name;
}

static span *read_columns(stamp_job *job)
{
    job->key_count = given.keys.count;
    span *columns = resize(NULL, job->key_count + 1, sizeof *columns);
    for (size_t i = 0; i < job->key_count; i++)
        columns[i] = column_argument("--key", given.keys.items[i]);
    job->dated = given.time_column != NULL;
    if (job->dated)
        columns[job->key_count] = column_argument("--time-column", given.time_column);

    job->id_column = given.column      ? column_argument("--column", given.column)
                     : given.no_header ? (span){"", 0}
                                       : (span){"id", 2};
    for (size_t i = 0; i < job->key_count + job->dated; i++)
        if (given.no_header ? column_number(columns[i]) == column_number(job->id_column)
                            : same_name(columns[i], job->id_column))
            fail_usage("column %s cannot both be read and hold the ids; name another with --column",
                       quote(columns[i]));
    return columns;
}

static uuidkit_kind choose_kind(bool keyed, bool dated)
{
    if (!given.kind)
        return keyed && !dated ? UUIDKIT_KIND_V5 : UUIDKIT_KIND_V7;
    const uuidkit_kind kind = kind_among("--kind", given.kind, stamped_kinds());
    const char *name = uuidkit_kind_name(kind);
    const uuidkit_kinds asked = UUIDKIT_KINDS(kind);
    if (asked & makeable_kinds(keyed, dated))
        return kind;
    if (!keyed && (asked & makeable_kinds(true, false)))
        fail_usage("a %s id is made from a name, so it needs --key", name);
    if (keyed && (asked & makeable_kinds(true, true)))
        fail_usage("a %s id cannot be repeated without its time; give --time-column", name);
    if (keyed && !(asked & makeable_kinds(true, false)))
        fail_usage("a %s id cannot be repeated; with --key, use %s", name,
                   kinds_phrase(makeable_kinds(true, false) | makeable_kinds(true, true), " or "));
    fail_usage("a %s id holds no time; with --time-column, use %s", name,
               kinds_phrase(makeable_kinds(keyed, true), " or "));
}

static char separator_argument(const char *text)
{
    static const char separators[] = ",;\t|";
    if (strcmp(text, "\\t") == 0)
        return '\t';
    if (strlen(text) == 1 && can_separate(text[0]))
        return text[0];
    return separators[choice_argument("--separator", text, SEPARATOR_CHOICES)];
}

static uint64_t line_argument(const char *text)
{
    const uint64_t line = count_argument("--header", text, UINT32_MAX);
    if (line == 0)
        fail_argument("--header", given.header,
                      "lines count from 1; with no header, give --no-header");
    return line;
}

static void read_header_lines(stamp_job *job)
{
    if (given.no_header)
        fail_usage("give --header or --no-header, not both");
    text_buffer lines = {0};
    buffer_append(&lines, given.header, strlen(given.header) + 1);
    char *dash = strchr(lines.bytes, '-');
    if (dash)
        *dash = '\0';
    job->header_first = line_argument(lines.bytes);
    job->header_last = dash ? line_argument(dash + 1) : job->header_first;
    free(lines.bytes);
    if (job->header_last < job->header_first)
        fail_argument("--header", given.header, "the last line comes before the first");
}

static bool any_given(const option *options)
{
    for (; options->name; options++)
        if (options->flag ? *options->flag : *options->text != NULL)
            return true;
    return false;
}

static void read_options(stamp_job *job)
{
    const bool keyed = job->key_count > 0;
    const uuidkit_kind kind = choose_kind(keyed, job->dated);
    if (kind != UUIDKIT_KIND_SEQ)
        refuse_seq_options();
    job->layout = layout_of(kind);
    job->kind_given = given.kind != NULL;
    /* Without hyphens, a spreadsheet takes 1 SeqUUID in 3,000 for a number, and rounds it. */
    job->spelling = spelling_setup(UUIDKIT_FORM_CANONICAL);
    job->spelling_given = any_given(spelling_options);
    const uuidkit_form form = job->spelling.form;
    if (form > UUIDKIT_FORM_URN && form != UUIDKIT_FORM_ULID && form != UUIDKIT_FORM_TYPEID)
        fail_usage("a later run could not recognise ids in %s; use canonical, hex, braces, urn, "
                   "ulid or typeid",
                   uuidkit_form_name(form));

    if (keyed && !given.ns)
        fail_usage(
            "--key needs --namespace: make one with 'uuidkit new', and keep it for later runs");
    refuse_option(!keyed && given.ns, "--namespace", "--key");
    refuse_option(!keyed && given.ignore_case, "--ignore-case", "--key");
    refuse_option(!keyed && given.literal_keys, "--literal-keys", "--key");
    if (keyed)
        job->ns = namespace_argument("--namespace", given.ns);
    job->ignore_case = given.ignore_case;
    job->literal_keys = given.literal_keys;

    if (given.separator)
        job->separator = separator_argument(given.separator);
    if (given.header)
        read_header_lines(job);
    job->no_header = given.no_header;
    job->totals = given.totals
                      ? (totals_policy)choice_argument("--totals", given.totals, TOTALS_CHOICES)
                      : TOTALS_ASK;
}

static span suffix_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot ? (span){dot + 1, strlen(dot + 1)} : (span){"", 0};
}

static const char *choose_destination(const char *source)
{
    struct stat file;
    if (given.output && !given.output[0])
        fail_usage("-o needs the name of a file");
    if (given.output && is_one_of(suffix_of(given.output), "xz|zst|bz2|zip|xlsx|xls|ods|"))
        fail_argument("-o", given.output, "stamp writes CSV, plain or with gzip");
    if (!given.in_place)
        return given.output ? given.output : "-";
    if (given.output)
        fail_usage("give -o or --in-place, not both");
    if (strcmp(source, "-") == 0 || (stat(source, &file) == 0 && !S_ISREG(file.st_mode)))
        fail_usage("--in-place needs an ordinary file");
    return source;
}

static bool is_same_file(const char *source, const char *destination)
{
    struct stat from, to;
    return (strcmp(source, "-") == 0 ? fstat(STDIN_FILENO, &from) : stat(source, &from)) == 0 &&
           stat(destination, &to) == 0 && from.st_dev == to.st_dev && from.st_ino == to.st_ino;
}

static bool stamp_input(stamp_tally *tally, draft *out, input *in, const stamp_job *job,
                        csv_table *table)
{
    draft_attach(out, in);
    if (!find_table(table, in, job))
        return false;
    const char *compression = given.in_place ? in->compression : NULL;
    if (compression && strcmp(compression, "gzip") != 0) {
        report(EXIT_TROUBLE, "%s: stamp cannot write %s; pipe its output through %s instead",
               in->name, compression, compression);
        return false;
    }
    draft_begin(out, in,
                compression || (given.output && is_one_of(suffix_of(given.output), "gz|")));
    id_style style;
    find_style(&style, in, job, table);
    if (!stamp_rows(tally, out, in, job, table, &style))
        return false;
    if (table->header_is_assumed)
        report(EXIT_OK,
               "%s:%" PRIu64 ": note: this row is taken for the header; --header %" PRIu64
               " confirms that, and --no-header gives it an id",
               in->name, table->line, table->line);
    if (style.clock_is_assumed && tally->made > 0)
        report(EXIT_OK,
               "%s: note: the new SeqUUIDs are in UTC, to the %s; --kind seq confirms that, and "
               "takes --utc-offset and --precision",
               in->name, uuidkit_precision_name(style.layout.precision));
    return true;
}

static void stamp_file(const char *source, const char *destination, const stamp_job *job)
{
    draft *out = draft_open(destination, is_same_file(source, destination));
    csv_table table = {.columns = resize(NULL, job->key_count + 1, sizeof *table.columns)};
    stamp_tally tally = {0};
    bool stamped = false;
    input in;
    if (input_open(&in, source)) {
        stamped = stamp_input(&tally, out, &in, job, &table);
        input_close(&in);
    }
    draft_close(out, stamped && (!given.in_place || tally.made > 0 || tally.added_column));
    free(table.columns);

    if (stamped && strcmp(destination, "-") != 0 && isatty(STDERR_FILENO))
        report(EXIT_OK, "%s: %" PRIu64 " new, %" PRIu64 " kept, in the table from line %" PRIu64,
               destination, tally.made, tally.kept, table.line);
}

static void run_stamp(int count, char **operands)
{
    if (count > 1)
        fail_usage("stamp takes one file, and %d were given", count);
    const char *source = count > 0 ? operands[0] : "-";
    stamp_job job = {0};
    span *columns = read_columns(&job);
    job.columns = columns;
    read_options(&job);
    stamp_file(source, choose_destination(source), &job);
    free(columns);
}

const command stamp_command = {
    .name = "stamp",
    .operands = "[FILE]",
    .summary = "give each row of a CSV file an id",
    .description =
        "Gives each row of a CSV file an id, and keeps the ids already there. New ids take the "
        "kind "
        "and spelling of those. Every other byte stays as it was, in any encoding. Title rows "
        "above the header and empty rows pass through. Column names match whatever their letter "
        "case and spacing. Where the separator, the header or a row of totals is in doubt, it "
        "stops and asks.\n\n"
        "With --key, a row gets the same id on every run, however the file was saved. Key cells "
        "are trimmed and put in Unicode NFC, with LF for line ends. One column gives exactly the "
        "v5 of that text; several are joined with U+001F, in the order given.\n\n"
        "Output is all or nothing. It is an error if the id column holds something else, if an id "
        "or a key is repeated, if a key is empty or a spreadsheet has damaged it, or if a row has "
        "more cells than the header. "
        "Files are replaced atomically and keep their permissions and attributes.",
    .examples = "# Add a v7 id to each row\n"
                "uuidkit stamp contacts.csv\n"
                "# The same ids on every run, from the email address\n"
                "uuidkit stamp contacts.csv --key email --ignore-case --namespace url\n"
                "# Ids that sort by when each row was created\n"
                "uuidkit stamp contacts.csv --time-column created -o stamped.csv\n"
                "# Give ids to the rows added since\n"
                "uuidkit stamp stamped.csv --in-place\n",
    .options = {stamp_options, spelling_options, time_format_options, zone_options, seq_options,
                input_options},
    .run = run_stamp,
};

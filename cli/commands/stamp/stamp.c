/* uuidkit stamp: gives each row of a CSV file an id. */
#include "commands/stamp/stamp.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ids/reading.h"
#include "ids/spelling.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/memory.h"
#include "io/message.h"
#include "options/arguments.h"
#include "options/io_options.h"

#define KIND_CHOICES "v1 v3 v4 v5 v6 v7 sha256 seq"
#define SEPARATOR_CHOICES "comma semicolon tab pipe"

static struct {
    const char *column, *kind, *time_column, *ns, *output, *separator, *header;
    option_list keys;
    bool ignore_case, in_place;
} given;

static const option stamp_options[] = {
    {"column", 0, "NAME", "the column of ids, added at the end if missing; by default id",
     .text = &given.column},
    {"kind", 0, "KIND", "the kind of new ids; by default v7, or v5 for --key without --time-column",
     .text = &given.kind, .choices = KIND_CHOICES},
    {"time-column", 0, "COL", "date each new id by the time in this column",
     .text = &given.time_column},
    {"key", 0, "COL[,COL...]", "make each id from these cells, so that it is the same on every run",
     .list = &given.keys},
    {"namespace", 0, "NS", "the namespace of the keys: an id of your own, or a standard one",
     .text = &given.ns, .choices = NAMESPACE_CHOICES},
    {"ignore-case", 0, NULL, "fold the letter case of keys", .flag = &given.ignore_case},
    {"output", 'o', "FILE", "write this file, with gzip if its name ends in .gz",
     .text = &given.output},
    {"in-place", 0, NULL, "replace the file that is read", .flag = &given.in_place},
    {"separator", 0, "SEP", "what parts the cells, where the file leaves it in doubt",
     .text = &given.separator, .choices = SEPARATOR_CHOICES},
    {"header", 0, "LINE", "the header's line number, where the file leaves it in doubt",
     .text = &given.header},
    {0},
};

static span column_argument(const char *option_name, const char *text)
{
    const span name = trim((span){text, strlen(text)});
    if (name.length == 0)
        fail_usage("%s needs the name of a column", option_name);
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

    job->id_column = given.column ? given.column : "id";
    const span id_column = column_argument("--column", job->id_column);
    for (size_t i = 0; i < job->key_count + job->dated; i++)
        if (same_name(columns[i], id_column))
            fail_usage("column %s cannot both be read and hold the ids; name another with --column",
                       quoted(columns[i].text, columns[i].length));
    return columns;
}

static uuidkit_kind choose_kind(bool keyed, bool dated)
{
    if (!given.kind)
        return keyed && !dated ? UUIDKIT_KIND_V5 : UUIDKIT_KIND_V7;
    const uuidkit_kind kind = kind_argument("--kind", given.kind, KIND_CHOICES);
    const char *name = uuidkit_kind_name(kind);
    const bool from_name =
        kind == UUIDKIT_KIND_V3 || kind == UUIDKIT_KIND_V5 || kind == UUIDKIT_KIND_SHA256;
    const bool from_time_and_name = kind == UUIDKIT_KIND_V7 || kind == UUIDKIT_KIND_SEQ;

    if (from_name && !keyed)
        fail_usage("a %s id is made from a name, so it needs --key", name);
    if (keyed && !from_name && !from_time_and_name)
        fail_usage("a %s id cannot be repeated; with --key, use v5, v3, sha256, v7 or seq", name);
    if (keyed && from_time_and_name && !dated)
        fail_usage("a %s id cannot be repeated without its time; give --time-column", name);
    if (dated && (from_name || kind == UUIDKIT_KIND_V4))
        fail_usage("a %s id holds no time; with --time-column, use v7 or seq", name);
    return kind;
}

static char separator_argument(const char *text)
{
    static const char separators[] = ",;\t|";
    if (strcmp(text, "\\t") == 0)
        return '\t';
    if (strlen(text) == 1 && strchr(separators, text[0]))
        return text[0];
    return separators[choice_argument("--separator", text, SEPARATOR_CHOICES)];
}

static void read_options(stamp_job *job)
{
    const bool keyed = job->key_count > 0;
    const uuidkit_kind kind = choose_kind(keyed, job->dated);
    if (kind != UUIDKIT_KIND_SEQ)
        refuse_seq_options();
    job->layout = layout_of(kind);
    job->spelling = spelling_setup(usual_form(kind));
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
    if (keyed)
        job->ns = namespace_argument("--namespace", given.ns);
    job->ignore_case = given.ignore_case;

    if (given.separator)
        job->separator = separator_argument(given.separator);
    if (given.header) {
        job->header_line = count_argument("--header", given.header, UINT32_MAX);
        if (job->header_line == 0)
            fail_argument("--header", given.header, "lines count from 1");
    }
}

static const char *choose_destination(const char *source)
{
    struct stat file;
    if (given.output && !given.output[0])
        fail_usage("-o needs the name of a file");
    if (!given.in_place)
        return given.output ? given.output : "-";
    if (given.output)
        fail_usage("give -o or --in-place, not both");
    if (strcmp(source, "-") == 0 || (stat(source, &file) == 0 && !S_ISREG(file.st_mode)))
        fail_usage("--in-place needs an ordinary file");
    return source;
}

static bool has_gzip_name(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix && strcasecmp(suffix, ".gz") == 0;
}

static void stamp_file(input *in, const stamp_job *job, const char *destination)
{
    table_start table;
    if (!find_table(&table, in, job))
        return;
    draft *out = draft_open(destination, in,
                            given.in_place ? in->compression != NULL : has_gzip_name(destination));
    stamp_tally tally;
    const bool stamped = stamp_rows(&tally, out, in, job, &table);
    draft_close(out, stamped && (!given.in_place || tally.made > 0 || tally.added_column));

    if (stamped && strcmp(destination, "-") != 0 && isatty(STDERR_FILENO))
        report(EXIT_OK, "%s: %" PRIu64 " new, %" PRIu64 " kept, under the header on line %" PRIu64,
               destination, tally.made, tally.kept, table.header_line);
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
    const char *destination = choose_destination(source);

    input in;
    if (input_open(&in, source)) {
        stamp_file(&in, &job, destination);
        input_close(&in);
    }
    free(columns);
}

const command stamp_command = {
    .name = "stamp",
    .operands = "[FILE]",
    .summary = "give each row of a CSV file an id",
    .description =
        "Gives each row of a CSV file an id, and keeps the ids already there. Every other cell, "
        "the separator (comma, semicolon, tab or pipe), the line ends and the encoding stay as "
        "they were. Title rows above the header and empty rows pass through. Column names match "
        "whatever their letter case and spacing.\n\n"
        "With --key, a row gets the same id on every run, however the file was saved. Key cells "
        "are trimmed and put in Unicode NFC, with LF for line ends. One column gives exactly the "
        "v5 of that text; several are joined with U+001F, in the order given.\n\n"
        "Output is all or nothing. It is an error if the id column holds something else, if an id "
        "or a key is repeated, if a key is empty, or if a row has more cells than the header. "
        "Files are replaced atomically and keep their permissions.",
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

/* uuidkit range: the ids that bound a span of time, alone or as an SQL predicate. */
#include <ctype.h>
#include <string.h>

#include "ids/reading.h"
#include "ids/spelling.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/message.h"
#include "io/output.h"
#include "options/arguments.h"
#include "options/choices.h"

#define DIALECT_CHOICES "postgres mysql sqlite mariadb"
enum { POSTGRES };

static struct {
    const char *since, *until, *sql, *column;
} given;

static uuidkit_kinds bounded_kinds(void)
{
    return uuidkit_kinds_with(UUIDKIT_CAN_BOUND);
}

static const option options[] = {
    {"since", 0, "TIME", "the start, which is included", .text = &given.since},
    {"until", 0, "TIME", "the end, which is not", .text = &given.until},
    {"sql", 0, "DIALECT", "print a predicate for a WHERE clause", .text = &given.sql,
     .choices = DIALECT_CHOICES},
    {"column", 0, "NAME",
     "the predicate's column, such as orders.id, or \"orderId\" to keep its case; by default id",
     .text = &given.column},
    {0},
};

static int dialect;

/* How the column holds ids. BINARY is the database's own way: uuid in PostgreSQL, else 16 bytes. */
static uuidkit_spelling stored;

/* Returns the length of the name at the start of `text`: up to a dot, or to its closing quote. */
static size_t name_length(const char *text)
{
    const char *close = *text == '"' || *text == '`' ? strchr(text + 1, *text) : NULL;
    return close && (!close[1] || close[1] == '.') ? (size_t)(close + 1 - text)
                                                   : strcspn(text, ".");
}

/* Every name is quoted, since each release of each database reserves other words. A plain word is
 * first folded as PostgreSQL would fold it. SQLite gets MySQL's quotes, because it would take a
 * misspelt name in double quotes for a string. */
static void print_identifier(const char *name, size_t length)
{
    bool folds = dialect == POSTGRES && !isdigit((unsigned char)name[0]);
    for (size_t i = 0; i < length; i++)
        folds &= isalnum((unsigned char)name[i]) || name[i] == '_';
    if (length > 2 && strchr("\"`", name[0]) && name[length - 1] == name[0]) {
        name++;
        length -= 2;
    }

    const char *quote = dialect == POSTGRES ? "\"" : "`";
    output_text(quote);
    for (size_t i = 0; i < length; i++)
        output_printf("%s%c", name[i] == *quote ? quote : "",
                      folds ? tolower((unsigned char)name[i]) : name[i]);
    output_text(quote);
}

static void print_column(void)
{
    if (!given.column) {
        output_text("id");
        return;
    }
    for (const char *part = given.column;; part++) {
        const size_t length = name_length(part);
        print_identifier(part, length);
        part += length;
        if (!*part)
            return;
        output_text(".");
    }
}

static void print_comparison(const char *comparison, const uuidkit_id *bound)
{
    bool native = stored.form == UUIDKIT_FORM_BINARY;
    uuidkit_spelling literal = stored;
    if (native)
        literal.form = dialect == POSTGRES ? UUIDKIT_FORM_CANONICAL : UUIDKIT_FORM_HEX;

    char text[UUIDKIT_TEXT_SIZE];
    (void)uuidkit_encode(text, &literal, bound);
    print_column();
    output_printf(" %s %s'%s'", comparison, native && dialect != POSTGRES ? "x" : "", text);
}

/* Starts a test of hex digit number `digit`, from 1, which `hyphens` precede in canonical text. */
static void print_digit(int digit, int hyphens)
{
    bool as_hex = stored.form == UUIDKIT_FORM_BINARY && dialect != POSTGRES;
    bool as_text = stored.form == UUIDKIT_FORM_BINARY && dialect == POSTGRES;
    output_text(as_hex ? " AND substr(hex(" : " AND substr(");
    print_column();
    output_text(as_hex ? ")" : as_text ? "::text" : "");
    output_printf(", %d, 1)", as_hex || stored.form == UUIDKIT_FORM_HEX ? digit : digit + hyphens);
}

static void print_predicate(const uuidkit_id bounds[2], uuidkit_kind kind)
{
    dialect = choice_argument("--sql", given.sql, DIALECT_CHOICES);
    stored = spelling_setup(UUIDKIT_FORM_BINARY);
    bool native = stored.form == UUIDKIT_FORM_BINARY;
    if (!native && stored.form != UUIDKIT_FORM_CANONICAL && stored.form != UUIDKIT_FORM_HEX)
        fail_usage("with --sql, --format names what the column holds: binary, canonical or hex");

    print_comparison(">=", &bounds[0]);
    output_text(" AND ");
    print_comparison("<", &bounds[1]);
    /* Random ids fall inside any range, so the version and the variant must be tested too. */
    if (kind != UUIDKIT_KIND_SEQ) {
        bool upper = native ? dialect != POSTGRES : stored.upper;
        print_digit(13, 2);
        output_printf(" = '%d'", (int)kind);
        print_digit(17, 3);
        output_text(upper ? " IN ('8', '9', 'A', 'B')" : " IN ('8', '9', 'a', 'b')");
    }
    output_text("\n");
}

static void run(int count, char **operands)
{
    if (count != 1)
        fail_usage("name one kind: %s", kinds_phrase(bounded_kinds(), " or "));
    uuidkit_layout layout = layout_of(kind_among("kind", operands[0], bounded_kinds()));
    if (layout.kind != UUIDKIT_KIND_SEQ)
        refuse_seq_options();
    refuse_option(given.column && !given.sql, "--column", "--sql");
    if (given.column &&
        (!*given.column || *given.column == '.' || strchr(given.column, '\0')[-1] == '.'))
        fail_argument("--column", given.column, "expected a name such as id or orders.id");
    if (!given.since && !given.until)
        fail_usage("give --since, --until or both");

    /* An end that is left open lies beyond the range of every kind. */
    const int64_t far = (int64_t)1 << 40;
    uuidkit_instant since = {-far, 0}, until = {far, 0};
    if (given.since)
        since = time_argument("--since", given.since);
    if (given.until)
        until = time_argument("--until", given.until);
    if (given.since && given.until && time_before(until, since))
        fail_argument("--until", given.until, "it is earlier than --since");

    uuidkit_id bounds[2];
    (void)uuidkit_ceiling(&bounds[0], &layout, since);
    (void)uuidkit_ceiling(&bounds[1], &layout, until);
    if (given.sql) {
        print_predicate(bounds, layout.kind);
    } else {
        (void)spelling_setup(usual_form(layout.kind));
        write_ids(bounds, 2);
    }
}

const command range_command = {
    .name = "range",
    .operands = "KIND",
    .operand_kinds = bounded_kinds,
    .summary = "turn a span of time into a range of ids, or SQL",
    .description =
        "Prints two ids, a line each. The ids of KIND (v6, v7 or seq) whose time lies in the span "
        "are exactly those from the first up to, but not including, the second, whatever software "
        "made them. Either end may be left open. Bounds for seq hold for one precision and "
        "offset.\n\n"
        "--sql prints a predicate that uses the column's index and needs no extension. For v6 and "
        "v7 it tests the version and variant too, since random ids fall inside any range. The "
        "column is taken to be uuid in PostgreSQL and 16 bytes elsewhere; if it holds text, say "
        "which with --format canonical or hex, and --upper.",
    .examples = "# The v7 ids of one day\n"
                "uuidkit range v7 --since 2026-10-08 --until 2026-10-09\n"
                "# The rows of the last ten minutes\n"
                "uuidkit range v7 --since -10m --sql postgres --column orders.id\n",
    .options = {options, seq_options, spelling_options, zone_options, time_format_options},
    .run = run,
};

/* uuidkit convert: changes the spelling, byte order or kind of ids, or hides them. */
#include "commands/convert/conversion.h"
#include "commands/convert/lines.h"
#include "commands/convert/text.h"
#include "ids/id_reader.h"
#include "ids/reading.h"
#include "ids/search.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "options/arguments.h"
#include "options/io_options.h"

static bool in_text;

static const option options[] = {
    {"text", 0, NULL, "copy the files, and convert each id where it stands", .flag = &in_text},
    {0},
};

static void run(int count, char **operands)
{
    refuse_option(forms_given() && !in_text, "--forms", "--text");
    operation chosen = conversion_setup(reads_standard_input(count, operands));
    if (in_text)
        convert_text(count, operands, chosen);
    else
        convert_lines(count, operands);
}

const command convert_command = {
    .name = "convert",
    .operands = "[ID... | --text [FILE...]]",
    .summary = "change the spelling, byte order or kind of ids, or hide them",
    .description =
        "Rewrites ids, given as arguments or as lines of standard input. With no options it writes "
        "them in lower case with hyphens. A bad line is reported, and the rest are still "
        "converted. A bad or empty line gives an empty line, so rows stay in step.\n\n"
        "--kind turns v1 into v6 and back without loss. Any id can become a v7 or a SeqUUID: it "
        "keeps its own time or, if it has none, takes that of --at. The result is the same on "
        "every run, so keys and the references to them can be converted apart. An id that already "
        "has the kind stays as it is. One that could be of two kinds, or is spelled as a ULID, "
        "needs --from-kind. It is an error if two ids would become one. With --kind seq, "
        "--precision describes the output only.\n\n"
        "--text copies any text, such as CSV, JSON, an SQL dump or a log, and changes only the ids "
        "in it, or with --from-kind only those kinds. Each keeps its spelling unless --format "
        "names one. An id that cannot be converted stays as it is, and is an error.\n\n"
        "A key file holds one id, as 'uuidkit new' writes it. Keep it secret.",
    .examples = "# Tidy any spelling\n"
                "uuidkit convert '{017F22E2-79B0-7CC3-98C4-DC0C0C07398F}'\n"
                "# A short form for a URL, and back\n"
                "uuidkit convert --format base64url 017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n"
                "uuidkit convert --from base64url AX8i4nmwfMOYxNwMDAc5jw\n"
                "# Bytes that SQL Server or .NET stored\n"
                "uuidkit convert --from-order guid 0xE2227F01B079C37C98C4DC0C0C07398F\n"
                "# A v1 as an id that sorts by time\n"
                "uuidkit convert --kind v6 c232ab00-9414-11ec-b3c8-9f6bdeced846\n"
                "# Every v4 in a file as a v7, and all else as it was\n"
                "uuidkit convert --text --from-kind v4 --kind v7 --at 2020-01-01 app.log\n"
                "# A log that is fit to share\n"
                "uuidkit convert --text --anonymize app.log\n"
                "# A v7 as an id that does not show its time\n"
                "uuidkit new > mask.key\n"
                "uuidkit convert --mask mask.key 017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n",
    .options = {options, conversion_options, from_options, source_options, form_options,
                spelling_options, order_options, seq_options, zone_options, time_format_options,
                input_options},
    .run = run,
};

#include "commands/convert/lines.h"

#include "commands/convert/conversion.h"
#include "ids/id_reader.h"

static bool binary;
static bool record_missing; /* binary output has no way to write an empty row */

static void write_empty_row(void)
{
    if (binary)
        record_missing = true;
    else
        output_bytes("\n", 1);
}

static void write_rows(const id_batch *batch, uuidkit_id *results, size_t first, size_t end)
{
    if (first == end)
        return;
    if (record_missing && exit_status() == EXIT_OK)
        report_id(batch, first, "an empty line comes before it, which binary output cannot hold");
    write_ids(results + first, end - first);
}

static void convert(id_batch *batch)
{
    static conversion job;
    job.ids = batch->ids;
    job.forms = batch->forms;
    job.count = batch->count;

    size_t written = 0;
    for (size_t i = convert_batch(&job) ? job.count : 0; i < job.count; i++) {
        if (job.outcomes[i] == CONVERTED)
            continue;
        write_rows(batch, job.results, written, i);
        written = i + 1;
        if (is_key(&job.ids[i]))
            batch->origins[i].length = 0;
        report_id(batch, i, "%s", explain_outcome(&job, i));
        write_empty_row();
    }
    write_rows(batch, job.results, written, job.count);
}

void convert_lines(int count, char **operands)
{
    binary = spelling_setup(usual_form(target_kind())).form == UUIDKIT_FORM_BINARY;
    read_id_operands(count, operands, convert, write_empty_row);
}

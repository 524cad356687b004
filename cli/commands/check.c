/* uuidkit check: validates lists of ids. */
#include <inttypes.h>
#include <stdlib.h>

#include "ids/id_reader.h"
#include "ids/id_set.h"
#include "ids/reading.h"
#include "io/memory.h"
#include "options/io_options.h"

static struct {
    bool rfc, unique, sorted;
    option_list kinds;
} given;

static const option options[] = {
    {"rfc", 0, NULL, "require the RFC variant and a version from 1 to 8, or Nil or Max",
     .flag = &given.rfc},
    {"kind", 'k', "KIND,...", "require one of these kinds", .list = &given.kinds,
     .kinds = readable_kinds},
    {"unique", 0, NULL, "require that no id repeats, in any spelling", .flag = &given.unique},
    {"sorted", 0, NULL, "require that no id is lower than the one before", .flag = &given.sorted},
    {0},
};

static uuidkit_kinds kinds;
static struct id_set *seen;

/* A position counts lines through all the files, so that one number says where an id was. */
static struct file_start {
    const char *name;
    uint64_t position;
} * files;
static size_t file_count;

static uuidkit_id last_id;
static uint64_t last_position;

static void note_file(const id_batch *batch)
{
    if (file_count == 0 || files[file_count - 1].name != batch->file) {
        files = resize(files, file_count + 1, sizeof *files);
        files[file_count++] = (struct file_start){batch->file, last_position};
    }
}

static void report_against(const id_batch *batch, size_t index, const char *fault,
                           uint64_t position)
{
    const struct file_start *file = &files[file_count - 1];
    while (file->position >= position)
        file--;
    bool elsewhere = file->name != batch->file;
    report_id(batch, index, "%s the id on line %" PRIu64 "%s%s", fault, position - file->position,
              elsewhere ? " of " : "", elsewhere ? file->name : "");
}

static void check_rfc(const id_batch *batch, size_t index)
{
    const uuidkit_id *id = &batch->ids[index];
    if (uuidkit_kind_of(id) != UUIDKIT_KIND_OTHER)
        return;
    if (uuidkit_version(id) < 0)
        report_id(batch, index, "not an RFC 9562 id: its variant is %s",
                  uuidkit_variant_name(uuidkit_variant_of(id)));
    else
        report_id(batch, index, "not an RFC 9562 id: its version is %d", uuidkit_version(id));
}

static void check_kind(const id_batch *batch, size_t index)
{
    const uuidkit_id *id = &batch->ids[index];
    uuidkit_form form = batch->forms[index];
    if (uuidkit_matches(id, form, id_source(), kinds, NULL, NULL))
        return;
    /* A SeqUUID of minutes is a true v8 as well. */
    if (kinds & UUIDKIT_KINDS(UUIDKIT_KIND_V8) && !id_source()->kinds &&
        form != UUIDKIT_FORM_ULID && uuidkit_kind_of(id) == UUIDKIT_KIND_V8)
        return;
    bool listed = uuidkit_readings(id, form, id_source()) != 0;
    report_id(batch, index, "its kind is %s, which %s", readings_text(id, form),
              listed ? "--kind does not allow" : "--from-kind does not list");
}

static void check(id_batch *batch)
{
    struct id_entry *entries[BATCH];
    bool unique = seen != NULL;
    if (unique && !id_set_add(entries, seen, batch->ids, batch->count))
        fail(EXIT_TROUBLE, "out of memory: --unique keeps every id");
    bool limits_kind = kinds || id_source()->kinds;
    note_file(batch);

    for (size_t i = 0; i < batch->count; i++) {
        uint64_t position = files[file_count - 1].position + batch->origins[i].line;
        if (given.rfc)
            check_rfc(batch, i);
        if (limits_kind)
            check_kind(batch, i);
        if (unique && entries[i]->value)
            report_against(batch, i, "it repeats", entries[i]->value);
        else if (unique)
            entries[i]->value = position;
        if (given.sorted && uuidkit_compare(&batch->ids[i], &last_id) < 0)
            report_against(batch, i, "out of order: it is lower than", last_position);
        last_id = batch->ids[i];
        last_position = position;
    }
}

static void run(int count, char **operands)
{
    kinds = kinds_argument("--kind", &given.kinds);
    if (given.unique && !(seen = id_set_new()))
        fail(EXIT_TROUBLE, "out of memory");
    read_id_files(count, operands, check);
    if (seen)
        id_set_free(seen);
    free(files);
}

const command check_command = {
    .name = "check",
    .operands = "[FILE...]",
    .summary = "validate lists of ids",
    .description = "Checks that each line of the files, or of standard input, is one id, and "
                   "prints nothing if all is well. Each failure names the file, line, column and "
                   "cause, and makes the exit status 1.\n\n"
                   "Any 128-bit value is an id unless --rfc or --kind says more. An id with two "
                   "readings passes --kind if either does. --unique and "
                   "--sorted treat the files as one list; --sorted alone allows equal neighbours.",
    .examples = "# Is every line an id?\n"
                "uuidkit check ids.txt\n"
                "# Are they fit to be loaded as keys?\n"
                "uuidkit new v7 -n 1000 | uuidkit check --kind v7 --unique --sorted\n",
    .options = {options, from_options, source_options, seq_options, input_options},
    .run = run,
};

#include "ids/known.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

#include "ids/cell.h"
#include "ids/id_reader.h"
#include "io/output.h"
#include "options/arguments.h"

static struct id_set *known;
static uuidkit_id pending[BATCH];
static size_t pending_count;

static void add_pending(void)
{
    struct id_entry *entries[BATCH];
    if (!known || !id_set_add(entries, known, pending, pending_count))
        fail(EXIT_TROUBLE, "no room for the ids to look for");
    pending_count = 0;
}

static void add(const uuidkit_id *id)
{
    pending[pending_count++] = *id;
    if (pending_count == BATCH)
        add_pending();
}

static void add_batch(id_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        add(&batch->ids[i]);
}

/* What the lines of one file have been. */
typedef struct {
    uint64_t line, alone, within_text;
    uint64_t first_bad; /* the first line that has no id and is no decoration */
    char cause[256];
} tally;

/* Comments, brackets and rules can stand anywhere. A header is words above the ids; digits suggest
 * an id that was damaged. */
static bool is_decoration(uuidkit_name text, bool above_ids)
{
    size_t digits = 0, letters = 0;
    for (const unsigned char *c = text.bytes, *end = c + text.length; c < end; c++) {
        digits += isdigit(*c) != 0;
        letters += isalpha(*c) || *c >= 0x80;
    }
    return *(const char *)text.bytes == '#' || (above_ids ? digits < 5 : digits + letters == 0);
}

static void note_bad(tally *seen, uuidkit_name cell, const char *cause)
{
    if (seen->first_bad)
        return;
    seen->first_bad = seen->line;
    (void)snprintf(seen->cause, sizeof seen->cause, "%s: %s", quoted(cell.bytes, cell.length),
                   cause);
}

static void read_line(tally *seen, uuidkit_name line, unsigned forms)
{
    seen->line++;
    const uuidkit_name cell = trim_id(line.bytes, line.length);
    uuidkit_match match;
    uuidkit_form form;
    if (cell.length == 0)
        return;
    if (is_rounded_number(cell.bytes, cell.length)) {
        note_bad(seen, cell, "a spreadsheet has rounded this number, so the id is lost");
        return;
    }
    if (cell.length < 2 * (size_t)UUIDKIT_TEXT_SIZE &&
        uuidkit_decode_any(&match.id, &form, cell.bytes, cell.length, NULL) == UUIDKIT_OK) {
        seen->alone++;
        add(&match.id);
        return;
    }
    uuidkit_scanner scanner = {.text = line.bytes, .length = line.length, .forms = forms};
    uuidkit_match matches[64];
    const uint64_t earlier = seen->within_text;
    for (size_t count; (count = uuidkit_scan(matches, 64, &scanner)) > 0;
         seen->within_text += count)
        for (size_t i = 0; i < count; i++)
            add(&matches[i].id);
    if (seen->within_text > earlier || seen->first_bad)
        return;
    uuidkit_diagnosis why;
    (void)uuidkit_decode_any(&match.id, &form, cell.bytes, cell.length, &why);
    if (form != UUIDKIT_FORM_CANONICAL || !is_decoration(cell, seen->alone == 0))
        note_bad(seen, cell, why.message);
}

/* A file is a list, in which a line that is no id is a fault, unless some id stands within other
 * text. Then it is a log or a table, though one that is mostly a list still gets the message. */
static void read_file(const char *path, unsigned forms)
{
    input in;
    if (!input_open(&in, path))
        return;
    tally seen = {0};
    uuidkit_name lines[BATCH];
    for (size_t count; (count = input_lines(&in, lines, BATCH)) > 0;)
        for (size_t i = 0; i < count; i++)
            read_line(&seen, lines[i], forms);
    if (seen.first_bad && seen.within_text <= seen.alone)
        report(seen.within_text ? EXIT_OK : EXIT_TROUBLE, "%s:%" PRIu64 ": %s%s", in.name,
               seen.first_bad, seen.cause,
               seen.alone ? "" : " (no id was found in the file; see --from)");
    input_close(&in);
}

struct id_set *read_known_ids(const option_list *ids, const option_list *paths, unsigned forms)
{
    const bool stated = from_form_given() || input_order() != UUIDKIT_ORDER_RFC;
    refuse_option(stated && paths->count == 0, from_form_given() ? "--from" : "--from-order",
                  "--ids-from");
    if (ids->count == 0 && paths->count == 0)
        return NULL;
    known = id_set_new();
    for (size_t i = 0; i < ids->count; i++) {
        uuidkit_id id = id_argument("--id", ids->items[i]);
        add(&id);
    }
    for (size_t i = 0; i < paths->count; i++) {
        if (stated)
            read_id_files(1, (char **)&paths->items[i], add_batch);
        else
            read_file(paths->items[i], forms);
    }
    add_pending();
    /* With part of the list missing, the answer would look right and be wrong. */
    if (exit_status() != EXIT_OK) {
        raise_status(EXIT_TROUBLE);
        output_finish();
    }
    return known;
}

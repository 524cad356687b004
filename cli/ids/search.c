#include "ids/search.h"

#include <stdlib.h>

#include "ids/reading.h"
#include "ids/times.h"
#include "io/memory.h"
#include "io/message.h"
#include "options/arguments.h"

#define FORM_CHOICES "canonical hex ulid typeid"
static const unsigned form_flags[] = {0, UUIDKIT_SCAN_HEX, UUIDKIT_SCAN_ULID, UUIDKIT_SCAN_TYPEID};

static struct {
    const char *since, *until;
    option_list kinds, ids, forms;
} given;

const option search_options[] = {
    {"since", 0, "TIME", "only ids whose own time is TIME or later", .text = &given.since},
    {"until", 0, "TIME", "only ids whose own time is before TIME", .text = &given.until},
    {"kind", 0, "KIND,...", "only ids of these kinds", .list = &given.kinds,
     .kinds = readable_kinds},
    {"id", 0, "ID", "only this id, in any of the forms that can be found; may be repeated",
     .list = &given.ids},
    {0}};

const option form_options[] = {{"forms", 0, "FORM,...",
                                "also find these, which hashes and other tokens can resemble",
                                .list = &given.forms, .choices = FORM_CHOICES},
                               {0}};

static struct {
    unsigned forms;
    uuidkit_kinds kinds;
    uuidkit_instant since, until;
    uuidkit_id *ids; /* sorted */
} wanted = {.forms = UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_GLUED, .until = {INT64_MAX, 0}};

static int compare_ids(const void *a, const void *b)
{
    return uuidkit_compare(a, b);
}

bool forms_given(void)
{
    return given.forms.count > 0;
}

unsigned named_forms(void)
{
    unsigned forms = 0;
    for (size_t i = 0; i < given.forms.count; i++)
        forms |= form_flags[choice_argument("--forms", given.forms.items[i], FORM_CHOICES)];
    if ((wanted.kinds | id_source()->kinds) & UUIDKIT_KINDS(UUIDKIT_KIND_ULID))
        forms |= UUIDKIT_SCAN_ULID;
    return forms;
}

void search_setup(void)
{
    wanted.kinds = kinds_argument("--kind", &given.kinds);
    if (given.since)
        wanted.since = time_argument("--since", given.since);
    if (given.until)
        wanted.until = time_argument("--until", given.until);
    if (given.since && time_before(wanted.until, wanted.since))
        fail_usage("--until is earlier than --since");

    wanted.forms |= named_forms();
    if (given.ids.count > 0) {
        wanted.ids = resize(NULL, given.ids.count, sizeof *wanted.ids);
        for (size_t i = 0; i < given.ids.count; i++)
            wanted.ids[i] = id_argument("--id", given.ids.items[i]);
        qsort(wanted.ids, given.ids.count, sizeof *wanted.ids, compare_ids);
        /* No other token has the same 128 bits by chance, so every form is safe to look for. */
        wanted.forms |= EVERY_FORM;
    }
}

uuidkit_scanner search_start(void)
{
    return (uuidkit_scanner){.forms = wanted.forms, .unfinished = true};
}

bool search_read(uuidkit_scanner *scanner, input *in)
{
    if (!scanner->unfinished)
        return false;
    size_t used = search_used(scanner);
    scanner->unfinished = input_fill(in, used);
    scanner->position -= used;
    scanner->text = in->data;
    scanner->length = in->length;
    return true;
}

static bool is_wanted(const uuidkit_match *match)
{
    if (wanted.ids &&
        !bsearch(&match->id, wanted.ids, given.ids.count, sizeof *wanted.ids, compare_ids))
        return false;
    return uuidkit_matches(&match->id, match->form, id_source(), wanted.kinds,
                           given.since ? &wanted.since : NULL, given.until ? &wanted.until : NULL);
}

size_t search_next(uuidkit_match matches[SEARCH_BATCH], uuidkit_scanner *scanner)
{
    if (!given.since && !given.until && !wanted.kinds && !id_source()->kinds &&
        given.ids.count == 0)
        return uuidkit_scan(matches, SEARCH_BATCH, scanner);
    size_t kept = 0;
    for (size_t count; kept == 0 && (count = uuidkit_scan(matches, SEARCH_BATCH, scanner)) > 0;) {
        for (size_t i = 0; i < count; i++) {
            matches[kept] = matches[i];
            kept += is_wanted(&matches[i]);
        }
    }
    return kept;
}

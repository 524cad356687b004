#include "ids/search.h"

#include <strings.h>

#include "ids/id_reader.h"
#include "ids/known.h"
#include "ids/reading.h"
#include "ids/times.h"
#include "io/message.h"
#include "options/arguments.h"

#define FORM_CHOICES "canonical hex ulid typeid"
static const unsigned form_flags[] = {0, UUIDKIT_SCAN_HEX, UUIDKIT_SCAN_ULID, UUIDKIT_SCAN_TYPEID};

static struct {
    const char *since, *until;
    option_list kinds, ids, id_files, forms;
} given;

const option search_options[] = {
    {"since", 0, "TIME", "only ids whose own time is TIME or later", .text = &given.since},
    {"until", 0, "TIME", "only ids whose own time is before TIME", .text = &given.until},
    {"kind", 0, "KIND,...", "only ids of these kinds", .list = &given.kinds,
     .kinds = readable_kinds},
    {"id", 0, "ID", "only this id, however it is spelled and whatever it touches; may be repeated",
     .list = &given.ids},
    {"ids-from", 0, "FILE", "the same for every id in FILE, a list or any text; may be repeated",
     .list = &given.id_files},
    {0}};

const option form_options[] = {{"forms", 0, "FORM,...",
                                "also find these, which hashes and other tokens can resemble",
                                .list = &given.forms, .choices = FORM_CHOICES},
                               {0}};

static struct {
    unsigned forms;
    uuidkit_kinds kinds;
    uuidkit_instant since, until;
    struct id_set *ids;
    bool by_reading, inverted;
} wanted = {.forms = UUIDKIT_SCAN_SEQ | UUIDKIT_SCAN_GLUED, .until = {INT64_MAX, 0}};

bool forms_given(void)
{
    return given.forms.count > 0;
}

bool is_form_named(uuidkit_form form)
{
    bool found = false;
    for (size_t i = 0; i < given.forms.count; i++)
        found |= strcasecmp(given.forms.items[i], uuidkit_form_name(form)) == 0;
    return found;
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

void search_setup(int count, char **paths)
{
    if (given.id_files.count > 0 && reads_standard_input(count, paths) &&
        reads_standard_input((int)given.id_files.count, (char **)given.id_files.items))
        fail_usage("--ids-from -: the ids and the text cannot both come from standard input");
    wanted.kinds = kinds_argument("--kind", &given.kinds);
    if (given.since)
        wanted.since = time_argument("--since", given.since);
    if (given.until)
        wanted.until = time_argument("--until", given.until);
    if (given.since && time_before(wanted.until, wanted.since))
        fail_usage("--until is earlier than --since");

    wanted.forms |= named_forms();
    wanted.by_reading = given.since || given.until || wanted.kinds || id_source()->kinds;
    /* A hash that is taken for an id can be seen, and an id that is missed cannot. */
    if (given.id_files.count > 0 && !forms_given())
        wanted.forms |= EVERY_FORM;
    wanted.ids = read_known_ids(&given.ids, &given.id_files, wanted.forms);
}

bool search_invert(void)
{
    wanted.inverted = true;
    return wanted.ids || wanted.by_reading;
}

uuidkit_scanner search_start(void)
{
    /* No other token has a known id's 128 bits by chance, so every form is safe to look for. */
    unsigned more = wanted.ids && !wanted.inverted ? EVERY_FORM | UUIDKIT_SCAN_ANYWHERE : 0;
    return (uuidkit_scanner){.forms = wanted.forms | more, .unfinished = true};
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

/* Moves the matches that the options select to the front, and returns their count. */
static size_t keep_wanted(uuidkit_match *matches, size_t count)
{
    bool known[SEARCH_BATCH];
    const bool by_id = wanted.ids != NULL;
    if (by_id) {
        uuidkit_id ids[SEARCH_BATCH];
        for (size_t i = 0; i < count; i++)
            ids[i] = matches[i].id;
        id_set_has(known, wanted.ids, ids, count);
    }
    const uuidkit_source *source = id_source();
    const uuidkit_instant *since = given.since ? &wanted.since : NULL;
    const uuidkit_instant *until = given.until ? &wanted.until : NULL;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        bool selected = (!by_id || known[i]) &&
                        (!wanted.by_reading || uuidkit_matches(&matches[i].id, matches[i].form,
                                                               source, wanted.kinds, since, until));
        matches[kept] = matches[i];
        kept += selected != wanted.inverted;
    }
    return kept;
}

size_t search_next(uuidkit_match matches[SEARCH_BATCH], uuidkit_scanner *scanner)
{
    size_t kept = 0;
    for (size_t count; kept == 0 && (count = uuidkit_scan(matches, SEARCH_BATCH, scanner)) > 0;)
        kept = wanted.ids || wanted.by_reading ? keep_wanted(matches, count) : count;
    return kept;
}

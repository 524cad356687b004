/* Ids are rewritten in the input's own buffer, which then goes out in one write. Only --format,
 * which changes their length, copies the text piece by piece. */
#include "commands/convert/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "commands/convert/copy.h"
#include "commands/convert/lookalikes.h"
#include "ids/id_reader.h"
#include "ids/reading.h"
#include "ids/search.h"
#include "io/newlines.h"
#include "options/arguments.h"

#define URN "urn:uuid:"

enum { URN_LENGTH = sizeof URN - 1, LEFT_SHOWN = 10 };
_Static_assert((int)LOOKALIKE_LIMIT >= UUIDKIT_SCAN_CONTEXT,
               "the kept bytes serve the scanner too");

typedef struct {
    size_t offset;         /* in the input's data */
    uint64_t line, column; /* from 1; the column counts bytes */
} place;

static unsigned sought_forms; /* besides hyphenated ids and SeqUUIDs */
static bool reports_left;     /* an id that stays behind would be a wrong key, or a leak */
static bool anonymizes;
static uuidkit_spelling spelling;
static uuidkit_byte_order from_order, to_order;
static uint64_t left_count;

/* The file being copied. Offsets are in its data. */
static struct text {
    input *in;
    uuidkit_scanner scanner;
    size_t copied;   /* what comes before has been written */
    size_t searched; /* what ends before has been searched for lookalikes */
    bool dropped;    /* the data no longer starts where the file does */
    place first, last_asked;
} text;

/* ---- Messages ----------------------------------------------------------------------------- */

static place place_of(size_t offset)
{
    place at = offset < text.last_asked.offset ? text.first : text.last_asked;
    const size_t line_start = after_last_newline(text.in->data, at.offset, offset);
    at.line += count_newlines(text.in->data + at.offset, line_start - at.offset);
    at.column = (line_start > at.offset ? 1 : at.column) + (offset - line_start);
    at.offset = offset;
    return text.last_asked = at;
}

static void report_unconverted(const uuidkit_match *match, const conversion *job, size_t index)
{
    place at = place_of(match->offset);
    report(EXIT_DATA, "%s:%" PRIu64 ":%" PRIu64 ": %s: %s", text.in->name, at.line, at.column,
           quoted(text.in->data + match->offset, is_key(&job->ids[index]) ? 0 : match->length),
           explain_outcome(job, index));
}

/* It is not quoted, since the messages may be shared along with an anonymized log. */
static void report_left(size_t offset, const char *what, const char *form, bool can_be_sought)
{
    if (++left_count > LEFT_SHOWN)
        return;
    place at = place_of(offset);
    report(forms_given() ? EXIT_OK : EXIT_DATA,
           "%s:%" PRIu64 ":%" PRIu64 ": this may be %s in %s, and it stays as it is; %s%s",
           text.in->name, at.line, at.column, what, form,
           can_be_sought ? "to convert such ids, give --forms " : "--text cannot rewrite it",
           can_be_sought ? form : "");
}

static void report_lookalike(const char *start, const char *end, const char *form)
{
    size_t first = (size_t)(start - text.in->data), last = (size_t)(end - text.in->data);
    bool cut = (first == 0 && text.dropped) || (last == text.in->length && text.scanner.unfinished);
    if (!cut && last >= text.searched)
        report_left(first, "an id", form, false);
}

static void sum_up_left(void)
{
    if (left_count > LEFT_SHOWN)
        report(EXIT_OK, "%" PRIu64 " more that may be ids stay as they are",
               left_count - LEFT_SHOWN);
    if (left_count > 0 && !forms_given())
        report(EXIT_OK, "if they are not ids, name the forms that are, as in --forms %s",
               id_source()->kinds & UUIDKIT_KINDS(UUIDKIT_KIND_ULID) ? "ulid" : "canonical");
}

/* ---- Rewriting ---------------------------------------------------------------------------- */

static void copy_up_to(size_t offset)
{
    copy_bytes(text.in->data + text.copied, offset - text.copied);
    text.copied = offset;
}

static void write_in_format(const uuidkit_match *match, const uuidkit_id *id)
{
    const char *data = text.in->data;
    size_t start = match->offset, end = start + match->length;
    /* Braces may be the text's own, as in an array, so they stay and are not doubled. */
    uuidkit_spelling wanted = spelling;
    if (wanted.form == UUIDKIT_FORM_BRACES && start > 0 && end < text.in->length &&
        data[start - 1] == '{' && data[end] == '}')
        wanted.form = UUIDKIT_FORM_CANONICAL;
    if (start - text.copied >= URN_LENGTH &&
        strncasecmp(data + start - URN_LENGTH, URN, URN_LENGTH) == 0)
        start -= URN_LENGTH;

    char spelled[UUIDKIT_TEXT_SIZE];
    copy_up_to(start);
    copy_bytes(spelled, uuidkit_encode(spelled, &wanted, id));
    text.copied = end;
}

static void write_in_place(const uuidkit_match *match, const uuidkit_id *id)
{
    if (!uuidkit_equal(id, &match->id))
        uuidkit_replace_match(text.in->data, match, id);
    if (!spelling.upper ||
        (match->form != UUIDKIT_FORM_CANONICAL && match->form != UUIDKIT_FORM_HEX))
        return;
    for (char *at = text.in->data + match->offset, *end = at + match->length; at < end; at++)
        if (isxdigit((unsigned char)*at))
            *at = (char)toupper((unsigned char)*at);
}

/* In a list, --from-kind vouches for every id, and can make a ULID of a v7, or a SeqUUID of a v4
 * that starts with a date in the year 7345. A text holds other kinds too, so there it cannot.
 * Returns whether the id is in such doubt, and reports it. */
static bool report_doubt(const uuidkit_match *match, const uuidkit_id *id)
{
    const uuidkit_kinds ulid = UUIDKIT_KINDS(UUIDKIT_KIND_ULID),
                        seq = UUIDKIT_KINDS(UUIDKIT_KIND_SEQ);
    const uuidkit_kinds listed = id_source()->kinds;
    if (anonymizes || !(listed & (ulid | seq)))
        return false;
    uuidkit_source unlisted = *id_source();
    unlisted.kinds = 0;
    const uuidkit_kinds readings = uuidkit_readings(id, match->form, id_source());
    if (!readings || uuidkit_matches(id, match->form, &unlisted, listed, NULL, NULL) ||
        uuidkit_matches(id, UUIDKIT_FORM_CANONICAL, &unlisted, listed, NULL, NULL))
        return false;
    if (readings == seq) {
        place at = place_of(match->offset);
        report(EXIT_DATA,
               "%s:%" PRIu64 ":%" PRIu64 ": this is a %s, or a SeqUUID outside 1970-2199, and it "
               "stays as it is; only a list can settle that",
               text.in->name, at.line, at.column, uuidkit_kind_name(uuidkit_kind_of(id)));
        return true;
    }
    if (!(readings & ulid) || is_form_named(match->form))
        return false;
    report_left(match->offset, "a ULID", uuidkit_form_name(match->form), true);
    return true;
}

static void pass_over(const uuidkit_match *match, const uuidkit_id *id)
{
    if (is_likely_id(id, match->form) &&
        uuidkit_readings(id, match->form, id_source()) != UUIDKIT_KINDS(target_kind()))
        report_left(match->offset, "an id", uuidkit_form_name(match->form), true);
}

static void convert_matches(uuidkit_match *matches, size_t count)
{
    static uuidkit_id ids[BATCH];
    static uuidkit_form forms[BATCH];
    static conversion job = {.ids = ids, .forms = forms};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uuidkit_id *id = &ids[kept];
        *id = matches[i].id;
        if (from_order != UUIDKIT_ORDER_RFC)
            (void)uuidkit_reorder(id, UUIDKIT_ORDER_RFC, id, from_order, 1);
        if (!is_sought(&matches[i], sought_forms)) {
            pass_over(&matches[i], id);
        } else if (!report_doubt(&matches[i], id)) {
            forms[kept] = matches[i].form;
            matches[kept++] = matches[i];
        }
    }
    job.count = kept;
    (void)convert_batch(&job);

    for (size_t i = 0; i < kept; i++) {
        uuidkit_id *result = &job.results[i];
        if (job.outcomes[i] == CONVERTED) {
            if (to_order != UUIDKIT_ORDER_RFC)
                (void)uuidkit_reorder(result, to_order, result, UUIDKIT_ORDER_RFC, 1);
            (format_given() ? write_in_format : write_in_place)(&matches[i], result);
        } else if (job.outcomes[i] != UNLISTED) {
            report_unconverted(&matches[i], &job, i);
        }
    }
}

/* ---- Reading ------------------------------------------------------------------------------ */

/* Returns the end of the text that no later id can change. A "urn:uuid:" is part of its id. */
static size_t settled_end(void)
{
    const size_t position = text.scanner.position;
    size_t end = position;
    while (text.scanner.unfinished && end > text.copied && position - end < URN_LENGTH &&
           text.in->data[end - 1] != '\n')
        end--;
    return end;
}

/* Drops what is no longer needed, and reads more. */
static void read_block(void)
{
    uuidkit_scanner *scanner = &text.scanner;
    size_t used = scanner->position > LOOKALIKE_LIMIT ? scanner->position - LOOKALIKE_LIMIT : 0;
    text.first = place_of(used);
    text.first.offset = 0;
    text.last_asked = text.first;
    text.dropped |= used > 0;
    text.copied -= used;
    text.searched = text.in->length - used;
    scanner->position -= used;
    scanner->unfinished = input_fill(text.in, used);
    scanner->text = text.in->data;
    scanner->length = text.in->length;
}

static void convert_file(input *in, void *context)
{
    (void)context;
    unsigned forms =
        search_start().forms | (reports_left ? with_left_out(sought_forms) : sought_forms);
    text = (struct text){
        .in = in, .scanner = {.forms = forms}, .first = {0, 1, 1}, .last_asked = {0, 1, 1}};
    read_block();
    copy_start(in);
    for (;; read_block()) {
        if (reports_left)
            find_lookalikes(in->data, in->data + in->length, anonymizes, report_lookalike);
        uuidkit_match matches[BATCH];
        for (size_t count; (count = uuidkit_scan(matches, BATCH, &text.scanner)) > 0;)
            convert_matches(matches, count);
        copy_up_to(settled_end());
        if (!text.scanner.unfinished)
            break;
    }
    copy_finish();
}

void convert_text(int count, char **paths, operation chosen)
{
    if (from_form_given())
        fail_usage("--from does not apply to --text, where --forms says what to find");
    spelling = spelling_setup(UUIDKIT_FORM_CANONICAL);
    if (spelling.form == UUIDKIT_FORM_BINARY)
        fail_usage("--format binary does not apply to --text");
    from_order = input_order();
    to_order = output_order();

    /* To hide a hash by mistake costs less than to show an id. */
    anonymizes = chosen == ANONYMIZE;
    sought_forms = anonymizes && !forms_given() ? EVERY_FORM : named_forms();
    reports_left = chosen != KEEP_BITS;

    refuse_id_operands(count, paths, "--text reads files, so leave it out to convert one id");
    copy_setup();
    each_input(count, paths, convert_file, NULL);
    sum_up_left();
}

#include "commands/convert/conversion.h"

#include <stdio.h>
#include <string.h>

#include "commands/convert/key_file.h"
#include "commands/convert/merges.h"
#include "ids/reading.h"
#include "ids/times.h"
#include "io/message.h"
#include "options/arguments.h"

static uuidkit_kinds target_kinds(void)
{
    return uuidkit_kinds_with(UUIDKIT_CAN_BECOME);
}

static struct {
    const char *kind, *at, *mask, *unmask, *key_file;
    bool allow_merges, anonymize;
} given;

const option conversion_options[] = {
    {"kind", 'k', "KIND", "the kind to convert to", .text = &given.kind, .kinds = target_kinds},
    {"at", 0, "TIME", "the time for ids that have none of their own", .text = &given.at},
    {"allow-merges", 0, NULL, "let two ids become one, and keep none in memory",
     .flag = &given.allow_merges},
    {"mask", 0, "KEY_FILE", "turn each v7 into a v4 that only this key brings back",
     .text = &given.mask},
    {"unmask", 0, "KEY_FILE", "turn each masked id back into its v7", .text = &given.unmask},
    {"anonymize", 0, NULL, "turn each id into a v4 that cannot be traced back",
     .flag = &given.anonymize},
    {"key-file", 0, "KEY_FILE", "with --anonymize, give the same ids on every run with this key",
     .text = &given.key_file},
    {0},
};

static operation chosen;
static uuidkit_source source;
static uuidkit_layout target;
static const uuidkit_instant *fallback;
static bool checks_merges;
static uuidkit_id key;

/* ---- Options ------------------------------------------------------------------------------ */

static void set_up_target(void)
{
    if (given.kind)
        target = layout_of(kind_among("--kind", given.kind, target_kinds()));
    /* Between v1 and v6 the fields only move, so there is no time to give. */
    bool redates = uuidkit_kinds_with(UUIDKIT_CAN_REPEAT) & UUIDKIT_KINDS(target.kind);
    refuse_option(given.at && !redates, "--at", "--kind v7 and --kind seq");
    refuse_option(given.allow_merges && !given.kind, "--allow-merges", "--kind");
    checks_merges = given.kind && !given.allow_merges;

    static uuidkit_instant time;
    if (given.at) {
        time = time_argument("--at", given.at);
        if (uuidkit_floor(&(uuidkit_id){{0}}, &target, time) != UUIDKIT_OK)
            fail_time_range("--at", given.at, target.kind);
        fallback = &time;
    }
    source = *id_source();
    if (target.kind == UUIDKIT_KIND_SEQ)
        source.precision = UUIDKIT_PRECISION_DEFAULT; /* the option describes the output */
}

static void set_up_key(const char *name, const char *path, bool reads_input)
{
    if (path && strcmp(path, "-") == 0 && reads_input)
        fail_usage("%s -: the key and the ids cannot both come from standard input", name);
    uuidkit_status status = UUIDKIT_OK;
    if (path)
        key = read_key_file(name, path);
    else
        status = uuidkit_v4(&key);
    if (status != UUIDKIT_OK)
        fail(EXIT_TROUBLE, "cannot make a key: %s", uuidkit_status_message(status));
}

operation conversion_setup(bool reads_input)
{
    if (!!given.kind + !!given.mask + !!given.unmask + given.anonymize > 1)
        fail_usage("give only one of --kind, --mask, --unmask and --anonymize");
    refuse_option(given.key_file && !given.anonymize, "--key-file", "--anonymize");
    set_up_target();
    if (given.kind) {
        chosen = CHANGE_KIND;
    } else if (given.mask) {
        chosen = MASK;
        set_up_key("--mask", given.mask, reads_input);
    } else if (given.unmask) {
        chosen = UNMASK;
        set_up_key("--unmask", given.unmask, reads_input);
    } else if (given.anonymize) {
        chosen = ANONYMIZE;
        set_up_key("--key-file", given.key_file, reads_input);
    }
    return chosen;
}

uuidkit_kind target_kind(void)
{
    return target.kind;
}

bool is_key(const uuidkit_id *id)
{
    return chosen != KEEP_BITS && chosen != CHANGE_KIND && uuidkit_equal(id, &key);
}

/* ---- Converting --------------------------------------------------------------------------- */

/* The statuses mean something only if it fails. */
static uuidkit_status operate(conversion *batch, uuidkit_status *statuses)
{
    switch (chosen) {
    case CHANGE_KIND:
        return uuidkit_change_kind_many(batch->results, statuses, &target, batch->ids, batch->forms,
                                        batch->count, &source, fallback);
    case MASK:
        return uuidkit_mask_many(batch->results, statuses, batch->ids, batch->count, &key);
    case UNMASK:
        return uuidkit_unmask_many(batch->results, statuses, batch->ids, batch->count, &key);
    case ANONYMIZE:
        (void)uuidkit_anonymize_many(batch->results, batch->ids, batch->count, &key);
        return UUIDKIT_OK; /* only a Nil key fails */
    default:
        memcpy(batch->results, batch->ids, batch->count * sizeof *batch->ids);
        return UUIDKIT_OK;
    }
}

static bool mark_refused(conversion *batch)
{
    uuidkit_status statuses[BATCH];
    bool any = operate(batch, statuses) != UUIDKIT_OK;
    for (size_t i = 0; i < batch->count; i++)
        batch->outcomes[i] = any && statuses[i] != UUIDKIT_OK ? REFUSED : CONVERTED;
    return any;
}

static bool mark_unlisted(conversion *batch)
{
    uuidkit_kinds readings[BATCH];
    uuidkit_readings_many(readings, batch->ids, batch->forms, batch->count, &source);
    bool any = false;
    for (size_t i = 0; i < batch->count; i++) {
        if (readings[i] == 0) {
            batch->outcomes[i] = UNLISTED;
            any = true;
        }
    }
    return any;
}

/* An id that is left alone takes part too, since in a text it stays among the results. */
static bool mark_merged(conversion *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        if (batch->outcomes[i] != CONVERTED)
            batch->results[i] = batch->ids[i];
    first_sources(batch->rivals, batch->results, batch->ids, batch->count);
    if (memcmp(batch->rivals, batch->ids, batch->count * sizeof *batch->ids) == 0)
        return false;
    for (size_t i = 0; i < batch->count; i++)
        if (batch->outcomes[i] != REFUSED && !uuidkit_equal(&batch->rivals[i], &batch->ids[i]))
            batch->outcomes[i] = MERGED;
    return true;
}

bool convert_batch(conversion *batch)
{
    bool faults = mark_refused(batch);
    if (source.kinds)
        faults |= mark_unlisted(batch);
    if (checks_merges)
        faults |= mark_merged(batch);
    return !faults;
}

/* ---- Explaining --------------------------------------------------------------------------- */

static char cause[320];

static const char *explain_merge(const conversion *batch, size_t index)
{
    char rival[37], result[37];
    uuidkit_format(rival, &batch->rivals[index]);
    uuidkit_format(result, &batch->results[index]);
    (void)snprintf(cause, sizeof cause,
                   "it and %s would both become %s; if they are one key, give --allow-merges",
                   rival, result);
    return cause;
}

static const char *explain_kind_change(const uuidkit_id *id, uuidkit_form form)
{
    uuidkit_diagnosis why;
    uuidkit_status status =
        uuidkit_change_kind(&(uuidkit_id){{0}}, &target, id, form, &source, fallback, &why);
    const char *advice = status == UUIDKIT_ERROR_AMBIGUOUS ? "; say which with --from-kind"
                         : status == UUIDKIT_ERROR_NO_TIME ? "; give one with --at"
                                                           : "";
    (void)snprintf(cause, sizeof cause, "%s%s", why.message, advice);
    return cause;
}

const char *explain_outcome(const conversion *batch, size_t index)
{
    const uuidkit_id *id = &batch->ids[index];
    if (batch->outcomes[index] == MERGED)
        return explain_merge(batch, index);
    if (batch->outcomes[index] == REFUSED && chosen == CHANGE_KIND)
        return explain_kind_change(id, batch->forms[index]);

    const char *rule = batch->outcomes[index] == UNLISTED ? "which --from-kind does not list"
                       : chosen == MASK                   ? "and only a v7 can be masked"
                                                          : "and only a v4 can be unmasked";
    (void)snprintf(cause, sizeof cause, "its kind is %s, %s",
                   readings_text(id, UUIDKIT_FORM_CANONICAL), rule);
    return cause;
}

/* uuidkit convert: changes the spelling, byte order or kind of ids. */
#include "ids/id_reader.h"
#include "ids/reading.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "options/arguments.h"
#include "options/io_options.h"

#define KIND_CHOICES "v1 v6 v7 seq"

static struct {
    const char *kind, *at;
} given;

static const option options[] = {
    {"kind", 'k', "KIND", "the kind to convert to", .text = &given.kind, .choices = KIND_CHOICES},
    {"at", 0, "TIME", "the time for ids that have none of their own", .text = &given.at},
    {0},
};

static uuidkit_layout target;
static uuidkit_instant fallback_time;

static bool swap_time_fields(uuidkit_id *id, id_kind kind)
{
    if (kind == UUIDKIT_KIND_V1 && target.kind == UUIDKIT_KIND_V6)
        return uuidkit_v1_to_v6(id, id) == UUIDKIT_OK;
    if (kind == UUIDKIT_KIND_V6 && target.kind == UUIDKIT_KIND_V1)
        return uuidkit_v6_to_v1(id, id) == UUIDKIT_OK;
    return kind == target.kind;
}

/* Here --precision describes the output, so a SeqUUID in the input is read without it. One that
 * needs no change is left alone, which makes converting twice harmless. */
static uuidkit_status seq_to_seq(uuidkit_id *id)
{
    uuidkit_instant time;
    if (uuidkit_seq_time(&time, &target, id) == UUIDKIT_OK &&
        (target.precision != UUIDKIT_PRECISION_MINUTE || uuidkit_version(id) == 8))
        return UUIDKIT_OK;

    uuidkit_layout source = target;
    source.precision = UUIDKIT_PRECISION_DEFAULT;
    uuidkit_status status = uuidkit_seq_time(&time, &source, id);
    return status == UUIDKIT_OK ? uuidkit_convert(id, &target, id, &time) : status;
}

static uuidkit_status redate(uuidkit_id *id, id_kind kind)
{
    if (kind == UUIDKIT_KIND_SEQ && target.kind == UUIDKIT_KIND_SEQ)
        return seq_to_seq(id);
    if (kind == target.kind)
        return UUIDKIT_OK;

    uuidkit_instant time;
    if (read_time(&time, id, kind))
        return uuidkit_convert(id, &target, id, &time);
    return given.at ? uuidkit_convert(id, &target, id, &fallback_time) : UUIDKIT_ERROR_NO_TIME;
}

/* Returns false, having said why, if the id cannot become the target kind. */
static bool change_kind(id_batch *batch, size_t index)
{
    uuidkit_id *id = &batch->ids[index];
    uuidkit_form form = batch->origins[index].form;
    id_kind kind = target.kind == UUIDKIT_KIND_SEQ ? recognise_kind(id, form) : read_kind(id, form);

    if (target.kind == UUIDKIT_KIND_V1 || target.kind == UUIDKIT_KIND_V6) {
        if (swap_time_fields(id, kind))
            return true;
        report_id(batch, index, "its kind is %s; only a v1 or v6 can become a %s", kind_name(kind),
                  kind_name(target.kind));
        return false;
    }

    uuidkit_status status = redate(id, kind);
    if (status == UUIDKIT_ERROR_NO_TIME)
        report_id(batch, index, "its kind is %s, which has no time; give one with --at",
                  kind_name(kind));
    else if (status != UUIDKIT_OK)
        report_id(batch, index, "its time is out of range: %s", time_span(target.kind));
    return status == UUIDKIT_OK;
}

static void convert(id_batch *batch)
{
    size_t kept = batch->count;
    if (given.kind) {
        kept = 0;
        for (size_t i = 0; i < batch->count; i++) {
            if (change_kind(batch, i))
                batch->ids[kept++] = batch->ids[i];
        }
    }
    write_ids(batch->ids, kept);
}

static void run(int count, char **operands)
{
    if (given.kind)
        target = layout_of(kind_argument("--kind", given.kind, KIND_CHOICES));
    bool redates = target.kind == UUIDKIT_KIND_V7 || target.kind == UUIDKIT_KIND_SEQ;
    refuse_option(given.at && !redates, "--at", "--kind v7 and --kind seq");
    if (given.at) {
        uuidkit_id probe;
        fallback_time = time_argument("--at", given.at);
        if (uuidkit_floor(&probe, &target, fallback_time) != UUIDKIT_OK)
            fail_time_range("--at", given.at, target.kind);
    }
    (void)spelling_setup(usual_form(target.kind));
    read_id_operands(count, operands, convert);
}

const command convert_command = {
    .name = "convert",
    .operands = "[ID...]",
    .summary = "change the spelling, byte order or kind of ids",
    .description =
        "Rewrites ids, given as arguments or as lines of standard input. With no options it writes "
        "them in lower case with hyphens. A bad line is reported, and the rest are still "
        "converted.\n\n"
        "--kind turns v1 into v6 and back without loss. Any id can become a v7 or a SeqUUID: it "
        "keeps its own time or, if it has none, takes that of --at. The result is the same on "
        "every run, so keys and the references to them can be converted apart. An id that already "
        "has the kind stays as it is. With --kind seq, --precision describes the output only.",
    .examples = "# Tidy any spelling\n"
                "uuidkit convert '{017F22E2-79B0-7CC3-98C4-DC0C0C07398F}'\n"
                "# A short form for a URL, and back\n"
                "uuidkit convert --format base64url 017f22e2-79b0-7cc3-98c4-dc0c0c07398f\n"
                "uuidkit convert --from base64url AX8i4nmwfMOYxNwMDAc5jw\n"
                "# Bytes that SQL Server or .NET stored\n"
                "uuidkit convert --from-order guid 0xE2227F01B079C37C98C4DC0C0C07398F\n"
                "# A v1 as an id that sorts by time\n"
                "uuidkit convert --kind v6 c232ab00-9414-11ec-b3c8-9f6bdeced846\n",
    .options = {options, from_options, spelling_options, order_options, seq_options, zone_options,
                time_format_options, input_options},
    .run = run,
};

/* uuidkit new: makes ids. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/habits.h"
#include "ids/reading.h"
#include "ids/spelling.h"
#include "ids/times.h"
#include "ids/zone.h"
#include "io/input.h"
#include "io/message.h"
#include "io/progress.h"
#include "options/arguments.h"
#include "options/choices.h"
#include "options/io_options.h"

static struct {
    const char *count, *at, *ns, *bytes, *node, *clock_seq;
    option_list names, hex_names;
} given;

static uuidkit_kinds makeable_kinds(void)
{
    return uuidkit_kinds_with(UUIDKIT_CAN_MAKE) | uuidkit_kinds_with(UUIDKIT_CAN_HASH) |
           UUIDKIT_KINDS(UUIDKIT_KIND_V8) | UUIDKIT_KINDS(UUIDKIT_KIND_NIL) |
           UUIDKIT_KINDS(UUIDKIT_KIND_MAX);
}

static const option options[] = {
    {"count", 'n', "COUNT", "how many to make, such as 10 or 1e6", .text = &given.count},
    {"at", 0, "TIME", "date them at this time rather than now", .text = &given.at},
    {"namespace", 0, "NS", "the namespace of the names: any id, or a built-in one",
     .text = &given.ns, .choices = NAMESPACE_CHOICES},
    {"name", 0, "TEXT", "a name, hashed as it is; may be repeated", .list = &given.names},
    {"name-hex", 0, "HEX", "a name as hex bytes; may be repeated", .list = &given.hex_names},
    {"bytes", 0, "HEX", "the 16 bytes of a v8; six bits are overwritten", .text = &given.bytes},
    {"node", 0, "HEX",
     "a node that no other running process has: 12 hex digits for v1 and v6, up to 4 for seq",
     .text = &given.node},
    {"clock-seq", 0, "N", "with --node and --at, the clock sequence of one exact v1 or v6",
     .text = &given.clock_seq},
    {0},
};

static uuidkit_layout layout;
static uuidkit_instant at;
static uuidkit_id ns;
static uuidkit_id ids[BATCH];

static void require(uuidkit_status status)
{
    if (status == UUIDKIT_ERROR_RANGE && given.at)
        fail_time_range("--at", given.at, layout.kind);
    if (status != UUIDKIT_OK)
        fail(EXIT_TROUBLE, "cannot make an id: %s", uuidkit_status_message(status));
}

static bool kind_is_among(uuidkit_kinds kinds)
{
    return (kinds & UUIDKIT_KINDS(layout.kind)) != 0;
}

static bool is_hashed(void)
{
    return kind_is_among(uuidkit_kinds_with(UUIDKIT_CAN_HASH));
}

static void refuse_for_other_kinds(const char *value, const char *name, uuidkit_kinds kinds)
{
    if (value)
        refuse_option(!kind_is_among(kinds), name, kinds_phrase(kinds, " and "));
}

static bool wants_names(void)
{
    return is_hashed() || given.ns || given.names.count || given.hex_names.count;
}

static void check_options(uint64_t count)
{
    bool is_seq = layout.kind == UUIDKIT_KIND_SEQ;
    if (!is_seq)
        refuse_seq_options();
    const uuidkit_kinds with_node = uuidkit_kinds_with(UUIDKIT_HAS_NODE);
    const uuidkit_kinds repeatable = uuidkit_kinds_with(UUIDKIT_CAN_REPEAT);
    refuse_for_other_kinds(given.at, "--at", uuidkit_kinds_with(UUIDKIT_CAN_DATE));
    refuse_for_other_kinds(given.bytes, "--bytes", UUIDKIT_KINDS(UUIDKIT_KIND_V8));
    refuse_for_other_kinds(given.node, "--node", with_node);
    refuse_for_other_kinds(given.clock_seq, "--clock-seq",
                           with_node & ~UUIDKIT_KINDS(UUIDKIT_KIND_SEQ));
    if (wants_names() && !is_hashed() && !(kind_is_among(repeatable) && given.at))
        fail_usage("a name or --namespace applies only to %s, and to %s with --at",
                   kinds_phrase(uuidkit_kinds_with(UUIDKIT_CAN_HASH), " and "),
                   kinds_phrase(repeatable, " and "));

    if (wants_names() && !given.ns)
        fail_usage("an id from a name needs --namespace: dns, url, oid, x500 or any id");
    if (given.names.count && given.hex_names.count)
        fail_usage("give --name or --name-hex, not both");
    if (layout.kind == UUIDKIT_KIND_V8 && !given.bytes)
        fail_usage("v8 needs --bytes; for a v8 from a name, the kind is sha256");
    if (is_seq && given.node && given.at)
        fail_usage("a SeqUUID's --node is for live ids, not for --at");
    if ((given.clock_seq || (given.node && given.at)) &&
        !(given.clock_seq && given.node && given.at))
        fail_usage("--node, --clock-seq and --at together build one exact id; this mix of them "
                   "could repeat ids");
    if (count != 1 && (wants_names() || given.bytes || given.clock_seq))
        fail_usage("--count does not apply: these options give the same id every time");
}

static void exact_bytes(uint8_t *out, size_t size, const char *name, const char *text)
{
    size_t length;
    uint8_t *bytes = hex_argument(&length, name, text);
    memcpy(out, bytes, length == size ? size : 0);
    free(bytes);
    if (length != size)
        fail_usage("%s %s: expected %zu hex digits, not %zu", name, quoted(text, strlen(text)),
                   2 * size, 2 * length);
}

static uint64_t node_argument(void)
{
    if (layout.kind == UUIDKIT_KIND_SEQ) {
        const char *digits = given.node + (strncasecmp(given.node, "0x", 2) == 0 ? 2 : 0);
        size_t length = strspn(digits, "0123456789abcdefABCDEF");
        if (length == 0 || length > 4 || digits[length])
            fail_argument("--node", given.node, "a SeqUUID's node is 1 to 4 hex digits");
        return strtoull(digits, NULL, 16);
    }

    uint8_t bytes[6];
    exact_bytes(bytes, sizeof bytes, "--node", given.node);
    uint64_t node = 0;
    for (size_t i = 0; i < sizeof bytes; i++)
        node = node << 8 | bytes[i];
    return node;
}

static void write_named(const uuidkit_name *names, size_t count)
{
    if (is_hashed()) {
        require(uuidkit_from_name_many(ids, layout.kind, &ns, names, count));
    } else {
        uuidkit_instant times[BATCH];
        for (size_t i = 0; i < count; i++)
            times[i] = at;
        require(uuidkit_from_many(ids, &layout, times, &ns, names, count));
    }
    write_ids(ids, count);
}

static void write_named_lines(input *in, void *context)
{
    (void)context;
    uuidkit_name lines[BATCH];
    for (size_t count; (count = input_lines(in, lines, BATCH)) > 0;)
        write_named(lines, count);
}

static void make_from_names(void)
{
    ns = namespace_argument("--namespace", given.ns);
    for (size_t i = 0; i < given.names.count; i++)
        write_named(&(uuidkit_name){given.names.items[i], strlen(given.names.items[i])}, 1);
    for (size_t i = 0; i < given.hex_names.count; i++) {
        size_t length;
        uint8_t *bytes = hex_argument(&length, "--name-hex", given.hex_names.items[i]);
        write_named(&(uuidkit_name){bytes, length}, 1);
        free(bytes);
    }
    if (given.names.count + given.hex_names.count == 0)
        each_input(0, NULL, write_named_lines, NULL);
}

static void make_from_fields(void)
{
    if (given.bytes) {
        uint8_t bytes[16];
        exact_bytes(bytes, sizeof bytes, "--bytes", given.bytes);
        uuidkit_v8(ids, bytes);
    } else {
        uint32_t clock_seq = (uint32_t)count_argument("--clock-seq", given.clock_seq, 0x3fff);
        require(uuidkit_from_fields(ids, &layout, at, clock_seq, node_argument()));
    }
    write_ids(ids, 1);
}

static uuidkit_generator *node_generator;

static uuidkit_status make_batch(size_t count)
{
    if (node_generator)
        return uuidkit_generate_many(ids, node_generator, count);
    if (given.at)
        return uuidkit_at_many(ids, &layout, at, count);
    if (layout.kind != UUIDKIT_KIND_NIL && layout.kind != UUIDKIT_KIND_MAX)
        return uuidkit_new_many(ids, &layout, count);
    for (size_t i = 0; i < count; i++)
        ids[i] = layout.kind == UUIDKIT_KIND_NIL ? uuidkit_nil : uuidkit_max;
    return UUIDKIT_OK;
}

static void make_many(uint64_t total)
{
    if (given.node) {
        uuidkit_generator_options with_node = {
            .layout = layout, .has_node = true, .node = node_argument()};
        require(uuidkit_generator_new(&node_generator, &with_node));
    }
    if (total > BATCH)
        progress_start("", total);
    for (uint64_t done = 0; done < total; progress_update(done)) {
        size_t count = total - done < BATCH ? (size_t)(total - done) : BATCH;
        require(make_batch(count));
        write_ids(ids, count);
        done += count;
    }
    progress_end();
    uuidkit_generator_free(node_generator);
}

static uuidkit_kind kind_operand(const char *word)
{
    uuidkit_kinds named;
    if (uuidkit_parse_kinds(&named, makeable_kinds(), word, strlen(word), NULL) != UUIDKIT_OK)
        advise_on_making(word);
    return kind_among("kind", word, makeable_kinds());
}

static void run(int operand_count, char **operands)
{
    if (operand_count > 1)
        fail_usage("unexpected %s after the kind; a count goes after -n, and a name after --name",
                   quoted(operands[1], strlen(operands[1])));
    layout = layout_of(operand_count ? kind_operand(operands[0]) : UUIDKIT_KIND_V4);
    if (given.count && given.count[0] == '@')
        fail_argument("-n", given.count, "this is the count; a namespace goes after --namespace");
    uint64_t count = given.count ? count_argument("--count", given.count, UINT64_MAX) : 1;
    check_options(count);
    (void)spelling_setup(usual_form(layout.kind));
    if (given.at)
        at = time_argument("--at", given.at);

    if (wants_names())
        make_from_names();
    else if (given.bytes || given.clock_seq)
        make_from_fields();
    else
        make_many(count);
}

const command new_command = {
    .name = "new",
    .operands = "[KIND]",
    .operand_kinds = makeable_kinds,
    .summary = "make ids",
    .description =
        "Makes ids, one a line. KIND is v4 (random, the default), v7 (sorts by time), seq (sorts "
        "by a time that you can read), v1 or v6 (older timed kinds), v3, v5 or sha256 (from a "
        "name), v8 (from your own bytes), nil or max.\n\n"
        "Ids from names need --namespace. Without --name or --name-hex, each line of standard "
        "input is a name: only the line end and a byte-order mark are removed, and an empty line "
        "is the empty name. A v7 or seq with --at and a name is repeatable in the same way.",
    .examples = "# One random id\n"
                "uuidkit new\n"
                "# Three database keys, in increasing order\n"
                "uuidkit new v7 -n 3\n"
                "# An id that shows its time\n"
                "uuidkit new seq\n"
                "# The same id for this name, on any machine\n"
                "uuidkit new v5 --namespace dns --name www.example.com\n"
                "# A TypeID dated in the past\n"
                "uuidkit new v7 --at '2024-05-01 12:00' --format typeid --prefix user\n",
    .options = {options, seq_options, spelling_options, order_options, zone_options,
                time_format_options, input_options},
    .advise = advise_on_making,
    .run = run,
};

/* All that a reading of an id tells: its fields, what it reveals, and reasons to doubt it. */
#include "core/readings.h"

/* ---- Fields ------------------------------------------------------------------------------- */

#define FIELD(role, first, end, name, meaning)                                                     \
    {                                                                                              \
        UUIDKIT_ROLE_##role, first, (end) - (first), name, meaning                                 \
    }
#define VERSION FIELD(VERSION, 48, 52, "version", "says which layout this is")
#define VARIANT FIELD(VARIANT, 64, 66, "variant", "8, 9, a or b: a standard UUID")
#define UNIX_TIME FIELD(TIME, 0, 48, "time", "milliseconds since 1970")
#define GREGORIAN(first, end) FIELD(TIME, first, end, "time", "100 ns steps since 1582")
#define TIME_PART(first, end, which) FIELD(TIME, first, end, "time", "its " which " digits")
#define CLOCK(end) FIELD(CLOCK, 66, end, "clock", "keeps ids of one time apart")
#define NODE FIELD(NODE, 80, 128, "node", "stands for the machine")
#define RANDOM(first, end) FIELD(RANDOM, first, end, "random", "no meaning")
#define COUNTER(first, end) FIELD(RANDOM, first, end, "random", "may begin with a counter")
#define HASH(first, end) FIELD(HASH, first, end, "hash", "of a namespace and a name")
#define DATA(first, end) FIELD(DATA, first, end, "data", "only its maker knows")
#define AROUND_FIXED_BITS(part) part(0, 48), VERSION, part(52, 64), VARIANT, part(66, 128)

/* Each list ends with the field that holds the last bit. */
static const uuidkit_field other_fields[] = {
    DATA(0, 64), FIELD(VARIANT, 64, 66, "variant", "not 8, 9, a or b: not standard"),
    DATA(66, 128)};
static const uuidkit_field v1_fields[] = {TIME_PART(0, 32, "last"),
                                          TIME_PART(32, 48, "middle"),
                                          VERSION,
                                          TIME_PART(52, 64, "first"),
                                          VARIANT,
                                          CLOCK(80),
                                          NODE};
static const uuidkit_field v2_fields[] = {
    FIELD(CLOCK, 0, 32, "account", "a user or group number"),
    TIME_PART(32, 48, "middle"),
    VERSION,
    TIME_PART(52, 64, "first"),
    VARIANT,
    CLOCK(72),
    FIELD(CLOCK, 72, 80, "domain", "00 for a user, 01 for a group"),
    NODE};
static const uuidkit_field hashed_fields[] = {AROUND_FIXED_BITS(HASH)};
static const uuidkit_field v4_fields[] = {AROUND_FIXED_BITS(RANDOM)};
static const uuidkit_field v6_fields[] = {GREGORIAN(0, 48), VERSION,   GREGORIAN(52, 64),
                                          VARIANT,          CLOCK(80), NODE};
static const uuidkit_field v7_fields[] = {UNIX_TIME, VERSION, COUNTER(52, 64), VARIANT,
                                          COUNTER(66, 128)};
static const uuidkit_field v8_fields[] = {AROUND_FIXED_BITS(DATA)};
static const uuidkit_field ulid_fields[] = {UNIX_TIME, COUNTER(48, 128)};

/* A SeqUUID is its date and one of the four endings. */
static const uuidkit_field date_fields[] = {
    FIELD(TIME, 0, 16, "year", ""), FIELD(TIME, 16, 24, "month", ""),
    FIELD(TIME, 24, 32, "day", ""), FIELD(TIME, 32, 40, "hour", ""),
    FIELD(TIME, 40, 48, "minute", "")};
#define SECOND FIELD(TIME, 48, 56, "second", "")
static const uuidkit_field minute_ending[] = {COUNTER(48, 128)};
static const uuidkit_field v8_ending[] = {VERSION, COUNTER(52, 64), VARIANT, COUNTER(66, 128)};
static const uuidkit_field second_ending[] = {SECOND, COUNTER(56, 128)};
static const uuidkit_field millisecond_ending[] = {
    SECOND, FIELD(TIME, 56, 68, "ms", "thousandths of a second"), COUNTER(68, 128)};

/* ---- Kinds -------------------------------------------------------------------------------- */

#define WHEN "when it was made"
#define ITS_NAME "its name, to anyone who can guess it and knows the namespace"
#define UNKNOWN "whatever its maker put in it"

static const struct description {
    const uuidkit_field *fields;
    int time_decimals;
    char summary[80], reveals[64];
} descriptions[UUIDKIT_KIND_COUNT] = {
    [UUIDKIT_KIND_OTHER] = {other_fields, 0,
                            "128 bits that follow no layout of the UUID standard, RFC 9562.",
                            UNKNOWN},
    [UUIDKIT_KIND_V1] = {v1_fields, 7,
                         "A version 1 UUID: the time (100 ns steps since 1582) and a machine.",
                         WHEN},
    [UUIDKIT_KIND_V2] = {v2_fields, 0,
                         "A version 2 UUID (DCE Security): an account, a rough time and a machine.",
                         "an account number"},
    [UUIDKIT_KIND_V3] = {hashed_fields, 0,
                         "A version 3 UUID: the MD5 hash of a name. One name always gives one id.",
                         ITS_NAME},
    [UUIDKIT_KIND_V4] = {v4_fields, 0, "A version 4 UUID: 122 random bits.",
                         "nothing, if it was made at random"},
    [UUIDKIT_KIND_V5] =
        {hashed_fields, 0,
         "A version 5 UUID: the SHA-1 hash of a name. One name always gives one id.", ITS_NAME},
    [UUIDKIT_KIND_V6] = {v6_fields, 7,
                         "A version 6 UUID: the time, then a machine. Such ids sort by time.",
                         WHEN},
    [UUIDKIT_KIND_V7] = {v7_fields, 3,
                         "A version 7 UUID: the time, then random bits. Such ids sort by time.",
                         WHEN},
    [UUIDKIT_KIND_V8] = {v8_fields, 0,
                         "A version 8 UUID: its maker chose the layout, perhaps a SHA-256 hash.",
                         UNKNOWN},
    [UUIDKIT_KIND_SEQ] = {minute_ending, 0,
                          "A SeqUUID: the date and time in plain digits. Such ids sort by time.",
                          WHEN},
    [UUIDKIT_KIND_NIL] = {NULL, 0, "The Nil UUID: all zeros. It usually stands for a missing id.",
                          "nothing"},
    [UUIDKIT_KIND_MAX] = {NULL, 0, "The Max UUID: all ones. It sorts after every other id.",
                          "nothing"},
    [UUIDKIT_KIND_ULID] =
        {ulid_fields, 3,
         "A ULID, shown here in hex: the time, then random bits. Such ids sort by time.", WHEN},
};

/* Returns a SeqUUID's ending, and corrects the facts that depend on it. */
static const uuidkit_field *describe_seq(uuidkit_facts *facts, const uuidkit_id *id,
                                         uuidkit_precision precision)
{
    for (size_t i = 0; i < COUNT_OF(date_fields); i++)
        facts->fields[facts->field_count++] = &date_fields[i];
    if (precision == UUIDKIT_PRECISION_MILLISECOND) {
        facts->time_decimals = 3;
        return millisecond_ending;
    }
    uuidkit_instant time;
    if (precision != UUIDKIT_PRECISION_MINUTE &&
        uuidkit_seq_time(&time, &(uuidkit_layout){UUIDKIT_KIND_SEQ, UUIDKIT_PRECISION_SECOND, 0},
                         id) == UUIDKIT_OK)
        return second_ending;
    if (version_of(id) != 8)
        return minute_ending;
    facts->version = 8;
    return v8_ending;
}

static void add_fields(uuidkit_facts *facts, const uuidkit_id *id, const struct source *source)
{
    const uuidkit_field *field = descriptions[facts->kind].fields;
    if (facts->kind == UUIDKIT_KIND_SEQ)
        field = describe_seq(facts, id, source->seq.precision);
    else if (facts->kind == UUIDKIT_KIND_OTHER && facts->version >= 0)
        field = v8_fields;
    for (bool last = !field; !last; field++) {
        facts->fields[facts->field_count++] = field;
        last = field->first_bit + field->bit_count == 128;
    }
}

/* ---- Doubts ------------------------------------------------------------------------------- */

static unsigned doubts_about(uuidkit_instant time, const uuidkit_instant *now)
{
    enum { SECONDS_AT_1990 = 631152000, YEAR = 366 * 86400 };
    return (time.seconds < SECONDS_AT_1990 ? UUIDKIT_DOUBT_EARLY : 0) |
           (now && time.seconds - YEAR > now->seconds ? UUIDKIT_DOUBT_FUTURE : 0);
}

/* How strongly an id speaks for the byte order that gave it. Three in 64 random values pass for a
 * v3, v4 or v5, and far fewer have a likely time. Real v2 and v8 ids are rarer than chance ones. */
static enum likelihood {
    UNLIKELY_ID,
    UNTIMED_ID,
    TIMED_ID
} likelihood_of(const uuidkit_id *id, const uuidkit_instant *now)
{
    int version = version_of(id);
    if (version >= 3 && version <= 5)
        return UNTIMED_ID;
    uuidkit_instant time;
    bool timed = uuidkit_time(&time, id) == UUIDKIT_OK && !doubts_about(time, now);
    if (!timed && uuidkit_looks_like_seq(id))
        timed = uuidkit_seq_time(&time, &uuidkit_layout_seq, id) == UUIDKIT_OK &&
                !doubts_about(time, now);
    return timed ? TIMED_ID : UNLIKELY_ID;
}

static void try_byte_orders(uuidkit_facts *facts, const uuidkit_id *id, const uuidkit_instant *now)
{
    enum likelihood best = UNLIKELY_ID;
    for (uuidkit_byte_order order = UUIDKIT_ORDER_GUID; order <= UUIDKIT_ORDER_JAVA; order++) {
        uuidkit_id reordered;
        uuidkit_reorder(&reordered, UUIDKIT_ORDER_RFC, id, order, 1);
        enum likelihood likelihood = likelihood_of(&reordered, now);
        if (likelihood == UNLIKELY_ID)
            continue;
        facts->doubts |= UUIDKIT_DOUBT_BYTE_ORDER;
        facts->byte_orders |= 1U << order;
        if (likelihood > best) {
            best = likelihood;
            facts->byte_order = order;
            facts->reordered = reordered;
        }
    }
}

/* ---- The whole ---------------------------------------------------------------------------- */

static void add_node(uuidkit_facts *facts, const uuidkit_id *id)
{
    facts->has_node = uuidkit_node(&facts->node, id) == UUIDKIT_OK;
    if (!facts->has_node)
        return;
    facts->has_clock_seq = uuidkit_clock_seq(&facts->clock_seq, id) == UUIDKIT_OK;
    /* A random node has the multicast bit set, which no network card's address has. */
    facts->exposes_mac = !facts->doubts && facts->node != 0 && !(facts->node >> 40 & 1);
    if (facts->exposes_mac)
        facts->reveals = facts->has_time ? WHEN ", and on which machine"
                                         : "an account number, and the machine that made it";
}

static void gather_facts(uuidkit_facts *facts, const uuidkit_id *id, uuidkit_kind kind,
                         const struct source *source, const uuidkit_instant *now)
{
    const bool rfc = kind != UUIDKIT_KIND_SEQ && kind != UUIDKIT_KIND_ULID;
    /* A copy of zeros is a few vector stores, where a compiler's own clearing loop starts slowly.
     */
    static const uuidkit_facts no_facts;
    *facts = no_facts;
    facts->kind = kind;
    facts->version = rfc ? version_of(id) : -1;
    facts->variant = uuidkit_variant_of(id);
    facts->time_decimals = descriptions[kind].time_decimals;
    facts->summary = descriptions[kind].summary;
    facts->reveals = descriptions[kind].reveals;
    add_fields(facts, id, source);

    facts->has_time = uk_time_as(&facts->time, id, kind, source) == UUIDKIT_OK;
    if (facts->has_time)
        facts->doubts = doubts_about(facts->time, now);
    if (facts->doubts)
        facts->reveals = WHEN ", if that really is a time";
    if (!rfc)
        return;
    if (facts->doubts || kind == UUIDKIT_KIND_OTHER || kind == UUIDKIT_KIND_V2)
        try_byte_orders(facts, id, now);
    add_node(facts, id);
}

size_t uuidkit_inspect(uuidkit_facts *out, size_t capacity, const uuidkit_id *id, uuidkit_form form,
                       const uuidkit_source *source, const uuidkit_instant *now)
{
    struct source checked;
    if (capacity == 0 || out->size < sizeof *out ||
        uk_check_source(&checked, source, NULL) != UUIDKIT_OK)
        return 0;
    const size_t stride = out->size; /* more than ours, in a program built for a later release */
    const bool hyphens =
        form == UUIDKIT_FORM_CANONICAL || form == UUIDKIT_FORM_BRACES || form == UUIDKIT_FORM_URN;
    uuidkit_kinds left = readings_of(id, form, &checked);
    size_t count = 0;
    for (; left && count < capacity; count++) {
        uuidkit_kind kind = !hyphens && left & UUIDKIT_KINDS(UUIDKIT_KIND_SEQ) ? UUIDKIT_KIND_SEQ
                                                                               : first_kind(left);
        left &= ~UUIDKIT_KINDS(kind);
        uuidkit_facts *facts = (uuidkit_facts *)((char *)out + count * stride);
        gather_facts(facts, id, kind, &checked, now);
        facts->size = stride;
    }
    return count;
}

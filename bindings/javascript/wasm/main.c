/* The exports behind `uuidkit`. Numbers are arguments; ids and text pass through fixed buffers, and
 * a call that stores ids also stores their text. src/core.ts declares the same functions. */
#include "generator/shared_order.h"
#include "host.h"
#include "kernel/kernel.h"

enum { PIECE = 256, ID_TEXT = 37 };

static uuidkit_id ids[PIECE], ns;
static _Alignas(4) char text[PIECE * ID_TEXT];
static uuidkit_layout layout;

uuidkit_id *EXPORT(ids_address)(void)
{
    return ids;
}

char *EXPORT(text_address)(void)
{
    return text;
}

void EXPORT(set_layout)(uuidkit_kind kind, uuidkit_precision precision, int32_t utc_offset_minutes)
{
    layout = (uuidkit_layout){kind, precision, utc_offset_minutes};
}

/* ---- Text ---------------------------------------------------------------------------------- */

void EXPORT(write_text)(size_t count)
{
    if (layout.kind == UUIDKIT_KIND_SEQ)
        kernels()->format_plain_many(text, ids, count, false, 0);
    else
        for (size_t i = 0; i < count; i++)
            uuidkit_format(text + i * ID_TEXT, &ids[i]);
}

static uuidkit_status with_text(uuidkit_status status)
{
    uuidkit_format(text, ids);
    return status;
}

/* The version as npm's uuid counts it, or -1 for an id that it holds invalid. */
static int valid_version(void)
{
    uuidkit_kind kind = uuidkit_kind_of(ids);
    if (kind == UUIDKIT_KIND_NIL || kind == UUIDKIT_KIND_MAX)
        return kind == UUIDKIT_KIND_NIL ? 0 : 15;
    return kind == UUIDKIT_KIND_OTHER ? -1 : (int)kind;
}

int EXPORT(parse_valid)(void)
{
    return uuidkit_parse(ids, text, ID_TEXT - 1) == UUIDKIT_OK ? valid_version() : -1;
}

int EXPORT(format_valid)(void)
{
    uuidkit_format(text, ids);
    return valid_version();
}

uuidkit_status EXPORT(parse)(size_t length)
{
    return uuidkit_parse(ids, text, length);
}

/* ---- Live ids ------------------------------------------------------------------------------ */

uuidkit_status EXPORT(next_v4)(double now)
{
    set_clock(now);
    return with_text(uuidkit_v4(ids));
}

uuidkit_status EXPORT(next_v7)(double now)
{
    set_clock(now);
    return with_text(uuidkit_v7(ids));
}

uuidkit_status EXPORT(make)(size_t count, double now)
{
    set_clock(now);
    return uuidkit_new_many(ids, &layout, count);
}

void EXPORT(reseed)(const void *extra, size_t length)
{
    uuidkit_reseed(extra, length);
}

/* ---- An order that workers share ----------------------------------------------------------- */
/* Workers share no WebAssembly memory. JavaScript copies an order's word here from a shared buffer,
 * makes ids, and swaps the new word back. If another worker came first, it drops those ids. */

static uint64_t shared_word;

uint64_t *EXPORT(shared_word_address)(void)
{
    return &shared_word;
}

int EXPORT(order_count)(void)
{
    return SHAPE_COUNT;
}

/* Returns the order that the layout's ids take part in, or -1. */
int EXPORT(order_index)(void)
{
    struct timed_layout checked;
    return check_layout(&checked, &layout) == UUIDKIT_OK ? (int)checked.shape : -1;
}

uuidkit_status EXPORT(make_shared)(int order, size_t count, double now)
{
    uk_shared_orders[order].last = shared_word;
    uuidkit_status status = make(count, now);
    shared_word = uk_shared_orders[order].last;
    return status;
}

/* Moves the shared word past the ids that this worker has made alone. An unused word is 0. */
void EXPORT(join_order)(int order)
{
    uint64_t own = uk_shared_orders[order].last;
    if (own != 0 && (shared_word == 0 || (int64_t)(own - shared_word) > 0))
        shared_word = own;
}

/* ---- Ids from names, times and fields ------------------------------------------------------ */

void EXPORT(set_namespace)(void)
{
    ns = ids[0];
}

void EXPORT(from_name)(uuidkit_kind kind, const void *name, size_t length)
{
    (kind == UUIDKIT_KIND_V3 ? uuidkit_v3 : uuidkit_v5)(ids, &ns, name, length);
    uuidkit_format(text, ids);
}

uuidkit_status EXPORT(make_at)(size_t count, double now, double milliseconds, double nanoseconds)
{
    set_clock(now);
    return uuidkit_at_many(ids, &layout, instant_of(milliseconds, nanoseconds), count);
}

/* The next three serve the options of npm's uuid. The first id holds its 16 `random` bytes. */

uuidkit_status EXPORT(v4_from_options)(void)
{
    static const uuidkit_layout v4 = {.kind = UUIDKIT_KIND_V4};
    return with_text(uuidkit_from_bytes(ids, &v4, (uuidkit_instant){0}, ids->bytes));
}

/* `seq` goes in the first 32 free bits. Without one, 31 bits of bytes 6 to 9 stand for it. */
uuidkit_status EXPORT(v7_from_options)(double msecs, bool has_seq, uint32_t seq)
{
    struct id_bits bits = load_id(ids);
    if (!has_seq)
        seq = (uint32_t)((bits.high & 0x7fff) << 16 | bits.low >> 48);
    store_id(ids, (struct id_bits){seq >> 20, (uint64_t)seq << 42 | (bits.low & low_bits(42))});
    return with_text(uuidkit_from_bytes(ids, &uuidkit_layout_v7, instant_of(msecs, 0), ids->bytes));
}

/* A negative `clockseq` or `node` is absent, and comes from the random bytes. */
uuidkit_status EXPORT(v1_from_options)(double msecs, double nsecs, int32_t clockseq, double node)
{
    uuidkit_instant time = instant_of(msecs, nsecs * 100);
    uuidkit_id random;
    uint32_t random_clockseq;
    uint64_t random_node;
    uuidkit_status status = uuidkit_from_bytes(&random, &layout, time, ids->bytes);
    if (status != UUIDKIT_OK)
        return status;
    uuidkit_clock_seq(&random_clockseq, &random);
    uuidkit_node(&random_node, &random);
    return with_text(uuidkit_from_fields(ids, &layout, time,
                                         clockseq < 0 ? random_clockseq : (uint32_t)clockseq,
                                         node < 0 ? random_node : (uint64_t)node));
}

/* Gives the first id another node. */
uuidkit_status EXPORT(set_node)(double node)
{
    uuidkit_instant time;
    uint32_t clockseq;
    uuidkit_time(&time, ids);
    uuidkit_clock_seq(&clockseq, ids);
    return with_text(uuidkit_from_fields(ids, &layout, time, clockseq, (uint64_t)node));
}

uuidkit_status EXPORT(v1_to_v6)(void)
{
    return with_text(uuidkit_v1_to_v6(ids, ids));
}

uuidkit_status EXPORT(v6_to_v1)(void)
{
    return with_text(uuidkit_v6_to_v1(ids, ids));
}

/* Returns the first id's time, as a SeqUUID's if the layout is one, or NaN. */
double EXPORT(time_of)(void)
{
    uuidkit_instant time;
    uuidkit_status status = layout.kind == UUIDKIT_KIND_SEQ ? uuidkit_seq_time(&time, &layout, ids)
                                                            : uuidkit_time(&time, ids);
    return status == UUIDKIT_OK ? milliseconds_of(time) : __builtin_nan("");
}

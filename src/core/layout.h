/* The timed layouts: how a time becomes a tick, and a tick the front of an id.
 *
 * A tick is a signed count from 1970 of the layout's unit and its binary fraction. Every live id is
 * a tick's bits, then a 14-bit counter, then random bits. All is inline, so that a caller with a
 * constant shape is left with that shape's arithmetic alone. */
#ifndef UUIDKIT_CORE_LAYOUT_H
#define UUIDKIT_CORE_LAYOUT_H

#include "core/bitmask.h"
#include "core/calendar.h"

/* The order matters: each test of what a shape can do is one comparison. */
enum shape {
    SHAPE_V1,
    SHAPE_V6,
    SHAPE_V7,
    SHAPE_MINUTE,
    SHAPE_SECOND,
    SHAPE_MILLISECOND,
    SHAPE_COUNT
};

/* A uuidkit_layout that has been checked. */
struct timed_layout {
    enum shape shape;
    int32_t offset_seconds;
};

#define GREGORIAN_TICKS_AT_1970 INT64_C(122192928000000000)
#define RFC_VARIANT (UINT64_C(1) << 63)
#define MULTICAST_BIT (UINT64_C(1) << 40)
enum { COUNTER_BITS = 14, NODE_BITS = 48, SEQ_NODE_BITS = 16 };

static const struct {
    int64_t units_per_minute;
    unsigned fraction_bits;
    unsigned random_bits; /* below the counter */
    struct id_bits free;  /* all but the time in whole units and the fixed bits */
} shapes[SHAPE_COUNT] = {
    [SHAPE_V1] = {600000000, 0, 48, {0, UINT64_MAX >> 2 ^ MULTICAST_BIT}},
    [SHAPE_V6] = {600000000, 0, 48, {0, UINT64_MAX >> 2 ^ MULTICAST_BIT}},
    [SHAPE_V7] = {60000, 12, 48, {0xfff, UINT64_MAX >> 2}},
    [SHAPE_MINUTE] = {1, 26, 33, {0xfff, UINT64_MAX >> 3}},
    [SHAPE_SECOND] = {60, 20, 37, {0xff, UINT64_MAX >> 1}},
    [SHAPE_MILLISECOND] = {60000, 10, 36, {0, UINT64_MAX >> 4}},
};

INLINE bool is_gregorian(enum shape shape)
{
    return shape <= SHAPE_V6;
}

INLINE bool is_seq(enum shape shape)
{
    return shape >= SHAPE_MINUTE;
}

/* Fails with UUIDKIT_ERROR_KIND unless the kind is V1, V6, V7 or SEQ. */
INLINE uuidkit_status check_layout(struct timed_layout *out, const uuidkit_layout *layout)
{
    *out = (struct timed_layout){SHAPE_V7, 0};
    if (layout->kind == UUIDKIT_KIND_V7)
        return UUIDKIT_OK;
    if (layout->kind == UUIDKIT_KIND_V1 || layout->kind == UUIDKIT_KIND_V6) {
        out->shape = layout->kind == UUIDKIT_KIND_V1 ? SHAPE_V1 : SHAPE_V6;
        return UUIDKIT_OK;
    }
    if (layout->kind != UUIDKIT_KIND_SEQ)
        return UUIDKIT_ERROR_KIND;
    if ((unsigned)layout->precision > UUIDKIT_PRECISION_MILLISECOND ||
        layout->utc_offset_minutes < -MAX_OFFSET_MINUTES ||
        layout->utc_offset_minutes > MAX_OFFSET_MINUTES)
        return UUIDKIT_ERROR_ARGUMENT;
    out->shape = layout->precision == UUIDKIT_PRECISION_MINUTE        ? SHAPE_MINUTE
                 : layout->precision == UUIDKIT_PRECISION_MILLISECOND ? SHAPE_MILLISECOND
                                                                      : SHAPE_SECOND;
    out->offset_seconds = layout->utc_offset_minutes * 60;
    return UUIDKIT_OK;
}

INLINE int64_t floor_divide(int64_t value, int64_t divisor)
{
    return (value < 0 ? value - (divisor - 1) : value) / divisor;
}

INLINE int64_t ticks_per_unit(enum shape shape)
{
    return INT64_C(1) << shapes[shape].fraction_bits;
}

INLINE int64_t ticks_per_minute(enum shape shape)
{
    return shapes[shape].units_per_minute * ticks_per_unit(shape);
}

/* Beyond every layout's range, and small enough that no tick overflows. */
#define FURTHEST_SECONDS (INT64_C(1) << 39)

INLINE bool has_tick(uuidkit_instant time)
{
    return time.seconds >= -FURTHEST_SECONDS && time.seconds <= FURTHEST_SECONDS &&
           time.nanoseconds < NANOSECONDS_PER_SECOND;
}

/* True from 1970 to 4147: one comparison that spares a live id its other range checks. */
INLINE bool is_held_by_every_layout(uuidkit_instant time)
{
    return (uint64_t)time.seconds < UINT64_C(1) << 36;
}

INLINE int64_t tick_at(enum shape shape, uuidkit_instant time)
{
    /* Whole minutes are set aside only where the ticks below could overflow or be negative. */
    int64_t minutes = shape == SHAPE_MINUTE && !is_held_by_every_layout(time)
                          ? floor_divide(time.seconds, 60)
                          : 0;
    int64_t per_second = ticks_per_minute(shape) / (shape == SHAPE_MINUTE ? 1 : 60);
    /* One multiplication in fixed point. It runs ahead by less than a nanosecond, so whole units
     * are exact. */
    int point = __builtin_clzll((uint64_t)per_second);
    uint64_t per_nanosecond = ((uint64_t)per_second << point) / NANOSECONDS_PER_SECOND + 1;
    int64_t ticks = (time.seconds - minutes * 60) * per_second +
                    (int64_t)(time.nanoseconds * per_nanosecond >> point);
    /* A minute has no whole number of ticks in a second: count sixtieths of a tick, then divide. */
    return shape == SHAPE_MINUTE ? minutes * ticks_per_unit(shape) + (int64_t)((uint64_t)ticks / 60)
                                 : ticks;
}

INLINE int64_t first_tick(struct timed_layout layout)
{
    if (is_seq(layout.shape))
        return (UNIX_SECONDS_AT_YEAR_0 - layout.offset_seconds) / 60 *
               ticks_per_minute(layout.shape);
    return layout.shape == SHAPE_V7 ? 0 : -GREGORIAN_TICKS_AT_1970;
}

INLINE bool holds_tick(struct timed_layout layout, int64_t tick)
{
    const int64_t seq_minutes = (UNIX_SECONDS_AT_YEAR_10000 - UNIX_SECONDS_AT_YEAR_0) / 60;
    int64_t span =
        is_seq(layout.shape) ? seq_minutes * ticks_per_minute(layout.shape) : INT64_C(1) << 60;
    return (uint64_t)(tick - first_tick(layout)) < (uint64_t)span;
}

/* Writes a number below 100 as two hex digits. */
INLINE uint64_t two_digits(uint32_t number)
{
    return number + (number * 103 >> 10) * 6; /* 103/1024 is a tenth, closely enough */
}

/* The calendar costs more than the rest of a SeqUUID, so its answers are kept while they last. */
struct minute_memo {
    struct timed_layout layout; /* all zeros, a v1's, until first use */
    int64_t first_tick;
    uint64_t digits;                           /* YYYYMMDDhhmm, in the top 48 bits */
    uint32_t day;                              /* from 1 for the first of the year 0 */
    uint32_t milliseconds, millisecond_digits; /* within the minute */
};

INLINE void move_to_minute(struct minute_memo *memo, struct timed_layout layout, int64_t minutes)
{
    enum { MINUTES_PER_DAY = SECONDS_PER_DAY / 60 };
    int64_t local = minutes + layout.offset_seconds / 60;
    uint64_t counted = (uint64_t)(local - UNIX_SECONDS_AT_YEAR_0 / 60 + MINUTES_PER_DAY);
    uint32_t day = (uint32_t)(counted / MINUTES_PER_DAY),
             of_day = (uint32_t)(counted % MINUTES_PER_DAY);
    uint64_t date = memo->digits >> 32;
    if (day != memo->day) {
        struct civil_time time = civil_from_unix(local * 60);
        date = two_digits(time.year / 100) << 24 | two_digits(time.year % 100) << 16 |
               two_digits(time.month) << 8 | two_digits(time.day);
    }
    memo->layout = layout;
    memo->first_tick = minutes * ticks_per_minute(layout.shape);
    memo->digits = date << 32 | two_digits(of_day / 60) << 24 | two_digits(of_day % 60) << 16;
    memo->day = day;
}

INLINE struct id_bits seq_bits(struct timed_layout layout, int64_t tick, struct minute_memo *memo)
{
    const int64_t per_minute = ticks_per_minute(layout.shape);
    if (UNLIKELY((uint64_t)(tick - memo->first_tick) >= (uint64_t)per_minute ||
                 memo->layout.shape != layout.shape ||
                 memo->layout.offset_seconds != layout.offset_seconds))
        move_to_minute(memo, layout, floor_divide(tick, per_minute));
    uint64_t rest = (uint64_t)(tick - memo->first_tick);
    uint32_t units = (uint32_t)(rest >> shapes[layout.shape].fraction_bits);
    uint64_t fraction = rest & low_bits(shapes[layout.shape].fraction_bits);
    if (layout.shape == SHAPE_MINUTE)
        return (struct id_bits){memo->digits | 0x8000 | fraction >> 14,
                                UINT64_C(5) << 61 | (fraction & 0x3fff) << 47};
    if (layout.shape == SHAPE_SECOND)
        return (struct id_bits){memo->digits | two_digits(units) << 8 | fraction >> 12,
                                (fraction & 0xfff) << 51};
    if (units != memo->milliseconds) {
        memo->milliseconds = units;
        /* Each power of ten stands for the next power of sixteen, which is this much more. */
        memo->millisecond_digits = units + units / 10 * 0x6 + units / 100 * 0x60 +
                                   units / 1000 * 0x600 + units / 10000 * 0x6000;
    }
    uint64_t digits = memo->millisecond_digits;
    return (struct id_bits){memo->digits | digits >> 4, digits << 60 | fraction << 50};
}

/* The high half of a v1, v6 or v7, from its 60-bit time field, and back. */
INLINE uint64_t rfc_high_half(enum shape shape, uint64_t field)
{
    if (shape == SHAPE_V1)
        return field << 32 | (field >> 32 & 0xffff) << 16 | 0x1000 | field >> 48;
    return field >> 12 << 16 | (shape == SHAPE_V6 ? 0x6000 : 0x7000) | (field & 0xfff);
}

INLINE uint64_t rfc_time_field(enum shape shape, uint64_t high)
{
    if (shape == SHAPE_V1)
        return (high & 0xfff) << 48 | (high >> 16 & 0xffff) << 32 | high >> 32;
    return high >> 16 << 12 | (high & 0xfff);
}

/* Returns false unless the id is a v1, v6 or v7. */
INLINE bool read_rfc_time(uuidkit_instant *out, const uuidkit_id *id)
{
    enum { TICKS_PER_SECOND = 10000000 };
    uint64_t high = load_big64(id->bytes);
    int version = version_of(id);
    if (version == 7) {
        uint64_t ms = high >> 16;
        *out = (uuidkit_instant){(int64_t)(ms / 1000), (uint32_t)(ms % 1000) * 1000000};
    } else if (version == 1 || version == 6) {
        uint64_t ticks = rfc_time_field(version == 1 ? SHAPE_V1 : SHAPE_V6, high);
        out->seconds =
            (int64_t)(ticks / TICKS_PER_SECOND) - GREGORIAN_TICKS_AT_1970 / TICKS_PER_SECOND;
        out->nanoseconds = (uint32_t)(ticks % TICKS_PER_SECOND) * 100;
    } else {
        *out = (uuidkit_instant){0};
        return false;
    }
    return true;
}

/* Returns the time and the fixed bits of a tick that the layout holds; the rest is 0. */
INLINE struct id_bits tick_bits(struct timed_layout layout, int64_t tick, struct minute_memo *memo)
{
    if (is_seq(layout.shape))
        return seq_bits(layout, tick, memo);
    return (struct id_bits){rfc_high_half(layout.shape, (uint64_t)(tick - first_tick(layout))),
                            RFC_VARIANT | (is_gregorian(layout.shape) ? MULTICAST_BIT : 0)};
}

/* Returns function(layout, ...) with the shape as a constant, which spares it every division. */
#define RETURN_FOR_SHAPE(function, layout, ...)                                                    \
    do {                                                                                           \
        switch ((layout).shape) {                                                                  \
        case SHAPE_V1:                                                                             \
            return function((struct timed_layout){SHAPE_V1, 0}, __VA_ARGS__);                      \
        case SHAPE_V6:                                                                             \
            return function((struct timed_layout){SHAPE_V6, 0}, __VA_ARGS__);                      \
        case SHAPE_V7:                                                                             \
            return function((struct timed_layout){SHAPE_V7, 0}, __VA_ARGS__);                      \
        case SHAPE_MINUTE:                                                                         \
            return function((struct timed_layout){SHAPE_MINUTE, (layout).offset_seconds},          \
                            __VA_ARGS__);                                                          \
        case SHAPE_SECOND:                                                                         \
            return function((struct timed_layout){SHAPE_SECOND, (layout).offset_seconds},          \
                            __VA_ARGS__);                                                          \
        default:                                                                                   \
            return function((struct timed_layout){SHAPE_MILLISECOND, (layout).offset_seconds},     \
                            __VA_ARGS__);                                                          \
        }                                                                                          \
    } while (0)

/* Stores the bitmask of ids for a given time: it sets the time and the fixed bits, and keeps the
 * free ones. Fails with UUIDKIT_ERROR_RANGE. */
uuidkit_status uk_bitmask_at(struct bitmask *out, struct timed_layout layout, uuidkit_instant time);

/* Reads back the tick and counter of an id. Returns false if it does not have this layout. */
bool uk_read_position(int64_t *tick, uint32_t *counter, struct timed_layout layout,
                      const uuidkit_id *id);

#endif

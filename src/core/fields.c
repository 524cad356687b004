/* Reading the time and the other fields of an id. */
#include "core/ascii.h"
#include "core/layout.h"

uuidkit_status uuidkit_time(uuidkit_instant *out, const uuidkit_id *id)
{
    return read_rfc_time(out, id) ? UUIDKIT_OK : UUIDKIT_ERROR_NO_TIME;
}

static uint32_t from_two_digits(uint8_t digits)
{
    return digits - digits / 16U * 6;
}

static bool spells_seconds(const uuidkit_id *id)
{
    return id->bytes[6] < 0x60 && !letters_in(id->bytes[6]);
}

/* Reads YYYYMMDDhhmm. */
INLINE bool read_minute(struct civil_time *out, const uuidkit_id *id)
{
    const uint8_t *bytes = id->bytes;
    if (letters_in(load_big64(bytes) >> 16))
        return false;
    *out = (struct civil_time){.year = from_two_digits(bytes[0]) * 100 + from_two_digits(bytes[1]),
                               .month = from_two_digits(bytes[2]),
                               .day = from_two_digits(bytes[3]),
                               .hour = from_two_digits(bytes[4]),
                               .minute = from_two_digits(bytes[5])};
    return civil_is_real(*out);
}

static bool read_seq_time(uuidkit_instant *out, struct timed_layout layout, const uuidkit_id *id)
{
    struct civil_time time;
    uint32_t ms = 0;
    if (!read_minute(&time, id))
        return false;
    if (layout.shape != SHAPE_MINUTE) {
        if (!spells_seconds(id))
            return false;
        time.second = from_two_digits(id->bytes[6]);
    }
    if (layout.shape == SHAPE_MILLISECOND) {
        if (letters_in(id->bytes[7]) || id->bytes[8] >= 0xa0)
            return false;
        ms = from_two_digits(id->bytes[7]) * 10 + id->bytes[8] / 16U;
    }
    *out = (uuidkit_instant){unix_from_civil(time) - layout.offset_seconds, ms * 1000000};
    return true;
}

uuidkit_status uuidkit_seq_time(uuidkit_instant *out, const uuidkit_layout *layout,
                                const uuidkit_id *id)
{
    struct timed_layout checked;
    *out = (uuidkit_instant){0};
    uuidkit_status status =
        layout->kind == UUIDKIT_KIND_SEQ ? check_layout(&checked, layout) : UUIDKIT_ERROR_KIND;
    if (status != UUIDKIT_OK)
        return status;
    if (layout->precision == UUIDKIT_PRECISION_DEFAULT && !spells_seconds(id))
        checked.shape = SHAPE_MINUTE;
    return read_seq_time(out, checked, id) ? UUIDKIT_OK : UUIDKIT_ERROR_NO_TIME;
}

uuidkit_precision uuidkit_looks_like_seq(const uuidkit_id *id)
{
    struct civil_time time;
    uint64_t year_digits = load_big64(id->bytes) >> 48;
    if (year_digits < 0x1970 || year_digits > 0x2199 || !read_minute(&time, id))
        return UUIDKIT_PRECISION_DEFAULT;
    return spells_seconds(id) ? UUIDKIT_PRECISION_SECOND : UUIDKIT_PRECISION_MINUTE;
}

uuidkit_status uuidkit_clock_seq(uint32_t *out, const uuidkit_id *id)
{
    bool has_one = version_of(id) == 1 || version_of(id) == 6;
    *out = has_one ? (uint32_t)(load_id(id).low >> NODE_BITS & low_bits(COUNTER_BITS)) : 0;
    return has_one ? UUIDKIT_OK : UUIDKIT_ERROR_KIND;
}

uuidkit_status uuidkit_node(uint64_t *out, const uuidkit_id *id)
{
    bool has_one = version_of(id) == 1 || version_of(id) == 2 || version_of(id) == 6;
    *out = has_one ? load_id(id).low & low_bits(NODE_BITS) : 0;
    return has_one ? UUIDKIT_OK : UUIDKIT_ERROR_KIND;
}

bool uk_read_position(int64_t *tick, uint32_t *counter, struct timed_layout layout,
                      const uuidkit_id *id)
{
    struct id_bits bits = load_id(id), free = shapes[layout.shape].free;
    unsigned below_tick = shapes[layout.shape].random_bits + COUNTER_BITS;
    *counter = (uint32_t)(bits.low >> shapes[layout.shape].random_bits & low_bits(COUNTER_BITS));
    if (is_seq(layout.shape)) {
        uuidkit_instant time;
        if (!read_seq_time(&time, layout, id))
            return false;
        /* The fraction is the free bits above the counter. */
        unsigned in_low_half = 64 - (unsigned)__builtin_clzll(free.low) - below_tick;
        *tick = tick_at(layout.shape, time) + (int64_t)((bits.high & free.high) << in_low_half |
                                                        (bits.low & free.low) >> below_tick);
    } else {
        *tick = first_tick(layout) + (int64_t)rfc_time_field(layout.shape, bits.high);
    }
    /* Writing the tick again must give the same front, fixed bits included. */
    struct id_bits again = tick_bits(layout, *tick, &(struct minute_memo){.digits = 0});
    return again.high == bits.high && again.low >> below_tick == bits.low >> below_tick;
}

/* Ids that follow from a given time with no randomness: bounds and repeatable ids. */
#include "core/dated.h"

#include "core/bitmask.h"

const uuidkit_layout uuidkit_layout_v1 = {.kind = UUIDKIT_KIND_V1};
const uuidkit_layout uuidkit_layout_v6 = {.kind = UUIDKIT_KIND_V6};
const uuidkit_layout uuidkit_layout_v7 = {.kind = UUIDKIT_KIND_V7};
const uuidkit_layout uuidkit_layout_seq = {.kind = UUIDKIT_KIND_SEQ};

/* As check_layout, for calls that refuse the shapes before `first`. */
INLINE uuidkit_status check_layout_from(struct timed_layout *out, const uuidkit_layout *layout,
                                        enum shape first)
{
    uuidkit_status status = check_layout(out, layout);
    return out->shape < first ? UUIDKIT_ERROR_KIND : status;
}

uuidkit_status uk_bitmask_at(struct bitmask *out, struct timed_layout layout, uuidkit_instant time)
{
    RETURN_FOR_SHAPE(bitmask_at, layout, out, time, &(struct minute_memo){.digits = 0});
}

INLINE uuidkit_status checked_bitmask(struct bitmask *out, const uuidkit_layout *layout,
                                      enum shape first, uuidkit_instant time)
{
    struct timed_layout checked;
    uuidkit_status status = check_layout_from(&checked, layout, first);
    return status == UUIDKIT_OK ? uk_bitmask_at(out, checked, time) : status;
}

INLINE uuidkit_status write_times(struct timed_layout layout, uuidkit_id *ids,
                                  const uuidkit_instant *times, size_t count)
{
    struct minute_memo memo = {.digits = 0};
    for (size_t i = 0; i < count; i++) {
        struct bitmask bitmask;
        uuidkit_status status = bitmask_at(layout, &bitmask, times[i], &memo);
        if (status != UUIDKIT_OK)
            return fail_with_nil(ids, count, status);
        apply_bitmask(&ids[i], &bitmask, ids[i].bytes);
    }
    return UUIDKIT_OK;
}

uuidkit_status uk_write_times(uuidkit_id *ids, struct timed_layout layout,
                              const uuidkit_instant *times, size_t count)
{
    RETURN_FOR_SHAPE(write_times, layout, ids, times, count);
}

uuidkit_status uuidkit_from_bytes(uuidkit_id *out, const uuidkit_layout *layout,
                                  uuidkit_instant time, const uint8_t bytes[16])
{
    if (layout->kind == UUIDKIT_KIND_V4 || layout->kind == UUIDKIT_KIND_V8) {
        apply_bitmask(out, layout->kind == UUIDKIT_KIND_V4 ? &v4_bitmask : &v8_bitmask, bytes);
        return UUIDKIT_OK;
    }
    struct timed_layout checked;
    uuidkit_status status = check_layout(&checked, layout);
    memmove(out, bytes, sizeof *out);
    return status == UUIDKIT_OK ? uk_write_times(out, checked, &time, 1)
                                : fail_with_nil(out, 1, status);
}

uuidkit_status uuidkit_from_fields(uuidkit_id *out, const uuidkit_layout *layout,
                                   uuidkit_instant time, uint32_t clock_seq, uint64_t node)
{
    if (layout->kind != UUIDKIT_KIND_V1 && layout->kind != UUIDKIT_KIND_V6)
        return fail_with_nil(out, 1, UUIDKIT_ERROR_KIND);
    if (clock_seq >> COUNTER_BITS || node >> NODE_BITS)
        return fail_with_nil(out, 1, UUIDKIT_ERROR_ARGUMENT);
    struct bitmask bitmask;
    uuidkit_status status = checked_bitmask(&bitmask, layout, SHAPE_V1, time);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, 1, status);
    store_id(out, (struct id_bits){load_id(&bitmask.set).high,
                                   RFC_VARIANT | (uint64_t)clock_seq << NODE_BITS | node});
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_floor(uuidkit_id *out, const uuidkit_layout *layout, uuidkit_instant time)
{
    struct bitmask bitmask;
    uuidkit_status status = checked_bitmask(&bitmask, layout, SHAPE_V6, time);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, 1, status);
    struct id_bits lowest = load_id(&bitmask.set);
    /* Other software sets no multicast bit, and its SeqUUIDs have other fixed bits. */
    if (layout->kind != UUIDKIT_KIND_SEQ)
        lowest.low = RFC_VARIANT;
    else if (layout->precision == UUIDKIT_PRECISION_MINUTE)
        lowest = (struct id_bits){lowest.high & ~low_bits(16), 0};
    store_id(out, lowest);
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_ceiling(uuidkit_id *out, const uuidkit_layout *layout, uuidkit_instant time)
{
    struct timed_layout checked;
    uuidkit_status status = check_layout_from(&checked, layout, SHAPE_V6);
    if (status == UUIDKIT_OK && time.nanoseconds >= NANOSECONDS_PER_SECOND)
        status = UUIDKIT_ERROR_ARGUMENT;
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, 1, status);

    int64_t first_second = first_tick(checked) / ticks_per_minute(checked.shape) * 60;
    if (time.seconds < first_second)
        return uuidkit_floor(out, layout, (uuidkit_instant){first_second, 0});
    if (has_tick(time)) {
        /* Adding a unit, less a nanosecond, makes the floor round up. */
        int64_t unit =
            INT64_C(60) * NANOSECONDS_PER_SECOND / shapes[checked.shape].units_per_minute;
        int64_t nanoseconds = time.nanoseconds + unit - 1;
        time.seconds += nanoseconds / NANOSECONDS_PER_SECOND;
        time.nanoseconds = (uint32_t)(nanoseconds % NANOSECONDS_PER_SECOND);
    }
    if (uuidkit_floor(out, layout, time) != UUIDKIT_OK)
        *out = uuidkit_max;
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_from(uuidkit_id *out, const uuidkit_layout *layout, uuidkit_instant time,
                            const uuidkit_id *ns, const void *key, size_t length)
{
    struct bitmask bitmask;
    uuidkit_status status = checked_bitmask(&bitmask, layout, SHAPE_V7, time);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, 1, status);
    kernels()->hash[HASH_SHA256](out, ns, key, length, &open_bitmask);
    apply_bitmask(out, &bitmask, out->bytes);
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_from_many(uuidkit_id *out, const uuidkit_layout *layout,
                                 const uuidkit_instant *times, const uuidkit_id *ns,
                                 const uuidkit_name *keys, size_t count)
{
    struct timed_layout checked;
    uuidkit_status status = check_layout_from(&checked, layout, SHAPE_V7);
    if (status != UUIDKIT_OK)
        return fail_with_nil(out, count, status);
    kernels()->hash_many[HASH_SHA256](out, ns, keys, count, &open_bitmask);
    return uk_write_times(out, checked, times, count);
}

INLINE uuidkit_status reorder_time(uuidkit_id *out, enum shape to, const uuidkit_id *id,
                                   enum shape from)
{
    if (version_of(id) != (from == SHAPE_V1 ? 1 : 6))
        return fail_with_nil(out, 1, UUIDKIT_ERROR_KIND);
    struct id_bits bits = load_id(id);
    store_id(out, (struct id_bits){rfc_high_half(to, rfc_time_field(from, bits.high)), bits.low});
    return UUIDKIT_OK;
}

uuidkit_status uuidkit_v1_to_v6(uuidkit_id *out, const uuidkit_id *id)
{
    return reorder_time(out, SHAPE_V6, id, SHAPE_V1);
}

uuidkit_status uuidkit_v6_to_v1(uuidkit_id *out, const uuidkit_id *id)
{
    return reorder_time(out, SHAPE_V1, id, SHAPE_V6);
}

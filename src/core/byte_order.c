/* The orders in which other software stores an id's bytes. */
#include "core/bits.h"

/* Turns the three time fields, of 4, 2 and 2 bytes, into 2, 2 and 4 in the opposite order. */
INLINE uint64_t long_field_last(uint64_t fields)
{
    return fields << 48 | (fields & 0xffff0000) << 16 | fields >> 32;
}

INLINE uint64_t long_field_first(uint64_t fields)
{
    return fields << 32 | (fields >> 16 & 0xffff0000) | fields >> 48;
}

/* Only MySQL's order is not its own inverse. */
INLINE struct id_bits rearrange(struct id_bits bits, uuidkit_byte_order order, bool to_rfc)
{
    switch (order) {
    case UUIDKIT_ORDER_GUID:
        return (struct id_bits){__builtin_bswap64(long_field_last(bits.high)), bits.low};
    case UUIDKIT_ORDER_MYSQL:
        return (struct id_bits){to_rfc ? long_field_first(bits.high) : long_field_last(bits.high),
                                bits.low};
    case UUIDKIT_ORDER_JAVA:
        return (struct id_bits){__builtin_bswap64(bits.high), __builtin_bswap64(bits.low)};
    default:
        return bits;
    }
}

uuidkit_status uuidkit_reorder(uuidkit_id *out, uuidkit_byte_order to, const uuidkit_id *ids,
                               uuidkit_byte_order from, size_t count)
{
    if ((unsigned)to > UUIDKIT_ORDER_JAVA || (unsigned)from > UUIDKIT_ORDER_JAVA)
        return fail_with_nil(out, count, UUIDKIT_ERROR_ARGUMENT);
    for (size_t i = 0; i < count; i++)
        store_id(&out[i], rearrange(rearrange(load_id(&ids[i]), from, true), to, false));
    return UUIDKIT_OK;
}

/* What applies to any id: constants, variant, version, order and hash. */
#include "core/bitmask.h"
#include "core/bits.h"

#define RFC_NAMESPACE(number)                                                                      \
    {                                                                                              \
        {                                                                                          \
            0x6b, 0xa7, 0xb8, number, 0x9d, 0xad, 0x11, 0xd1, 0x80, 0xb4, 0x00, 0xc0, 0x4f, 0xd4,  \
                0x30, 0xc8                                                                         \
        }                                                                                          \
    }

const uuidkit_id uuidkit_nil = {{0}};
const uuidkit_id uuidkit_max = ID_OF_ONES_BUT(0xff, 0xff);
const uuidkit_id uuidkit_namespace_dns = RFC_NAMESPACE(0x10);
const uuidkit_id uuidkit_namespace_url = RFC_NAMESPACE(0x11);
const uuidkit_id uuidkit_namespace_oid = RFC_NAMESPACE(0x12);
const uuidkit_id uuidkit_namespace_x500 = RFC_NAMESPACE(0x14);

void uuidkit_v8(uuidkit_id *out, const uint8_t bytes[16])
{
    apply_bitmask(out, &v8_bitmask, bytes);
}

uuidkit_variant uuidkit_variant_of(const uuidkit_id *id)
{
    uint8_t byte = id->bytes[8];
    return (uuidkit_variant)((byte >= 0x80) + (byte >= 0xc0) + (byte >= 0xe0));
}

int uuidkit_version(const uuidkit_id *id)
{
    return version_of(id);
}

uuidkit_kind uuidkit_kind_of(const uuidkit_id *id)
{
    int version = version_of(id);
    if (version >= UUIDKIT_KIND_V1 && version <= UUIDKIT_KIND_V8)
        return (uuidkit_kind)version;
    if (uuidkit_equal(id, &uuidkit_nil))
        return UUIDKIT_KIND_NIL;
    return uuidkit_equal(id, &uuidkit_max) ? UUIDKIT_KIND_MAX : UUIDKIT_KIND_OTHER;
}

int uuidkit_compare(const uuidkit_id *a, const uuidkit_id *b)
{
    struct id_bits x = load_id(a), y = load_id(b);
    uint64_t left = x.high == y.high ? x.low : x.high, right = x.high == y.high ? y.low : y.high;
    return (left > right) - (left < right);
}

bool uuidkit_equal(const uuidkit_id *a, const uuidkit_id *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* One-to-one, with each input bit reaching every output bit. The multipliers are SplitMix64's. */
static uint64_t scramble(uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

uint64_t uuidkit_hash(const uuidkit_id *id, uint64_t seed)
{
    struct id_bits bits = load_id(id);
    return scramble(scramble(bits.high ^ seed) + bits.low);
}

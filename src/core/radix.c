#include "core/radix.h"

#include "core/ascii.h"
#include "core/diagnosis.h"

/* ---- Alphabets ---------------------------------------------------------------------------- */

static const char ulid_digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const char typeid_digits[] = "0123456789abcdefghjkmnpqrstvwxyz";
static const char base58_digits[] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
static const char flickr_digits[] = "123456789abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ";
static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char base64url_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/* The compiler works out each byte's value, or -1, from the runs that make up an alphabet. */
#define RUN(c, first, last, value)                                                                 \
    ((c) >= (first) && (c) <= (last) ? (c) - (first) + (value) + 1 : 0)
#define CROCKFORD(c, a)                                                                            \
    (RUN(c, a, (a) + 7, 10) + RUN(c, (a) + 9, (a) + 10, 18) + RUN(c, (a) + 12, (a) + 13, 20) +     \
     RUN(c, (a) + 15, (a) + 19, 22) + RUN(c, (a) + 21, (a) + 25, 27))
#define TYPEID(c) (RUN(c, '0', '9', 0) + CROCKFORD(c, 'a') - 1)
#define ULID(c) (TYPEID(c) + CROCKFORD(c, 'A'))
#define BASE58(c)                                                                                  \
    (RUN(c, '1', '9', 0) + RUN(c, 'A', 'H', 9) + RUN(c, 'J', 'N', 17) + RUN(c, 'P', 'Z', 22) +     \
     RUN(c, 'a', 'k', 33) + RUN(c, 'm', 'z', 44) - 1)
#define FLICKR(c)                                                                                  \
    (RUN(c, '1', '9', 0) + RUN(c, 'a', 'k', 9) + RUN(c, 'm', 'z', 20) + RUN(c, 'A', 'H', 34) +     \
     RUN(c, 'J', 'N', 42) + RUN(c, 'P', 'Z', 47) - 1)
#define BASE57(c) (BASE58(c) - (BASE58(c) >= 0)) /* base 58 without its '1' */
#define BASE62(c) (RUN(c, 'A', 'Z', 0) + RUN(c, 'a', 'z', 26) + RUN(c, '0', '9', 52) - 1)
#define BASE64(c) (BASE62(c) + RUN(c, '+', '+', 62) + RUN(c, '/', '/', 63))
#define BASE64URL(c) (BASE62(c) + RUN(c, '-', '-', 62) + RUN(c, '_', '_', 63))

#define FOR_4(f, c) f(c), f((c) + 1), f((c) + 2), f((c) + 3)
#define FOR_16(f, c) FOR_4(f, c), FOR_4(f, (c) + 4), FOR_4(f, (c) + 8), FOR_4(f, (c) + 12)
#define FOR_64(f, c) FOR_16(f, c), FOR_16(f, (c) + 16), FOR_16(f, (c) + 32), FOR_16(f, (c) + 48)
#define NEVER(c) (-1)
#define FOR_EACH_BYTE(f) FOR_64(f, 0), FOR_64(f, 64), FOR_64(NEVER, 128), FOR_64(NEVER, 192)

struct alphabet {
    int8_t values[256];
    char digit_name[48];
};

static const struct alphabet ulid = {{FOR_EACH_BYTE(ULID)},
                                     "a digit or a letter but I, L, O and U"};
static const struct alphabet typeid = {{FOR_EACH_BYTE(TYPEID)},
                                       "a digit or a small letter but i, l, o and u"};
static const struct alphabet base58 = {{FOR_EACH_BYTE(BASE58)},
                                       "a digit or a letter but 0, O, I and l"};
static const struct alphabet flickr = {{FOR_EACH_BYTE(FLICKR)},
                                       "a digit or a letter but 0, O, I and l"};
static const struct alphabet base57 = {{FOR_EACH_BYTE(BASE57)},
                                       "a digit or a letter but 0, 1, O, I and l"};
static const struct alphabet base64 = {{FOR_EACH_BYTE(BASE64)}, "a digit, a letter, '+' or '/'"};
static const struct alphabet base64url = {{FOR_EACH_BYTE(BASE64URL)},
                                          "a digit, a letter, '-' or '_'"};

/* For text that is not `count` digits of the alphabet. */
static COLD uuidkit_status refuse_digits(uuidkit_diagnosis *why, const struct alphabet *alphabet,
                                         const char *text, size_t length, size_t count)
{
    if (!why)
        return UUIDKIT_ERROR_SYNTAX;
    size_t at = 0;
    for (; at < length && at < count; at++)
        if (alphabet->values[(uint8_t)text[at]] < 0)
            return uk_refuse_byte(why, text, length, at, alphabet->digit_name);
    return uk_refuse(why, at, "expected %zu characters, found %zu", count, length);
}

static COLD uuidkit_status refuse_overflow(uuidkit_diagnosis *why)
{
    return uk_refuse(why, 0, "the value does not fit in 128 bits");
}

/* ---- Bases that are powers of two --------------------------------------------------------- */

/* Writes the low count * width bits of `group`. */
INLINE void write_bits(char *out, const char *digits, uint64_t group, unsigned count,
                       unsigned width)
{
    UNROLLED
    for (unsigned i = 0; i < count; i++)
        out[i] = digits[group >> (count - 1 - i) * width & low_bits(width)];
}

/* Reads at most 60 bits. Any bad digit sets the top bit. */
INLINE uint64_t read_bits(const struct alphabet *alphabet, const char *text, unsigned count,
                          unsigned width)
{
    uint64_t group = 0;
    UNROLLED
    for (unsigned i = 0; i < count; i++)
        group = group << width | (uint64_t)(int64_t)alphabet->values[(uint8_t)text[i]];
    return group;
}

/* Base 32 has its two spare bits in front, and base 64 its four behind. */
char *uk_write_base32(char *out, const uuidkit_id *id, bool upper)
{
    const char *digits = upper ? ulid_digits : typeid_digits;
    struct id_bits bits = load_id(id);
    write_bits(out, digits, bits.high >> 56, 2, 5);
    write_bits(out + 2, digits, bits.high << 4 | bits.low >> 60, 12, 5);
    write_bits(out + 14, digits, bits.low, 12, 5);
    return out + BASE32_LENGTH;
}

uuidkit_status uk_read_base32(uuidkit_id *out, const char *text, size_t length, bool any_case,
                              uuidkit_diagnosis *why)
{
    const struct alphabet *alphabet = any_case ? &ulid : &typeid;
    if (length != BASE32_LENGTH)
        return refuse_digits(why, alphabet, text, length, BASE32_LENGTH);
    uint64_t top = read_bits(alphabet, text, 2, 5);
    uint64_t middle = read_bits(alphabet, text + 2, 12, 5);
    uint64_t bottom = read_bits(alphabet, text + 14, 12, 5);
    if ((top | middle | bottom) >> 63)
        return refuse_digits(why, alphabet, text, length, BASE32_LENGTH);
    if (top > 0xff)
        return refuse_overflow(why);
    store_id(out, (struct id_bits){top << 56 | middle >> 4, middle << 60 | bottom});
    return UUIDKIT_OK;
}

char *uk_write_base64(char *out, const uuidkit_id *id, bool url)
{
    const char *digits = url ? base64url_digits : base64_digits;
    struct id_bits bits = load_id(id);
    write_bits(out, digits, bits.high >> 4, 10, 6);
    write_bits(out + 10, digits, bits.high << 56 | bits.low >> 8, 10, 6);
    write_bits(out + 20, digits, bits.low << 4, 2, 6);
    return out + BASE64_LENGTH;
}

uuidkit_status uk_read_base64(uuidkit_id *out, const char *text, size_t length, bool url,
                              uuidkit_diagnosis *why)
{
    const struct alphabet *alphabet = url ? &base64url : &base64;
    if (length == BASE64_LENGTH + 2 && memcmp(text + BASE64_LENGTH, "==", 2) == 0)
        length = BASE64_LENGTH;
    if (length != BASE64_LENGTH)
        return refuse_digits(why, alphabet, text, length, BASE64_LENGTH);
    uint64_t top = read_bits(alphabet, text, 10, 6);
    uint64_t middle = read_bits(alphabet, text + 10, 10, 6);
    uint64_t bottom = read_bits(alphabet, text + 20, 2, 6);
    if ((top | middle | bottom) >> 63)
        return refuse_digits(why, alphabet, text, length, BASE64_LENGTH);
    /* Spare bits must be zero, or sixteen spellings would name one id. */
    if (bottom & 0xf)
        return uk_refuse_byte(why, text, length, BASE64_LENGTH - 1, "A, Q, g or w at the end");
    store_id(out, (struct id_bits){top << 4 | middle >> 56, middle << 8 | bottom >> 4});
    return UUIDKIT_OK;
}

/* ---- Other bases -------------------------------------------------------------------------- */

/* An id is five groups of digits, each below 2^30, so that 64-bit arithmetic is enough. */
enum { GROUPS = 5, DECIMAL_GROUP = 100000000 };

/* Long division, most significant group first. */
INLINE void split_groups(uint32_t groups[GROUPS], const uuidkit_id *id, uint32_t radix)
{
    struct id_bits bits = load_id(id);
    UNROLLED
    for (int i = GROUPS - 1; i >= 2; i--) {
        uint64_t upper = bits.high % radix << 32 | bits.low >> 32;
        uint64_t lower = upper % radix << 32 | (uint32_t)bits.low;
        bits = (struct id_bits){bits.high / radix, upper / radix << 32 | lower / radix};
        groups[i] = (uint32_t)(lower % radix);
    }
    groups[1] = (uint32_t)(bits.low % radix);
    groups[0] = (uint32_t)(bits.low / radix);
}

INLINE uuidkit_status join_groups(uuidkit_id *out, const uint32_t groups[GROUPS], uint32_t radix,
                                  uuidkit_diagnosis *why)
{
    struct id_bits bits = {0, (uint64_t)groups[0] * radix + groups[1]};
    UNROLLED
    for (int i = 2; i < GROUPS; i++) {
        uint64_t lower = (bits.low & UINT32_MAX) * radix + groups[i];
        uint64_t upper = (bits.low >> 32) * radix + (lower >> 32);
        bits.low = upper << 32 | (uint32_t)lower;
        if (bits.high > UINT64_MAX / radix ||
            __builtin_add_overflow(bits.high * radix, upper >> 32, &bits.high))
            return refuse_overflow(why);
    }
    store_id(out, bits);
    return UUIDKIT_OK;
}

/* With the group as a fixed-point number whose whole part is its first digit, each further digit
 * costs one multiplication. `unit` is the value of that first digit. */
INLINE void write_group(char *out, const char *digits, uint32_t base, uint32_t group,
                        unsigned count, uint32_t unit)
{
    enum { POINT = 57 };
    uint64_t scaled = group * (low_bits(POINT) / unit + 1);
    UNROLLED
    for (unsigned i = 0; i < count; i++) {
        out[i] = digits[scaled >> POINT];
        scaled = (scaled & low_bits(POINT)) * base;
    }
}

INLINE char *write_padded(char *out, const uuidkit_id *id, const char *digits, uint32_t base)
{
    const uint32_t unit = base * base * base * base;
    uint32_t groups[GROUPS];
    split_groups(groups, id, unit * base);
    write_group(out, digits, base, groups[0], 2, base);
    UNROLLED
    for (size_t i = 1; i < GROUPS; i++)
        write_group(out + 5 * i - 3, digits, base, groups[i], 5, unit);
    return out + BASE58_LENGTH;
}

/* Bitcoin's own encoding has no padding, but a '1' for each leading zero byte. */
static size_t unpadded_length(const char *padded, const uuidkit_id *id)
{
    size_t ones = 0, zeros = 0;
    while (ones < BASE58_LENGTH && padded[ones] == '1')
        ones++;
    while (zeros < sizeof *id && id->bytes[zeros] == 0)
        zeros++;
    return BASE58_LENGTH - ones + zeros;
}

char *uk_write_base58(char *out, const uuidkit_id *id, uuidkit_form form)
{
    if (form == UUIDKIT_FORM_SHORTUUID)
        return write_padded(out, id, base58_digits + 1, 57);
    char *end =
        write_padded(out, id, form == UUIDKIT_FORM_FLICKR ? flickr_digits : base58_digits, 58);
    if (form != UUIDKIT_FORM_BASE58BTC)
        return end;
    size_t length = unpadded_length(out, id);
    memmove(out, end - length, length);
    return out + length;
}

INLINE uuidkit_status read_padded(uuidkit_id *out, const char *text, size_t length,
                                  const struct alphabet *alphabet, uint32_t base,
                                  uuidkit_diagnosis *why)
{
    /* Unpadded text is refused: it cannot be told from an id that was cut short. */
    if (length != BASE58_LENGTH)
        return refuse_digits(why, alphabet, text, length, BASE58_LENGTH);
    uint32_t groups[GROUPS] = {0};
    uint32_t any = 0;
    UNROLLED
    for (size_t i = 0; i < BASE58_LENGTH; i++) {
        uint32_t value = (uint32_t)(int32_t)alphabet->values[(uint8_t)text[i]];
        any |= value;
        groups[(i + 3) / 5] = groups[(i + 3) / 5] * base + value;
    }
    if (any >> 31)
        return refuse_digits(why, alphabet, text, length, BASE58_LENGTH);
    return join_groups(out, groups, base * base * base * base * base, why);
}

static uuidkit_status read_unpadded(uuidkit_id *out, const char *text, size_t length,
                                    uuidkit_diagnosis *why)
{
    if (length > BASE58_LENGTH)
        return refuse_digits(why, &base58, text, length, BASE58_LENGTH);
    char padded[BASE58_LENGTH];
    const size_t padding = BASE58_LENGTH - length;
    memset(padded, '1', padding);
    memcpy(padded + padding, text, length);
    uuidkit_status status = read_padded(out, padded, sizeof padded, &base58, 58, why);
    if (status != UUIDKIT_OK && why)
        why->offset -= padding;
    if (status == UUIDKIT_OK && unpadded_length(padded, out) != length)
        return uk_refuse(why, 0, "the text does not spell exactly 16 bytes");
    return status;
}

uuidkit_status uk_read_base58(uuidkit_id *out, const char *text, size_t length, uuidkit_form form,
                              uuidkit_diagnosis *why)
{
    if (form == UUIDKIT_FORM_BASE58BTC)
        return read_unpadded(out, text, length, why);
    if (form == UUIDKIT_FORM_SHORTUUID)
        return read_padded(out, text, length, &base57, 57, why);
    return read_padded(out, text, length, form == UUIDKIT_FORM_FLICKR ? &flickr : &base58, 58, why);
}

char *uk_write_decimal(char *out, const uuidkit_id *id)
{
    uint32_t groups[GROUPS];
    split_groups(groups, id, DECIMAL_GROUP);
    size_t first = 0;
    while (first < GROUPS - 1 && groups[first] == 0)
        first++;

    write_eight_digits(out, groups[first]);
    uint64_t head = load_big64(out);
    unsigned zeros = (unsigned)__builtin_clzll((head ^ EIGHT_ZEROS) | 1) / 8;
    store_big64(out, head << 8 * zeros);
    out += 8 - zeros;
    for (size_t i = first + 1; i < GROUPS; i++, out += 8)
        write_eight_digits(out, groups[i]);
    return out;
}

static COLD uuidkit_status refuse_decimal(uuidkit_diagnosis *why, const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && ascii_is_digit(text[at]))
        at++;
    if (at == length && length > 0)
        return refuse_overflow(why);
    return uk_refuse_byte(why, text, length, at, "a decimal digit");
}

uuidkit_status uk_read_decimal(uuidkit_id *out, const char *text, size_t length,
                               uuidkit_diagnosis *why)
{
    size_t at = 0;
    while (length - at > MAX_DECIMAL_LENGTH && text[at] == '0')
        at++;
    if (length == 0 || length - at > MAX_DECIMAL_LENGTH)
        return refuse_decimal(why, text, length);

    uint32_t groups[GROUPS] = {0};
    size_t group = GROUPS - 1 - (length - at) / 8;
    uint32_t head = 0;
    bool valid = true;
    for (; (length - at) % 8 != 0; at++) {
        valid &= ascii_is_digit(text[at]);
        head = head * 10 + (uint32_t)(text[at] - '0');
    }
    groups[group] = head;
    for (; at < length; at += 8)
        valid &= read_eight_digits(&groups[++group], text + at);
    if (!valid)
        return refuse_decimal(why, text, length);
    return join_groups(out, groups, DECIMAL_GROUP, why);
}

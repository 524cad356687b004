/* The hex primitives in plain C: the reference that the other tiers are tested against. */

/* A digit's value, with this bit set; 0 for any other byte. */
enum { IS_DIGIT = 0x10 };
static const uint8_t digit_values[256] = {
    ['0'] = 0x10, 0x11, 0x12, 0x13, 0x14, 0x15,         0x16, 0x17, 0x18, 0x19, ['A'] = 0x1a,
    0x1b,         0x1c, 0x1d, 0x1e, 0x1f, ['a'] = 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f};

/* Where the two digits of a byte stand. */
INLINE int digits_at(int byte, bool hyphens)
{
    return 2 * byte + (hyphens ? (byte >= 4) + (byte >= 6) + (byte >= 8) + (byte >= 10) : 0);
}

INLINE bool read_digits(uuidkit_id *out, const char *text, bool hyphens)
{
    unsigned all = IS_DIGIT;
    uuidkit_id id;
    for (int i = 0; i < 16; i++) {
        unsigned high = digit_values[(uint8_t)text[digits_at(i, hyphens)]];
        unsigned low = digit_values[(uint8_t)text[digits_at(i, hyphens) + 1]];
        all &= high & low;
        id.bytes[i] = (uint8_t)(high * 16 + low - IS_DIGIT);
    }
    *out = id;
    return all != 0;
}

INLINE bool read_hyphenated(uuidkit_id *out, const char *text)
{
    return text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-' &&
           read_digits(out, text, true);
}

INLINE bool read_plain(uuidkit_id *out, const char *text)
{
    return read_digits(out, text, false);
}

INLINE void write_plain(char *out, const uuidkit_id *id, bool upper)
{
    /* Arithmetic, not a look-up, so that the compiler can vectorise it. */
    const uuidkit_id copy = *id;
    uint8_t gap = (uint8_t)(hex_digits(upper)[10] - '0' - 10);
    _Pragma("GCC unroll 1") for (size_t i = 0; i < 16; i++)
    {
        uint8_t high = copy.bytes[i] >> 4, low = copy.bytes[i] & 15;
        out[2 * i] = (char)('0' + high + (high > 9 ? gap : 0));
        out[2 * i + 1] = (char)('0' + low + (low > 9 ? gap : 0));
    }
}

INLINE void write_hyphenated(char *out, const uuidkit_id *id, bool upper)
{
    char digits[32];
    write_plain(digits, id, upper);
    UNROLLED for (int byte = 0; byte < 16; byte += 2)
        memcpy(out + digits_at(byte, true), digits + digits_at(byte, false), 4);
    out[8] = out[13] = out[18] = out[23] = '-';
}

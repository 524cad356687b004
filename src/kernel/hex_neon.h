/* The hex primitives for NEON, whose table look-ups reach across several registers. */

/* Takes the high and the low digit of each byte. */
INLINE bool read_digits(uuidkit_id *out, uint8x16x2_t digits)
{
    for (int i = 0; i < 2; i++) {
        uint8x16_t digit = digits.val[i] - '0';
        uint8x16_t letter = vqaddq_u8((digits.val[i] | 0x20) - 'a', vdupq_n_u8(10));
        digits.val[i] = vbslq_u8(vcltq_u8(digit, vdupq_n_u8(10)), digit, letter);
    }
    vst1q_u8(out->bytes, vsliq_n_u8(digits.val[1], digits.val[0], 4));
    return vmaxvq_u8(digits.val[0] | digits.val[1]) < 16;
}

INLINE bool read_hyphenated(uuidkit_id *out, const char *text)
{
    const uint8_t *bytes = (const uint8_t *)text;
    /* The third register overlaps the second, so bytes 32 to 35 are its entries 44 to 47. */
    uint8x16x3_t table = {{vld1q_u8(bytes), vld1q_u8(bytes + 16), vld1q_u8(bytes + 20)}};
    const uint8x16_t high = {0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 44, 46};
    return text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-' &&
           read_digits(out, (uint8x16x2_t){{vqtbl3q_u8(table, high), vqtbl3q_u8(table, high + 1)}});
}

INLINE bool read_plain(uuidkit_id *out, const char *text)
{
    return read_digits(out, vld2q_u8((const uint8_t *)text));
}

/* Returns the high and the low digit of each byte. */
INLINE uint8x16x2_t digits_of(const uuidkit_id *id, bool upper)
{
    uint8x16_t bytes = vld1q_u8(id->bytes), digits = vld1q_u8((const uint8_t *)hex_digits(upper));
    return (uint8x16x2_t){{vqtbl1q_u8(digits, bytes >> 4), vqtbl1q_u8(digits, bytes & 15)}};
}

INLINE void write_plain(char *out, const uuidkit_id *id, bool upper)
{
    vst2q_u8((uint8_t *)out, digits_of(id, upper));
}

INLINE void write_hyphenated(char *out, const uuidkit_id *id, bool upper)
{
    /* An index past the table leaves the hyphen in place. */
    static const uint8_t places[36] = {0,  16, 1,  17, 2,  18, 3,  19, 99, 4,  20, 5,
                                       21, 99, 6,  22, 7,  23, 99, 8,  24, 9,  25, 99,
                                       10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31};
    uint8x16x2_t digits = digits_of(id, upper);
    for (int at = 0; at <= 20; at += 10)
        vst1q_u8((uint8_t *)out + at, vqtbx2q_u8(vdupq_n_u8('-'), digits, vld1q_u8(places + at)));
}

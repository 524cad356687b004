/* The hex primitives for AVX2. They are fast because nothing branches on a digit: a byte shuffle is
 * a table look-up for 32 bytes at once, and one test at the end finds any bad one. */

#define BOTH_HALVES(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)
enum { ZERO = -128 }; /* as a shuffle index */

/* Loads a constant from memory. GCC would build it from an integer register on every call. */
#define REPEATED(pair)                                                                             \
    __extension__({                                                                                \
        static const uint16_t __attribute__((vector_size(32)))                                     \
        constant = {FOUR_LANES(SAME, 0, pair), FOUR_LANES(SAME, 0, pair),                          \
                    FOUR_LANES(SAME, 0, pair), FOUR_LANES(SAME, 0, pair)};                         \
        const __m256i *address = (const __m256i *)&constant;                                       \
        __asm__("" : "+r"(address));                                                               \
        *address;                                                                                  \
    })
#define SAME(lane, value) value

/* Returns each digit's value in the low four bits, with the top bit set for any other byte. */
INLINE __m256i values_of(__m256i text)
{
    /* Each half of a byte looks up a term of the sum. The top bit is set by BAD, or where a
     * letter's row meets a column that only digits have. */
    enum { BAD = -128, HALF_BAD = 0x40, LETTER = HALF_BAD + 9 };
    const __m256i rows = BOTH_HALVES(BAD, BAD, BAD, 0, LETTER, BAD, LETTER, BAD, BAD, BAD, BAD, BAD,
                                     BAD, BAD, BAD, BAD);
    const __m256i columns = BOTH_HALVES(HALF_BAD, 1, 2, 3, 4, 5, 6, HALF_BAD + 7, HALF_BAD + 8,
                                        HALF_BAD + 9, BAD, BAD, BAD, BAD, BAD, BAD);
    return _mm256_adds_epu8(
        _mm256_shuffle_epi8(rows, _mm256_srli_epi16(text, 4) & REPEATED(0x0f0f)),
        _mm256_shuffle_epi8(columns, text));
}

/* Returns a byte of the id in each 16 bits. */
INLINE __m256i join_values(__m256i values)
{
    return _mm256_maddubs_epi16(values & REPEATED(0x0f0f), _mm256_set1_epi16(0x0110));
}

/* Returns a bit for each byte that is no hex digit. */
INLINE unsigned read_digits(uuidkit_id *out, __m256i text)
{
    __m256i values = values_of(text), pairs = join_values(values);
    _mm_storeu_si128((void *)out, _mm_packus_epi16(_mm256_castsi256_si128(pairs),
                                                   _mm256_extracti128_si256(pairs, 1)));
    return (unsigned)_mm256_movemask_epi8(values);
}

INLINE bool read_plain(uuidkit_id *out, const char *text)
{
    return read_digits(out, _mm256_loadu_si256((const void *)text)) == 0;
}

/* Characters 0 to 15 begin with eight digits in their right positions, and 20 to 35 end with
 * twelve. Characters 8 to 23 hold the other twelve and all four hyphens. One shuffle of those
 * readies the digits to be blended into either. */
enum { MIDDLE = 8, BACK = 20, HYPHEN_BITS = 0x8421 };

INLINE __m256i middle_digits(__m256i middle)
{
    return _mm256_shuffle_epi8(
        middle, BOTH_HALVES(11, 12, 13, 14, ZERO, ZERO, ZERO, ZERO, 1, 2, 3, 4, 6, 7, 8, 9));
}

/* Returns a bit for each character that is a hyphen and should not be, or the reverse. */
INLINE unsigned wrong_hyphens(__m256i middle)
{
    return (unsigned)_mm256_movemask_epi8(_mm256_cmpeq_epi8(middle, REPEATED(0x2d2d))) ^
           HYPHEN_BITS * 0x10001U;
}

INLINE __m256i load_halves(const void *low, const void *high)
{
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)),
                                   _mm_loadu_si128(high), 1);
}

INLINE __m256i load_twice(const void *from)
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

INLINE bool read_hyphenated(uuidkit_id *out, const char *text)
{
    __m256i middle = load_twice(text + MIDDLE);
    __m256i digits =
        _mm256_blend_epi32(load_halves(text, text + BACK), middle_digits(middle), 0x1c);
    return (read_digits(out, digits) | wrong_hyphens(middle)) == 0;
}

INLINE __m256i digit_table(bool upper)
{
    return _mm256_loadu_si256((const void *)hex_digits(upper));
}

INLINE __m256i digits_of(const uuidkit_id *id, bool upper)
{
    __m256i bytes = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)id));
    /* Multiplying puts the low nibble on top, so one shift brings both into place. */
    __m256i nibbles = _mm256_srli_epi16(_mm256_mullo_epi16(bytes, REPEATED(0x1001)), 4);
    return _mm256_shuffle_epi8(digit_table(upper), nibbles);
}

INLINE void write_plain(char *out, const uuidkit_id *id, bool upper)
{
    _mm256_storeu_si256((void *)out, digits_of(id, upper));
}

/* The text of an id in each half: characters 0 to 15, 16 to 31, and 32 to 35 followed by zeros. */
struct text_parts {
    __m256i front, middle, back;
};

INLINE struct text_parts spell_halves(__m256i ids, bool upper)
{
    const __m256i digits = digit_table(upper), nibble = REPEATED(0x0f0f);
    __m256i high = _mm256_shuffle_epi8(digits, _mm256_srli_epi16(ids, 4) & nibble);
    __m256i low = _mm256_shuffle_epi8(digits, ids & nibble);
    __m256i first = _mm256_unpacklo_epi8(high, low), second = _mm256_unpackhi_epi8(high, low);
    return (struct text_parts){
        _mm256_shuffle_epi8(first,
                            BOTH_HALVES(0, 1, 2, 3, 4, 5, 6, 7, ZERO, 8, 9, 10, 11, ZERO, 12, 13)) |
            BOTH_HALVES(0, 0, 0, 0, 0, 0, 0, 0, '-', 0, 0, 0, 0, '-', 0, 0),
        _mm256_shuffle_epi8(_mm256_alignr_epi8(second, first, 14),
                            BOTH_HALVES(0, 1, ZERO, 2, 3, 4, 5, ZERO, 6, 7, 8, 9, 10, 11, 12, 13)) |
            BOTH_HALVES(0, 0, '-', 0, 0, 0, 0, '-', 0, 0, 0, 0, 0, 0, 0, 0),
        _mm256_srli_si256(second, 12)};
}

INLINE void write_hyphenated(char *out, const uuidkit_id *id, bool upper)
{
    struct text_parts text = spell_halves(load_twice(id), upper);
    memcpy(out, &text.front, 16);
    memcpy(out + 16, &text.middle, 16);
    memcpy(out + 32, &text.back, 4);
}

#ifdef TIER_AVX2
/* Batches. Each function returns how many ids it dealt with, and leaves the rest to the above. */

/* Two ids share a register, one in each half, so that no instruction has to cross between halves.
 */
INLINE size_t read_hyphenated_wide(uuidkit_id *out, const char *text, size_t stride, size_t count)
{
    size_t done = 0;
    for (; done + 2 <= count; done += 2) {
        const char *first = text + done * stride, *second = first + stride;
        __m256i middle = load_halves(first + MIDDLE, second + MIDDLE),
                digits = middle_digits(middle);
        __m256i front = values_of(_mm256_blend_epi32(load_halves(first, second), digits, 0xcc));
        __m256i back =
            values_of(_mm256_blend_epi32(load_halves(first + BACK, second + BACK), digits, 0x11));
        if (UNLIKELY((unsigned)_mm256_movemask_epi8(front | back) | wrong_hyphens(middle)))
            break;
        _mm256_storeu_si256((void *)&out[done],
                            _mm256_packus_epi16(join_values(front), join_values(back)));
    }
    return done;
}

/* Likewise. Each id then takes only two stores, which are what limits the loop. */
INLINE size_t write_hyphenated_wide(char *out, const uuidkit_id *ids, size_t count, bool upper,
                                    char terminator)
{
    const __m256i end = _mm256_set1_epi64x((long long)(uint8_t)terminator << 32);
    size_t done = 0;
    /* A store runs on into the next id, so one must follow. */
    for (; done + 2 < count; done += 2, out += (size_t)2 * 37) {
        struct text_parts text = spell_halves(_mm256_loadu_si256((const void *)&ids[done]), upper);
        __m256i back = text.back | end;
        _mm256_storeu_si256((void *)out, _mm256_inserti128_si256(
                                             text.front, _mm256_castsi256_si128(text.middle), 1));
        _mm_storel_epi64((void *)(out + 32), _mm256_castsi256_si128(back));
        _mm256_storeu_si256((void *)(out + 37),
                            _mm256_permute2x128_si256(text.front, text.middle, 0x31));
        _mm_storel_epi64((void *)(out + 37 + 32), _mm256_extracti128_si256(back, 1));
    }
    return done;
}
#endif

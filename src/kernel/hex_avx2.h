/* The hex primitives for AVX2. The 32 digits of an id fill one register. */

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

/* Returns a bit for each byte that is no hex digit. */
INLINE unsigned read_digits(uuidkit_id *out, __m256i text)
{
    /* Each half of a byte looks up a term. The low four bits of the sum are the digit's value. The
     * top bit is set by BAD, or where a letter's row meets a column that only digits have. */
    enum { BAD = -128, HALF_BAD = 0x40, LETTER = HALF_BAD + 9 };
    const __m256i rows = BOTH_HALVES(BAD, BAD, BAD, 0, LETTER, BAD, LETTER, BAD, BAD, BAD, BAD, BAD,
                                     BAD, BAD, BAD, BAD);
    const __m256i columns = BOTH_HALVES(HALF_BAD, 1, 2, 3, 4, 5, 6, HALF_BAD + 7, HALF_BAD + 8,
                                        HALF_BAD + 9, BAD, BAD, BAD, BAD, BAD, BAD);
    const __m256i nibble = REPEATED(0x0f0f);
    __m256i sum = _mm256_adds_epu8(_mm256_shuffle_epi8(rows, _mm256_srli_epi16(text, 4) & nibble),
                                   _mm256_shuffle_epi8(columns, text));
    __m256i pairs = _mm256_maddubs_epi16(sum & nibble, _mm256_set1_epi16(0x0110));
    _mm_storeu_si128((void *)out, _mm_packus_epi16(_mm256_castsi256_si128(pairs),
                                                   _mm256_extracti128_si256(pairs, 1)));
    return (unsigned)_mm256_movemask_epi8(sum);
}

INLINE bool read_plain(uuidkit_id *out, const char *text)
{
    return read_digits(out, _mm256_loadu_si256((const void *)text)) == 0;
}

INLINE bool read_hyphenated(uuidkit_id *out, const char *text)
{
    enum { HYPHENS = 1 << 8 | 1 << 13 | 1 << 18 | 1 << 23 };
    /* A shuffle stays within its half, so each half draws on two overlapping loads. */
    __m256i early = _mm256_loadu_si256((const void *)text);
    __m256i late = _mm256_loadu_si256((const void *)(text + 4));
    const __m256i from_early =
        _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, ZERO, ZERO, //
                         3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, ZERO, ZERO, ZERO, ZERO);
    const __m256i from_late = _mm256_setr_epi8(ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO,
                                               ZERO, ZERO, ZERO, ZERO, ZERO, 12, 13, //
                                               ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO,
                                               ZERO, ZERO, ZERO, 12, 13, 14, 15);
    unsigned hyphens = (unsigned)_mm256_movemask_epi8(_mm256_cmpeq_epi8(early, REPEATED(0x2d2d)));
    __m256i digits = _mm256_shuffle_epi8(early, from_early) | _mm256_shuffle_epi8(late, from_late);
    return (read_digits(out, digits) | (hyphens ^ HYPHENS)) == 0;
}

INLINE __m256i digits_of(const uuidkit_id *id, bool upper)
{
    __m256i bytes = _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)id));
    /* Multiplying puts the low nibble on top, so one shift brings both into place. */
    __m256i nibbles = _mm256_srli_epi16(_mm256_mullo_epi16(bytes, REPEATED(0x1001)), 4);
    __m128i digits = _mm_loadu_si128((const void *)hex_digits(upper));
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(digits), nibbles);
}

INLINE void write_plain(char *out, const uuidkit_id *id, bool upper)
{
    _mm256_storeu_si256((void *)out, digits_of(id, upper));
}

INLINE void write_hyphenated(char *out, const uuidkit_id *id, bool upper)
{
    __m256i digits = digits_of(id, upper);
    const __m256i spread =
        _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, ZERO, 8, 9, 10, 11, ZERO, 12, 13, //
                         ZERO, ZERO, ZERO, 0, 1, 2, 3, ZERO, 4, 5, 6, 7, 8, 9, 10, 11);
    const __m256i hyphens = _mm256_setr_epi8(0, 0, 0, 0, 0, 0, 0, 0, '-', 0, 0, 0, 0, '-', 0, 0, //
                                             0, 0, '-', 0, 0, 0, 0, '-', 0, 0, 0, 0, 0, 0, 0, 0);
    /* The last four digits fall off the end, and two cannot cross from one half to the other. */
    _mm256_storeu_si256((void *)(out + 4), digits);
    _mm256_storeu_si256((void *)out, _mm256_shuffle_epi8(digits, spread) | hyphens);
    uint16_t crossing = (uint16_t)_mm256_extract_epi16(digits, 7);
    memcpy(out + 16, &crossing, sizeof crossing);
}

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

/* Returns the first 32 characters. GCC would load them again for each use. */
INLINE __m256i load_front(const char *text)
{
    __m256i front = _mm256_loadu_si256((const void *)text);
    __asm__("" : "+x"(front));
    return front;
}

INLINE __m256i without_hyphens(const char *text)
{
    /* A shuffle stays within its half, so each half draws on two overlapping loads. */
    __m256i early = load_front(text);
    __m256i late = _mm256_loadu_si256((const void *)(text + 4));
    const __m256i from_early =
        _mm256_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, ZERO, ZERO, //
                         3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, ZERO, ZERO, ZERO, ZERO);
    const __m256i from_late = _mm256_setr_epi8(ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO,
                                               ZERO, ZERO, ZERO, ZERO, ZERO, 12, 13, //
                                               ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO, ZERO,
                                               ZERO, ZERO, ZERO, 12, 13, 14, 15);
    return _mm256_shuffle_epi8(early, from_early) | _mm256_shuffle_epi8(late, from_late);
}

enum { HYPHEN_BITS = 1 << 8 | 1 << 13 | 1 << 18 | 1 << 23 };

INLINE __m256i find_hyphens(const char *text)
{
    return _mm256_cmpeq_epi8(load_front(text), REPEATED(0x2d2d));
}

INLINE bool read_hyphenated(uuidkit_id *out, const char *text)
{
    unsigned hyphens = (unsigned)_mm256_movemask_epi8(find_hyphens(text));
    return (read_digits(out, without_hyphens(text)) | (hyphens ^ HYPHEN_BITS)) == 0;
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

/* The text of an id in each half: characters 0 to 15, 16 to 31, and 32 to 35 followed by zeros. */
struct text_parts {
    __m256i front, middle, back;
};

INLINE struct text_parts spell_halves(__m256i ids, bool upper)
{
    __m256i digits = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)hex_digits(upper)));
    __m256i high = _mm256_shuffle_epi8(digits, _mm256_srli_epi16(ids, 4) & REPEATED(0x0f0f));
    __m256i low = _mm256_shuffle_epi8(digits, ids & REPEATED(0x0f0f));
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
    struct text_parts text =
        spell_halves(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)id)), upper);
    _mm256_storeu_si256((void *)out, _mm256_blend_epi32(text.front, text.middle, 0xf0));
    memcpy(out + 32, &text.back, 4);
}

#ifdef TIER_AVX2
/* Batches. Each function returns how many ids it dealt with, and leaves the rest to the above. */

/* Four ids share one test and one branch, and two share a store. */
INLINE size_t read_hyphenated_wide(uuidkit_id *out, const char *text, size_t stride, size_t count)
{
    size_t done = 0;
    for (; done + 4 <= count; done += 4) {
        __m256i bad = _mm256_setzero_si256(), hyphens = ~bad, pairs[4];
        UNROLLED for (size_t i = 0; i < 4; i++)
        {
            const char *at = text + (done + i) * stride;
            __m256i values = values_of(without_hyphens(at));
            bad |= values;
            hyphens &= find_hyphens(at);
            pairs[i] = join_values(values);
        }
        if (_mm256_movemask_epi8(bad) | (_mm256_movemask_epi8(hyphens) ^ HYPHEN_BITS))
            break;
        UNROLLED for (size_t i = 0; i < 4; i += 2) _mm256_storeu_si256(
            (void *)&out[done + i],
            _mm256_permute4x64_epi64(_mm256_packus_epi16(pairs[i], pairs[i + 1]), 0xd8));
    }
    return done;
}

/* Two ids share a register, one in each half, so that no shuffle has to cross between halves. Each
 * then takes two stores, since stores are what limits the loop. */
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

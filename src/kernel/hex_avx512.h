/* Batches of hyphenated ids for AVX-512, whose byte permutations reach across a whole register.
 * Each function returns how many ids it dealt with, and leaves the rest to the one-id primitives.
 */

#define HYPHEN_PLACES (1 << 8 | 1 << 13 | 1 << 18 | 1 << 23)

/* Lists f(0) to f(63). */
#define FOUR_BYTES(lane, f) f(4 * (lane)), f(4 * (lane) + 1), f(4 * (lane) + 2), f(4 * (lane) + 3)
#define EACH_BYTE(f) ((__m512i)(lane_bytes){EACH_LANE(FOUR_BYTES, f)})

#define PLACE_OF_DIGIT(i) ((i) + ((i) >= 8) + ((i) >= 12) + ((i) >= 16) + ((i) >= 20))
#define DIGIT_OF_TWO_IDS(i) ((i) / 32 * 64 + PLACE_OF_DIGIT((i) % 32))
#define VALUE_BELOW_64(c) (uint8_t)((c) >= '0' && (c) <= '9' ? (c) - '0' : 0x80)
#define VALUE_FROM_64(c) ((c) % 32 >= 1 && (c) % 32 <= 6 ? (c) % 32 + 9 : 0x80)
#define EVEN_BYTE(i) (2 * (i))

INLINE size_t read_hyphenated_wide(uuidkit_id *out, const char *text, size_t stride, size_t count)
{
    size_t done = 0;
    /* A load runs on into the next id, so one must follow. */
    for (; done + 4 < count; done += 4, text += 4 * stride) {
        __m512i pairs[2], bad = _mm512_setzero_si512(), not_hyphens = bad;
        UNROLLED for (size_t i = 0; i < 2; i++)
        {
            __m512i first = _mm512_loadu_si512(text + 2 * i * stride);
            __m512i second = _mm512_loadu_si512(text + (2 * i + 1) * stride);
            __m512i digits = _mm512_permutex2var_epi8(first, EACH_BYTE(DIGIT_OF_TWO_IDS), second);
            __m512i values = _mm512_permutex2var_epi8(EACH_BYTE(VALUE_BELOW_64), digits,
                                                      EACH_BYTE(VALUE_FROM_64));
            not_hyphens |= (first ^ _mm512_set1_epi8('-')) | (second ^ _mm512_set1_epi8('-'));
            bad |= digits | values;
            pairs[i] = _mm512_maddubs_epi16(values, _mm512_set1_epi16(0x0110));
        }
        __m512i faults =
            (bad & _mm512_set1_epi8((char)0x80)) | (not_hyphens & _mm512_movm_epi8(HYPHEN_PLACES));
        if (_mm512_test_epi32_mask(faults, faults))
            break;
        _mm512_storeu_si512(&out[done],
                            _mm512_permutex2var_epi8(pairs[0], EACH_BYTE(EVEN_BYTE), pairs[1]));
    }
    return done;
}

#define DIGIT_AT(i) ((i) - ((i) > 8) - ((i) > 13) - ((i) > 18) - ((i) > 23))
#define BYTE_AT(i) (DIGIT_AT(i) / 2 % 16)
#define NIBBLE_AT(i) ((i) % 8 * 8 + (DIGIT_AT(i) % 2 ? 0 : 4))

INLINE size_t write_hyphenated_wide(char *out, const uuidkit_id *ids, size_t count, bool upper,
                                    char terminator)
{
    const uint64_t digit_places = ((UINT64_C(1) << 36) - 1) & ~(uint64_t)HYPHEN_PLACES;
    __m512i digits = _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)hex_digits(upper)));
    __m512i marks = _mm512_mask_set1_epi8(_mm512_set1_epi8(terminator), HYPHEN_PLACES, '-');
    size_t done = 0;
    /* A store runs on into the next id, so one must follow. */
    for (; done + 1 < count; done++, out += 37) {
        __m512i bytes = _mm512_shuffle_epi8((__m512i)repeat_id(&ids[done]), EACH_BYTE(BYTE_AT));
        __m512i nibbles = _mm512_multishift_epi64_epi8(EACH_BYTE(NIBBLE_AT), bytes);
        _mm512_storeu_si512(out,
                            _mm512_mask_permutexvar_epi8(marks, digit_places, nibbles, digits));
    }
    return done;
}

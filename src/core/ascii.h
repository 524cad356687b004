/* Letters and decimal digits, whatever the locale. */
#ifndef UUIDKIT_CORE_ASCII_H
#define UUIDKIT_CORE_ASCII_H

#include "core/bits.h"

/* Of an id in hex digits. */
enum { HEX_LENGTH = 32, HYPHENATED_LENGTH = 36 };

/* The five groups that hyphens part. */
static const struct {
    uint8_t start, length;
} id_groups[] = {{0, 8}, {8, 4}, {12, 4}, {16, 4}, {20, 12}};

/* Copies an id's digits, leaving out `separator` bytes between the groups. */
INLINE void gather_digits(char out[HEX_LENGTH], const char *text, size_t separator)
{
    UNROLLED
    for (size_t i = 0; i < COUNT_OF(id_groups); i++)
        memcpy(out + id_groups[i].start, text + id_groups[i].start + i * separator,
               id_groups[i].length);
}

#define EIGHT_ZEROS UINT64_C(0x3030303030303030)

INLINE bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

INLINE bool ascii_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

INLINE char ascii_to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

INLINE bool ascii_is_hex(char c)
{
    return ascii_is_digit(c) || (ascii_to_lower(c) >= 'a' && ascii_to_lower(c) <= 'f');
}

/* Returns a bit in each of a number's 16 hex digits that is above 9. */
INLINE uint64_t letters_in(uint64_t digits)
{
    return digits & (digits << 1 | digits << 2) & 0x8888888888888888;
}

/* Whether the text starts with `word`, which is in lower case, in any case. */
INLINE bool starts_with_word(const char *text, size_t length, const char *word)
{
    for (size_t i = 0; word[i]; i++)
        if (i == length || ascii_to_lower(text[i]) != word[i])
            return false;
    return true;
}

INLINE bool equals_word(const char *text, size_t length, const char *word)
{
    return length > 0 && starts_with_word(text, length, word) && length == strlen(word);
}

/* Halves the number three times over, all parts at once. Each multiply and shift is a division, by
 * 100 and by 10, that is exact for parts of that size. */
INLINE void write_eight_digits(char *out, uint32_t value)
{
    uint64_t fours = (uint64_t)(value / 10000) << 32 | value % 10000;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
    uint64_t twos = fours + hundreds * (0x10000 - 100);
    uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
    store_big64(out, twos + tens * (0x100 - 10) + EIGHT_ZEROS);
}

/* The reverse. Returns false unless all eight bytes are digits. */
INLINE bool read_eight_digits(uint32_t *out, const char *text)
{
    uint64_t ones = load_big64(text) ^ EIGHT_ZEROS;
    uint64_t twos = ones - (ones >> 8 & 0x00ff00ff00ff00ff) * (0x100 - 10);
    uint64_t fours = twos - (twos >> 16 & 0x0000ffff0000ffff) * (0x10000 - 100);
    *out = (uint32_t)(fours >> 32) * 10000 + (uint32_t)fours;
    return ((ones | (ones + 0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0) == 0;
}

#endif

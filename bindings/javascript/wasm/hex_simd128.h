/* Hyphenated text with WebAssembly's vectors, which take a third of the portable kernels' time. */
#include <wasm_simd128.h>

#include "kernel/kernel.h"

typedef uint8_t bytes16 __attribute__((vector_size(16)));

INLINE bytes16 load16(const void *from)
{
    return (bytes16)wasm_v128_load(from);
}

/* Any byte that is not a hex digit gets a value above 15. */
INLINE bytes16 values_of(bytes16 digits)
{
    bytes16 number = digits - '0';
    v128_t letter = wasm_u8x16_add_sat((v128_t)((digits | 0x20) - 'a'), wasm_u8x16_splat(10));
    return (bytes16)wasm_v128_bitselect((v128_t)number, letter, (v128_t)(number < 10));
}

static uuidkit_status parse_with_vectors(uuidkit_id *out, const char *text)
{
    /* Bytes 0-15 and 2-17 hold the first 16 digits, and 19-34 and 20-35 the rest. */
    bytes16 front = __builtin_shufflevector(load16(text), load16(text + 2), 0, 1, 2, 3, 4, 5, 6, 7,
                                            9, 10, 11, 12, 14, 15, 30, 31);
    bytes16 back = __builtin_shufflevector(load16(text + 19), load16(text + 20), 0, 1, 2, 3, 5, 6,
                                           7, 8, 9, 10, 11, 12, 13, 14, 15, 31);
    bytes16 high = values_of(__builtin_shufflevector(front, back, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
                                                     20, 22, 24, 26, 28, 30));
    bytes16 low = values_of(__builtin_shufflevector(front, back, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19,
                                                    21, 23, 25, 27, 29, 31));
    bool good = text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-' &&
                !wasm_v128_any_true((v128_t)((high | low) & 0xf0));
    wasm_v128_store(out, (v128_t)(good ? high << 4 | low : (bytes16){0}));
    return good ? UUIDKIT_OK : UUIDKIT_ERROR_SYNTAX;
}

static void format_with_vectors(char out[37], const uuidkit_id *id)
{
    v128_t digits = wasm_v128_load("0123456789abcdef");
    v128_t high = wasm_i8x16_swizzle(digits, (v128_t)(load16(id) >> 4));
    v128_t low = wasm_i8x16_swizzle(digits, (v128_t)(load16(id) & 15));
    /* Each 0 stands for a hyphen, which is stored over it. */
    wasm_v128_store(
        out, wasm_i8x16_shuffle(high, low, 0, 16, 1, 17, 2, 18, 3, 19, 0, 4, 20, 5, 21, 0, 6, 22));
    wasm_v128_store(out + 16, wasm_i8x16_shuffle(high, low, 7, 23, 0, 8, 24, 9, 25, 0, 10, 26, 11,
                                                 27, 12, 28, 13, 29));
    wasm_v128_store32_lane(
        out + 32, wasm_i8x16_shuffle(high, low, 14, 30, 15, 31, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        0);
    out[8] = out[13] = out[18] = out[23] = '-';
    out[36] = '\0';
}

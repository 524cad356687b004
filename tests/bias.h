/* Whether the bits of many ids look random. */
#ifndef UUIDKIT_TESTS_BIAS_H
#define UUIDKIT_TESTS_BIAS_H

#include <math.h>
#include <stdlib.h>

#include "support.h"

enum { BITS = 128 };

/* Stores how far, in standard deviations, each bit is from being set in half of the ids. */
static inline void measure_bias(double out[BITS], const uuidkit_id *ids, size_t count)
{
    for (int byte = 0; byte < 16; byte++) {
        size_t seen[256] = {0};
        for (size_t i = 0; i < count; i++)
            seen[ids[i].bytes[byte]]++;
        for (int bit = 0; bit < 8; bit++) {
            double balance = 0;
            for (int value = 0; value < 256; value++)
                balance += (value << bit & 0x80 ? 1 : -1) * (double)seen[value];
            out[8 * byte + bit] = fabs(balance) / sqrt((double)count);
        }
    }
}

/* Counts the bits that are fair by themselves and against those of the id `lag` places on. */
static inline int count_fair_bits(const uuidkit_id *ids, size_t count, size_t lag)
{
    uuidkit_id *changes = malloc(count * sizeof *changes);
    assert_non_null(changes);
    for (size_t i = 0; i < count - lag; i++)
        for (int byte = 0; byte < 16; byte++)
            changes[i].bytes[byte] = ids[i].bytes[byte] ^ ids[i + lag].bytes[byte];

    double bias[BITS], change_bias[BITS];
    measure_bias(bias, ids, count);
    measure_bias(change_bias, changes, count - lag);
    free(changes);
    int fair = 0;
    for (int bit = 0; bit < BITS; bit++)
        fair += bias[bit] < 7.5 && change_bias[bit] < 7.5;
    return fair;
}

#endif

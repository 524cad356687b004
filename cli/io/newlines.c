#include "io/newlines.h"

/* Four sums of a byte for each lane keep the processor busy, and are added up before one overflows.
 */
uint64_t count_newlines(const char *text, size_t length)
{
    typedef uint8_t bytes __attribute__((vector_size(16)));
    enum { SUMS = 4, STEP = SUMS * sizeof(bytes) };
    uint64_t count = 0;
    while (length >= STEP) {
        bytes sums[SUMS] = {{0}};
        for (int round = 0; round < UINT8_MAX / SUMS && length >= STEP; round++, length -= STEP) {
            for (int i = 0; i < SUMS; i++, text += sizeof(bytes)) {
                bytes some;
                memcpy(&some, text, sizeof some);
                sums[i] -= (bytes)(some == '\n');
            }
        }
        const bytes total = sums[0] + sums[1] + sums[2] + sums[3];
        for (size_t i = 0; i < sizeof total; i++)
            count += total[i];
    }
    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

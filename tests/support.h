/* What the C tests share: cmocka, ids as text, and seeded random input. */
#ifndef UUIDKIT_TESTS_SUPPORT_H
#define UUIDKIT_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "uuidkit.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define assert_ok(call) assert_int_equal((call), UUIDKIT_OK)

#define assert_id(id, expected)                                                                    \
    do {                                                                                           \
        char actual_text[37];                                                                      \
        uuidkit_format(actual_text, (id));                                                         \
        assert_string_equal(actual_text, (expected));                                              \
    } while (0)

#define assert_nil(id) assert_memory_equal((id), &uuidkit_nil, sizeof(uuidkit_id))

static inline uuidkit_id id_from(const char *text)
{
    uuidkit_id id;
    assert_ok(uuidkit_parse(&id, text, strlen(text)));
    return id;
}

/* SplitMix64: the same seed gives the same input on every run and platform. */
static inline uint64_t next_random(uint64_t *seed)
{
    uint64_t value = *seed += 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

static inline void fill_random(void *out, size_t size, uint64_t *seed)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)out)[i] = (uint8_t)next_random(seed);
}

#endif

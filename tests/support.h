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

#define assert_id_starts(id, prefix)                                                               \
    do {                                                                                           \
        char actual_text[37];                                                                      \
        uuidkit_format(actual_text, (id));                                                         \
        actual_text[strlen(prefix)] = '\0';                                                        \
        assert_string_equal(actual_text, (prefix));                                                \
    } while (0)

#define assert_instant(time, expected_seconds, expected_nanoseconds)                               \
    do {                                                                                           \
        assert_int_equal((time).seconds, (expected_seconds));                                      \
        assert_int_equal((time).nanoseconds, (expected_nanoseconds));                              \
    } while (0)

#define assert_nil(id) assert_memory_equal((id), &uuidkit_nil, sizeof(uuidkit_id))

static inline uuidkit_id id_from(const char *text)
{
    uuidkit_id id;
    assert_ok(uuidkit_parse(&id, text, strlen(text)));
    return id;
}

/* A generator's clock that reads the uuidkit_instant in its context. */
static inline bool clock_from_context(void *context, uuidkit_instant *now)
{
    *now = *(const uuidkit_instant *)context;
    return true;
}

/* Returns the live id that a new generator makes when the clock reads `now`. */
static inline uuidkit_id id_made_at(const uuidkit_layout *layout, uuidkit_instant now)
{
    uuidkit_generator_options options = {
        .layout = *layout, .clock = clock_from_context, .context = &now};
    uuidkit_generator *generator;
    uuidkit_id id;
    assert_ok(uuidkit_generator_new(&generator, &options));
    assert_ok(uuidkit_generate(&id, generator));
    uuidkit_generator_free(generator);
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

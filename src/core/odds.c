/* Collision odds, from the bits that vary in each layout. */
#include <float.h>

#include "core/kinds.h"
#include "core/layout.h"

/* Two ids are equal if they fall in one tick and then agree in all of `bits`. */
struct model {
    double per_tick; /* how many ids share a tick */
    unsigned bits;
};

enum { UNTIMED_BITS = 122 };

static bool is_amount(double value)
{
    return value >= 0 && value <= DBL_MAX;
}

static struct model timed_model(enum shape shape, double rate)
{
    const struct id_bits free = shapes[shape].free;
    const unsigned free_bits =
        (unsigned)(__builtin_popcountll(free.high) + __builtin_popcountll(free.low));
    if (rate == 0)
        return (struct model){DBL_MAX, free_bits};
    /* In a live id the fraction is part of the tick, and the counter starts in its lower half. */
    return (struct model){rate / (double)ticks_per_minute(shape) * 60,
                          free_bits - shapes[shape].fraction_bits - 1};
}

static uuidkit_status find_model(struct model *out, const uuidkit_layout *layout, double rate)
{
    if (!is_amount(rate))
        return UUIDKIT_ERROR_ARGUMENT;
    if (kind_can(layout->kind, UUIDKIT_HAS_ODDS) && !kind_can(layout->kind, UUIDKIT_HAS_TIME)) {
        *out = (struct model){DBL_MAX, UNTIMED_BITS};
        return UUIDKIT_OK;
    }
    struct timed_layout timed;
    uuidkit_status status = check_layout(&timed, layout);
    *out = timed_model(timed.shape, rate);
    return status;
}

/* 1 - exp(-expected), without libm, and exact to the last digits when that is tiny: a series for a
 * small share of `expected`, then the odds of "in either half" until the whole is covered. */
static double odds_of_any(double expected)
{
    if (expected > 40)
        return 1;
    int halvings = 0;
    for (; expected > 0x1p-20; halvings++)
        expected /= 2;
    double odds = expected * (1 - expected / 2 * (1 - expected / 3));
    for (; halvings > 0; halvings--)
        odds *= 2 - odds;
    return odds;
}

static double odds_at(struct model model, double count)
{
    if (count <= 1)
        return 0;
    const double half_the_bits = (double)(UINT64_C(1) << model.bits / 2);
    const double values = half_the_bits * half_the_bits * (model.bits % 2 ? 2 : 1);
    const double sharing = count < model.per_tick ? count : model.per_tick;
    return odds_of_any((count - 1) / values * sharing / 2);
}

uuidkit_status uuidkit_odds(double *out, const uuidkit_layout *layout, double count, double rate)
{
    struct model model;
    uuidkit_status status =
        is_amount(count) ? find_model(&model, layout, rate) : UUIDKIT_ERROR_ARGUMENT;
    *out = status ? 0 : odds_at(model, count);
    return status;
}

uuidkit_status uuidkit_odds_count(double *out, const uuidkit_layout *layout, double probability,
                                  double rate)
{
    struct model model;
    uuidkit_status status = probability > 0 && probability < 1 ? find_model(&model, layout, rate)
                                                               : UUIDKIT_ERROR_ARGUMENT;
    *out = 0;
    if (status)
        return status;

    /* A search keeps the model in one place, and needs no logarithm or root. */
    double low = 1, high = 2;
    while (odds_at(model, high) < probability) {
        if (high > DBL_MAX / 2)
            return UUIDKIT_ERROR_ARGUMENT;
        low = high;
        high *= 2;
    }
    for (int bit = 1; bit < DBL_MANT_DIG; bit++) {
        const double middle = low + (high - low) / 2;
        *(odds_at(model, middle) < probability ? &low : &high) = middle;
    }
    *out = high;
    return UUIDKIT_OK;
}

/* uuidkit odds: how likely two ids are to be equal. */
#include <math.h>
#include <stdlib.h>

#include "ids/quantity.h"
#include "ids/reading.h"
#include "io/json.h"
#include "io/message.h"
#include "io/output.h"
#include "options/arguments.h"
#include "options/choices.h"

static struct {
    const char *count, *rate, *duration, *probability;
    bool json;
} given;

static uuidkit_kinds kinds_with_odds(void)
{
    return uuidkit_kinds_with(UUIDKIT_HAS_ODDS);
}

static const option options[] = {
    {"count", 'n', "N", "how many ids there are in all", .text = &given.count},
    {"rate", 0, "N", "how many are made each second", .text = &given.rate},
    {"for", 0, "DURATION", "for how long at that rate, such as 90d or 100y",
     .text = &given.duration},
    {"probability", 'p', "P", "find the count that gives these odds, such as 1e-9 or 50%",
     .text = &given.probability},
    {"json", 0, NULL, "print one JSON object, with the figures in full", .flag = &given.json},
    {0},
};

typedef struct {
    double count, rate, probability;
} estimate;

static void print_estimate(const estimate *odds, uuidkit_kind kind)
{
    output_text("ids          ");
    print_number(odds->count, !given.count);
    if (odds->rate > 0) {
        output_text(" (");
        print_duration(odds->count / odds->rate);
        output_text(" at ");
        print_number(odds->rate, false);
        output_text(" a second)");
    }
    output_text("\nprobability  ");
    print_number(odds->probability, !given.probability);
    if (odds->probability > 1e-300 && odds->probability < 0.1) {
        output_text(" (1 in ");
        print_number(1 / odds->probability, true);
        output_text(")");
    }
    output_text("\n");

    if (uuidkit_kinds_with(UUIDKIT_HAS_TIME) & UUIDKIT_KINDS(kind))
        output_text(odds->rate > 0
                        ? "assuming     the worst: each id comes from a different process\n"
                        : "assuming     all are made --at one time; for live ids, give --rate\n");
}

static void print_json(const estimate *odds, uuidkit_kind kind)
{
    json out = json_start();
    json_object(&out, NULL);
    json_word(&out, "kind", uuidkit_kind_name(kind));
    json_real(&out, "count", odds->count);
    json_real(&out, "probability", odds->probability);
    json_real(&out, "rate", odds->rate > 0 ? odds->rate : NAN);
    json_real(&out, "seconds", odds->rate > 0 ? odds->count / odds->rate : NAN);
    json_end_object(&out);
    json_finish(&out);
}

static double probability_argument(const char *text)
{
    char *end;
    double probability = strtod(text, &end);
    if (*end == '%') {
        probability /= 100;
        end++;
    }
    if (*end || !(probability > 0 && probability < 1))
        fail_argument("--probability", text, "expected a number between 0 and 1, or a percentage");
    return probability;
}

static void run(int count, char **operands)
{
    if (count != 1)
        fail_usage("name one kind: %s", kinds_phrase(kinds_with_odds(), " or "));
    uuidkit_layout layout = layout_of(kind_among("kind", operands[0], kinds_with_odds()));
    if (layout.kind != UUIDKIT_KIND_SEQ)
        refuse_seq_options();
    if (!!given.count + !!given.duration + !!given.probability != 1 ||
        (given.duration && !given.rate))
        fail_usage("give one of --count, --rate with --for, and --probability");

    estimate odds = {0};
    if (given.rate && (odds.rate = number_argument("--rate", given.rate)) == 0)
        fail_argument("--rate", given.rate, "expected a number above 0");

    uuidkit_status status;
    if (given.probability) {
        odds.probability = probability_argument(given.probability);
        status = uuidkit_odds_count(&odds.count, &layout, odds.probability, odds.rate);
    } else {
        odds.count = given.count
                         ? number_argument("--count", given.count)
                         : odds.rate * duration_within("--for", given.duration, given.duration);
        status = uuidkit_odds(&odds.probability, &layout, odds.count, odds.rate);
    }
    if (status != UUIDKIT_OK || !isfinite(odds.rate > 0 ? odds.count / odds.rate : odds.count))
        fail_usage("these numbers are too large to work with");
    (given.json ? print_json : print_estimate)(&odds, layout.kind);
}

const command odds_command = {
    .name = "odds",
    .operands = "KIND",
    .operand_kinds = kinds_with_odds,
    .summary = "work out the odds of a collision",
    .description = "Prints the probability that any two ids of KIND are equal, or how many ids it "
                   "takes to reach a probability. It counts the bits that really vary in the ids "
                   "that uuidkit makes.\n\n"
                   "Timed ids can collide only within one tick, so their odds depend on --rate. "
                   "The figure is the worst case, in which every id comes from a different "
                   "process: one process never repeats itself. Without --rate, all are taken to be "
                   "made for one given time, as by new --at.",
    .examples = "# A billion random ids\n"
                "uuidkit odds v4 --count 1e9\n"
                "# How long until even odds?\n"
                "uuidkit odds v4 --probability 50% --rate 1e9\n"
                "# A busy service, for a century\n"
                "uuidkit odds v7 --rate 10000 --for 100y\n",
    .options = {options, seq_options},
    .run = run,
};

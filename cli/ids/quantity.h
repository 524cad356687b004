/* Durations and rough numbers, as people write them. */
#ifndef CLI_QUANTITY_H
#define CLI_QUANTITY_H

#include <stdbool.h>

/* Returns the seconds in a duration such as "90s", "1h30m" or "100 years". It runs from `start` to
 * the end of `text`, the value of the option `name`. It exits as wrong usage on failure. */
double duration_within(const char *name, const char *text, const char *start);

/* Prints 86, 0.5 or 2.7e18: to two digits if `rough`, else to twelve. */
void print_number(double number, bool rough);

/* Prints roughly, in the largest unit that suits: "86 years". */
void print_duration(double seconds);

#endif

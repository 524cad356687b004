/* Reads times that are written as one number: Unix time in some unit, or a spreadsheet's days. */
#ifndef CLI_TIME_NUMBER_H
#define CLI_TIME_NUMBER_H

#include "ids/written_time.h"

typedef struct time_unit time_unit;

/* Returns the name of unit number `index`, or NULL after the last. */
const char *time_unit_names(unsigned index);

/* Returns the unit of that name, in any letter case, or NULL. */
const time_unit *time_unit_named(const char *name);

/* With NULL for the unit, it refuses any number, and suggests the unit that suits it. */
time_fit read_as_number(written_time *out, const time_unit *unit, const char *text,
                        uuidkit_diagnosis *why);

#endif

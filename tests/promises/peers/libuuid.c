#include <uuid/uuid.h>

#include "subject.h"

/* Headers before 2.41 lack this. */
/* NOLINTNEXTLINE(readability-redundant-declaration) */
void uuid_generate_time_v7(uuid_t out);

bool subject_v4(uint8_t out[16])
{
    uuid_generate_random(out);
    return true;
}

bool subject_v7(uint8_t out[16])
{
    uuid_generate_time_v7(out);
    return true;
}

#include "uuidkit.h"
#include "subject.h"

bool subject_v4(uint8_t out[16])
{
    return uuidkit_v4((uuidkit_id *)out) == UUIDKIT_OK;
}

bool subject_v7(uint8_t out[16])
{
    return uuidkit_v7((uuidkit_id *)out) == UUIDKIT_OK;
}

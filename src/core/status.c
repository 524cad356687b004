/* What the library says about itself. */
#include "uuidkit.h"

const char *uuidkit_release(void)
{
    return UUIDKIT_RELEASE;
}

const char *uuidkit_status_message(uuidkit_status status)
{
    switch (status) {
    case UUIDKIT_OK:
        return "success";
    case UUIDKIT_ERROR_ENTROPY:
        return "the system gave no random bytes";
    case UUIDKIT_ERROR_CLOCK:
        return "the clock could not be read";
    case UUIDKIT_ERROR_MEMORY:
        return "out of memory";
    case UUIDKIT_ERROR_SYNTAX:
        return "the text is not in the expected form";
    case UUIDKIT_ERROR_RANGE:
        return "the time is outside the range of this kind of id";
    case UUIDKIT_ERROR_KIND:
        return "that does not apply to this kind of id";
    case UUIDKIT_ERROR_NO_TIME:
        return "the id holds no time";
    case UUIDKIT_ERROR_ARGUMENT:
        return "an option or field has a value that it cannot take";
    case UUIDKIT_ERROR_AHEAD:
        return "the id is further ahead of the clock than the rollback limit";
    case UUIDKIT_ERROR_AMBIGUOUS:
        return "the id could be of two kinds";
    }
    return "unknown status";
}

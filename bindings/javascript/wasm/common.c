/* The exports that both modules have. */
#include "host.h"

extern char __heap_base[];

/* Memory from here up is JavaScript's, for arguments of any size. */
char *EXPORT(heap)(void)
{
    return __heap_base;
}

const char *EXPORT(status_message)(uuidkit_status status, uuidkit_kind kind)
{
    const char *range = status == UUIDKIT_ERROR_RANGE ? uuidkit_kind_range(kind) : NULL;
    return range ? range : uuidkit_status_message(status);
}

/* New ids, each for a time of its own. */
#include "core/bitmask.h"
#include "core/dated.h"
#include "generator/generator.h"

uuidkit_status uuidkit_at_times(uuidkit_id *out, const uuidkit_layout *layout,
                                const uuidkit_instant *times, size_t count)
{
    struct timed_layout checked;
    uuidkit_status status = check_layout(&checked, layout);
    if (status == UUIDKIT_OK)
        status = uk_make_random(out, count, &open_bitmask, NULL);
    return status == UUIDKIT_OK ? uk_write_times(out, checked, times, count)
                                : fail_with_nil(out, count, status);
}

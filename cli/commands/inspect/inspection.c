#include "commands/inspect/inspection.h"

#include "ids/id_reader.h"
#include "ids/reading.h"

bool inspect_reordered(uuidkit_facts *out, const uuidkit_facts *doubted)
{
    /* Once the bytes have been moved, the advice would name the wrong order. */
    if (!(doubted->doubts & UUIDKIT_DOUBT_BYTE_ORDER) || input_order() != UUIDKIT_ORDER_RFC)
        return false;
    out->size = sizeof *out;
    return uuidkit_inspect(out, 1, &doubted->reordered, UUIDKIT_FORM_CANONICAL, NULL,
                           present_time()) > 0;
}

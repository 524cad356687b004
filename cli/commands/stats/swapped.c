#include "commands/stats/swapped.h"

static uuidkit_id restore(const uuidkit_id *id, unsigned order)
{
    uuidkit_id restored;
    uuidkit_reorder(&restored, UUIDKIT_ORDER_RFC, id, (uuidkit_byte_order)order, 1);
    return restored;
}

void swapped_add(swap_tally *tally, const uuidkit_id *id, const uuidkit_facts *facts)
{
    /* Odd ids that no order explains are counted too, as the measure of chance. */
    if (!facts->doubts && !(UUIDKIT_KINDS(facts->kind) & ODD_KINDS))
        return;
    unsigned orders = facts->byte_orders & ((1U << ORDER_COUNT) - 1);
    if (tally->by_orders[orders].count++ == 0)
        tally->by_orders[orders].first = *id;
}

static swap_finding explained_by(const swap_tally *tally, unsigned order)
{
    swap_finding finding = {.order = (uuidkit_byte_order)order};
    for (unsigned orders = 0; orders < 1U << ORDER_COUNT; orders++) {
        if (!(orders & 1U << order))
            continue;
        if (finding.count == 0)
            finding.example = tally->by_orders[orders].first;
        finding.count += tally->by_orders[orders].count;
    }
    finding.restored = restore(&finding.example, order);
    return finding;
}

/* A wrong order gives a v3, v4 or v5 for up to 3 in 16. */
static bool beyond_chance(uint64_t explained, uint64_t total)
{
    return explained > total / 2 || (explained >= 50 && explained > total / 4);
}

size_t swapped_findings(swap_finding findings[ORDER_COUNT], swap_tally tally)
{
    uint64_t unexplained = 0;
    for (unsigned orders = 0; orders < 1U << ORDER_COUNT; orders++)
        unexplained += tally.by_orders[orders].count;

    for (size_t count = 0;; count++) {
        swap_finding best = {0};
        for (unsigned order = UUIDKIT_ORDER_GUID; order < ORDER_COUNT; order++) {
            swap_finding finding = explained_by(&tally, order);
            if (finding.count > best.count)
                best = finding;
        }
        if (!beyond_chance(best.count, unexplained))
            return count;
        findings[count] = best;
        unexplained -= best.count;
        for (unsigned orders = 0; orders < 1U << ORDER_COUNT; orders++)
            if (orders & 1U << best.order)
                tally.by_orders[orders].count = 0;
    }
}

// What ids mean, changing their kind, and masks.
#include "harness.hpp"
#include "uuidkit.h"

namespace
{

alignas(64) uuidkit_id v1[batch], v4[batch], v7[batch], made[batch];
uuidkit_instant times[batch];
uuidkit_status statuses[batch];

void add_convert_row(const std::string &name, const uuidkit_layout *layout, const uuidkit_id *ids)
{
    const Job one_call = each([=](size_t i) {
        uuidkit_change_kind(&made[i], layout, &ids[i], UUIDKIT_FORM_CANONICAL, nullptr, &times[0],
                            nullptr);
    });
    add_row("meaning", name + ", batch", {[=] {
                uuidkit_change_kind_many(made, statuses, layout, ids, nullptr, batch, nullptr,
                                         &times[0]);
            }},
            {{"our one call", one_call, 2}});
}

} // namespace

void add_meaning_rows()
{
    for (size_t i = 0; i < batch; i++)
        times[i] = {1591498639 + int64_t(i) * 7919, uint32_t(i) * 100000};
    uuidkit_at_times(v1, &uuidkit_layout_v1, times, batch);
    uuidkit_at_times(v7, &uuidkit_layout_v7, times, batch);
    uuidkit_v4_many(v4, batch);

    add_convert_row("v1 to v7", &uuidkit_layout_v7, v1);
    add_convert_row("v1 to SeqUUID", &uuidkit_layout_seq, v1);
    add_convert_row("v4 to v7", &uuidkit_layout_v7, v4);
    add_row("meaning", "mask", each([](size_t i) { uuidkit_mask(&made[i], &v7[i], &v4[0]); }));
    add_row("meaning", "mask, batch",
            {[] { uuidkit_mask_many(made, statuses, v7, batch, &v4[0]); }});
    add_row("meaning", "inspect", each([](size_t i) {
                uuidkit_facts facts[2];
                facts[0].size = sizeof facts[0];
                benchmark::DoNotOptimize(uuidkit_inspect(facts, 2, &v7[i], UUIDKIT_FORM_CANONICAL,
                                                         nullptr, &times[batch - 1]));
            }));
    add_row("meaning", "time, batch", {[] {
                static uuidkit_instant read[batch];
                uuidkit_time_many(read, statuses, v7, nullptr, batch, nullptr);
            }});
}

/* Programs read this, so members are only ever added. */
#include <stdlib.h>

#include "commands/stats/report.h"
#include "ids/zone.h"
#include "io/json.h"

static void put_time(json *out, const char *key, uuidkit_instant time, int decimals)
{
    char text[UUIDKIT_TIME_SIZE];
    json_plain(out, key, text, time_write(text, time, decimals));
}

static void put_total(json *out, const char *key, const id_counts *counts)
{
    json_unsigned(out, key, counts->total);
}

static void put_share(json *out, const char *key, const id_counts *counts)
{
    if (counts->distinct > 1)
        json_real(out, key, share_in_order(counts, 10000));
    else
        json_null(out, key);
}

static void put_rows(json *out, const char *key, const audit *found,
                     void (*put)(json *out, const char *key, const id_counts *counts))
{
    json_object(out, key);
    for (size_t row = 0; row < ROW_COUNT; row++)
        if (found->rows[row].total > 0)
            put(out, row_name(row), &found->rows[row]);
    json_end_object(out);
}

static void put_times(json *out, const audit *found)
{
    if (found->timed == 0) {
        json_null(out, "time");
        return;
    }
    const histogram *times = &found->times;
    json_object(out, "time");
    json_unsigned(out, "count", found->timed);
    put_time(out, "earliest", found->earliest.time, found->earliest.decimals);
    put_time(out, "latest", found->latest.time, found->latest.decimals);
    json_word(out, "period", histogram_period(times));
    json_array(out, "histogram");
    for (size_t i = 0; i < times->count; i++) {
        json_object(out, NULL);
        put_time(out, "start", histogram_start(times, i), 0);
        json_unsigned(out, "count", times->rows[i].count);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void put_addresses(json *out, const audit *found, const struct id_entry *addresses)
{
    enum { NODE_DIGITS = 2 * NODE_SIZE };
    json_object(out, "mac");
    json_unsigned(out, "count", found->exposing);
    json_bool(out, "complete", !found->addresses_cut);
    json_array(out, "addresses");
    for (size_t i = 0; i < id_set_size(found->addresses); i++) {
        char text[37];
        uuidkit_format(text, &addresses[i].id);
        json_object(out, NULL);
        json_plain(out, "node", text + 36 - NODE_DIGITS, NODE_DIGITS);
        json_unsigned(out, "count", addresses[i].value);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void put_swaps(json *out, const audit *found)
{
    swap_finding findings[ORDER_COUNT];
    size_t count = swapped_findings(findings, found->swaps);
    json_array(out, "byte_swapped");
    for (size_t i = 0; i < count; i++) {
        json_object(out, NULL);
        json_word(out, "order", uuidkit_byte_order_name(findings[i].order));
        json_unsigned(out, "count", findings[i].count);
        json_id(out, "example", &findings[i].example);
        json_id(out, "restored", &findings[i].restored);
        json_end_object(out);
    }
    json_end_array(out);
}

static void put_left_out(json *out, const audit *found)
{
    json_object(out, "left_out");
    for (uuidkit_form form = 0; form < SCANNED_FORMS; form++)
        if (found->left_out[form] > 0)
            json_unsigned(out, uuidkit_form_name(form), found->left_out[form]);
    json_end_object(out);
}

static void put_duplicates(json *out, const audit *found)
{
    json_array(out, "duplicates");
    for (size_t i = 0, left = found->repeated; left > 0; i++) {
        const struct id_entry *entry = id_set_entry(found->ids, i);
        if (entry->value == 1)
            continue;
        json_object(out, NULL);
        json_id(out, "uuid", &entry->id);
        json_unsigned(out, "count", entry->value);
        json_end_object(out);
        left--;
    }
    json_end_array(out);
}

void print_json_report(const audit *found, bool with_duplicates)
{
    struct id_entry *addresses = sorted_addresses(found);
    json out = json_start();
    json_object(&out, NULL);
    json_unsigned(&out, "total", found->all.total);
    json_unsigned(&out, "distinct", found->all.distinct);
    json_unsigned(&out, "repeated", found->repeated);
    put_rows(&out, "kinds", found, put_total);
    put_share(&out, "in_order", &found->all);
    put_rows(&out, "kinds_in_order", found, put_share);
    put_times(&out, found);
    put_addresses(&out, found, addresses);
    put_swaps(&out, found);
    put_left_out(&out, found);
    if (with_duplicates)
        put_duplicates(&out, found);
    json_end_object(&out);
    json_finish(&out);
    free(addresses);
}

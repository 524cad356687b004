// Reading and writing ids.
#include <cstring>
#include <memory>

#include <boost/uuid/uuid_io.hpp>
#include <folly/codec/Uuid.h>
#include <uuid/uuid.h>

#include "harness.hpp"
#include "uuidkit.h"

using benchmark::DoNotOptimize;

namespace
{

constexpr size_t line = 37;
alignas(64) uuidkit_id ids[batch], timed[batch], sequuids[batch], parsed[batch];
alignas(64) boost::uuids::uuid boost_ids[batch];
alignas(64) char lines[batch * line], written[batch * UUIDKIT_TEXT_SIZE];

// "Called" peers are out of line, as they would be in any other file of a program.
#ifdef __clang__
#define CALLED [[gnu::noinline]]
#else
#define CALLED [[gnu::noipa]]
#endif

CALLED bool folly_called(uuidkit_id *out, const char *text, size_t length)
{
    return length == 36 && folly::uuid_parse(out->bytes, text) == folly::UuidParseCode::SUCCESS;
}

CALLED void boost_called(char *out, const boost::uuids::uuid *id)
{
    boost::uuids::to_chars(*id, out, out + 36);
    out[36] = '\0';
}

void add_standard_rows()
{
    const Peer libuuid_parse = {"libuuid", each([](size_t i) {
                                    DoNotOptimize(uuid_parse(lines + line * i, parsed[i].bytes));
                                })};
    const Peer libuuid_format = {
        "libuuid", each([](size_t i) { uuid_unparse(ids[i].bytes, written + line * i); })};
    const Job folly_inlined = {[] {
        for (size_t i = 0; i < batch; i++)
            if (folly::uuid_parse(parsed[i].bytes, lines + line * i) !=
                folly::UuidParseCode::SUCCESS)
                break;
        DoNotOptimize(&parsed[0]);
    }};
    const Job boost_inlined = {[] {
        for (size_t i = 0; i < batch; i++) {
            char *out = written + line * i;
            boost::uuids::to_chars(boost_ids[i], out, out + 36);
            out[36] = '\n';
        }
        DoNotOptimize(&written[0]);
    }};

    add_row("text", "parse",
            each([](size_t i) { DoNotOptimize(uuidkit_parse(&parsed[i], lines + line * i, 36)); }),
            {{"Folly, called",
              each([](size_t i) { DoNotOptimize(folly_called(&parsed[i], lines + line * i, 36)); }),
              0.95},
             libuuid_parse});
    add_row("text", "parse, batch", {[] { uuidkit_parse_many(parsed, lines, line, batch); }},
            {{"Folly, inlined", folly_inlined, by_tier(1.3, 2)}, libuuid_parse});
    add_row("text", "format", each([](size_t i) { uuidkit_format(written + line * i, &ids[i]); }),
            {{"Boost, called",
              each([](size_t i) { boost_called(written + line * i, &boost_ids[i]); }), 0.9},
             libuuid_format});
    add_row("text", "format, batch", {[] { uuidkit_format_many(written, ids, batch, '\n'); }},
            {{"Boost, inlined", boost_inlined, by_tier(1.2, 2)},
             libuuid_format,
             {"a copy", {[] { std::memcpy(written, lines, sizeof lines); }}}});
    for (size_t size : {1U, 7U}) {
        std::string label = ", batch of " + std::to_string(size);
        Job parse = each(
            [size](size_t i) { uuidkit_parse_many(parsed, lines + line * size * i, line, size); },
            batch / size);
        Job format =
            each([size](size_t i) { uuidkit_format_many(written, ids + size * i, size, '\n'); },
                 batch / size);
        parse.ids = format.ids = batch / size * size;
        add_row("text", "parse" + label, parse);
        add_row("text", "format" + label, format);
    }
}

// These outgrow the caches.
void add_large_rows()
{
    static std::vector<uuidkit_id> many(million);
    static std::vector<char> text(million * line), copy(million * line);
    uuidkit_v4_many(many.data(), million);
    uuidkit_format_many(text.data(), many.data(), million, '\n');
    const Peer floor = {"a copy", {[] { copy = text; }, million}};
    add_row("text", "parse, batch of 1000000",
            {[] { uuidkit_parse_many(many.data(), text.data(), line, million); }, million},
            {floor});
    add_row("text", "format, batch of 1000000",
            {[] { uuidkit_format_many(copy.data(), many.data(), million, '\n'); }, million},
            {floor});
    add_row("text", "scan 1000000",
            {[] {
                 uuidkit_scanner scanner = {text.data(), text.size(), 0, UUIDKIT_SCAN_SEQ, false};
                 uuidkit_match matches[batch];
                 while (uuidkit_scan(matches, batch, &scanner) > 0)
                     DoNotOptimize(&matches[0]);
             },
             million},
            {floor});
}

void add_spelling_rows(const std::string &name, const uuidkit_spelling spelling)
{
    auto texts = std::make_shared<std::vector<std::string>>();
    for (const uuidkit_id &id : ids)
        texts->emplace_back(written, uuidkit_encode(written, &spelling, &id));
    add_row("spellings", "write " + name,
            each([=](size_t i) { uuidkit_encode(written, &spelling, &ids[i]); }));
    add_row("spellings", "write " + name + ", batch",
            {[=] { uuidkit_encode_many(written, &spelling, ids, batch, '\n'); }});
    add_row("spellings", "read " + name, each([=](size_t i) {
                const std::string &text = (*texts)[i];
                uuidkit_decode(&parsed[i], spelling.form, text.data(), text.size(), nullptr);
            }));
}

void add_field_rows()
{
    static uuidkit_instant times[batch];
    static char time_texts[batch][UUIDKIT_TIME_SIZE];
    for (size_t i = 0; i < batch; i++) {
        times[i] = {1791498639 + int64_t(i) * 7919, uint32_t(i) * 100000};
        uuidkit_at(&timed[i], &uuidkit_layout_v1, times[i]);
        uuidkit_at(&sequuids[i], &uuidkit_layout_seq, times[i]);
        uuidkit_format_time(time_texts[i], times[i], 0, 3);
    }
    add_row("fields", "time", each([](size_t i) { uuidkit_time(&times[i], &timed[i]); }),
            {{"libuuid", each([](size_t i) {
                  timeval time;
                  DoNotOptimize(uuid_time(timed[i].bytes, &time));
              })}});
    add_row("fields", "SeqUUID time",
            each([](size_t i) { uuidkit_seq_time(&times[i], &uuidkit_layout_seq, &sequuids[i]); }));
    add_row("fields", "version", each([](size_t i) { uuidkit_version(&ids[i]); }),
            {{"libuuid", each([](size_t i) { DoNotOptimize(uuid_type(ids[i].bytes)); })}});
    add_row("fields", "compare", each([](size_t i) { uuidkit_compare(&ids[i], &ids[i ^ 1]); }),
            {{"libuuid", each([](size_t i) {
                  DoNotOptimize(uuid_compare(ids[i].bytes, ids[i ^ 1].bytes));
              })}});
    add_row("fields", "hash", each([](size_t i) { uuidkit_hash(&ids[i], 1); }));
    add_row("fields", "v1 to v6", each([](size_t i) { uuidkit_v1_to_v6(&parsed[i], &timed[i]); }));
    add_row("fields", "write a time",
            each([](size_t i) { uuidkit_format_time(written, times[i], 0, 3); }));
    add_row("fields", "read a time", each([](size_t i) {
                uuidkit_parse_time(&times[i], nullptr, time_texts[i], 24, nullptr);
            }));
    for (uuidkit_byte_order order : {UUIDKIT_ORDER_GUID, UUIDKIT_ORDER_MYSQL, UUIDKIT_ORDER_JAVA})
        add_row("fields", uuidkit_byte_order_name(order) + std::string(" byte order, batch"),
                {[order] { uuidkit_reorder(parsed, order, ids, UUIDKIT_ORDER_RFC, batch); }});
}

} // namespace

void add_text_rows()
{
    uuidkit_v4_many(ids, batch);
    std::memcpy(static_cast<void *>(boost_ids), ids, sizeof ids);
    uuidkit_format_many(lines, ids, batch, '\0');

    add_standard_rows();
    add_large_rows();
    for (int value = UUIDKIT_FORM_CANONICAL; value <= UUIDKIT_FORM_SHORTUUID; value++) {
        auto form = uuidkit_form(value);
        add_spelling_rows(uuidkit_form_name(form),
                          {form, false, form == UUIDKIT_FORM_TYPEID ? "user" : nullptr});
    }
    add_spelling_rows("upper case", {UUIDKIT_FORM_CANONICAL, true, nullptr});
    add_row("spellings", "read any", each([](size_t i) {
                uuidkit_decode_any(&parsed[i], nullptr, lines + line * i, 36, nullptr);
            }));
    std::vector<uuidkit_name> texts(batch);
    for (size_t i = 0; i < batch; i++)
        texts[i] = {lines + line * i, 36};
    add_row("spellings", "read any, batch", {[texts] {
                uuidkit_decode_many(parsed, nullptr, nullptr, nullptr, texts.data(), batch);
            }});
    add_field_rows();
}

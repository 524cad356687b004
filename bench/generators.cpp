// Making ids.
#include <cstdio>
#include <ctime>
#include <memory>
#include <mutex>

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/time_generator_v7.hpp>
#include <dlfcn.h>
#include <uuid/uuid.h>

#include "harness.hpp"
#include "uuidkit.h"

namespace
{

alignas(64) uuidkit_id ids[million];
constexpr uuidkit_instant some_time = {1791498639, 0};

// Each kind of job stores its ids on its own stack, so that threads share nothing.
template <typename Id = uuidkit_id, typename Make>
Job one_at_a_time(Make make, size_t count = batch)
{
    return {[make, count] {
                Id made[batch];
                for (size_t i = 0, end = count; i < end; i++) {
                    make(&made[i]);
                    benchmark::DoNotOptimize(&made[i]);
                }
            },
            count};
}

template <typename Make> Job in_batches(size_t size, Make make)
{
    size_t calls = (batch + size - 1) / size;
    Job job = each([=](size_t call) { make(ids + call * size, size); }, calls);
    job.ids = calls * size;
    return job;
}

template <typename Generator> Job boost_job()
{
    auto generator = std::make_shared<Generator>();
    return one_at_a_time<boost::uuids::uuid>(
        [generator](boost::uuids::uuid *out) { *out = (*generator)(); });
}

Job libuuid_job(void (*generate)(uuid_t), size_t count = 64)
{
    return one_at_a_time([generate](uuidkit_id *out) { generate(out->bytes); }, count);
}

Job on_two_threads(Job job)
{
    job.threads = 2;
    return job;
}

Job after_rest(std::chrono::microseconds rest, Job job)
{
    job.rest = rest;
    return job;
}

double v7_target()
{
#ifdef __x86_64__
    if (__builtin_cpu_is("intel"))
        return 1.9;
#endif
    return 2.5;
}

void add_live_rows()
{
    const Job boost_v4 = boost_job<boost::uuids::random_generator>();
    const Job boost_v7 = boost_job<boost::uuids::time_generator_v7>();
    const Job v4 = one_at_a_time([](uuidkit_id *out) { uuidkit_v4(out); });
    const Job v7 = one_at_a_time([](uuidkit_id *out) { uuidkit_v7(out); });
    const Job v7_batch = in_batches(batch, uuidkit_v7_many);
    const Peer libuuid_v4 = {"libuuid", libuuid_job(uuid_generate_random)};
    const Peer libuuid_v7 = {"libuuid", libuuid_job(uuid_generate_time_v7)};
    auto reading = [](clockid_t clock) {
        return one_at_a_time<timespec>([clock](timespec *out) { clock_gettime(clock, out); });
    };

    add_row(
        "make", "v4", v4,
        {{"Boost", boost_v4, 2.4}, libuuid_v4, {"coarse clock", reading(CLOCK_REALTIME_COARSE)}});
    add_row("make", "v4, batch", in_batches(batch, uuidkit_v4_many),
            {{"Boost", boost_v4, by_tier(15, 20)}, libuuid_v4});
    add_row("make", "v7", v7,
            {{"Boost", boost_v7, v7_target()}, libuuid_v7, {"clock", reading(CLOCK_REALTIME)}});
    add_row("make", "v7, batch", v7_batch, {{"Boost", boost_v7, by_tier(30, 40)}, libuuid_v7});
    add_row("make", "v1", one_at_a_time([](uuidkit_id *out) { uuidkit_v1(out); }),
            {{"our v7", v7, 0.8}, {"libuuid", libuuid_job(uuid_generate_time)}});
    add_row("make", "v6", one_at_a_time([](uuidkit_id *out) { uuidkit_v6(out); }),
            {{"our v7", v7, 0.8}, {"libuuid", libuuid_job(uuid_generate_time_v6)}});
    add_row("make", "SeqUUID", one_at_a_time([](uuidkit_id *out) { uuidkit_seq(out); }),
            {{"our v7", v7, 0.8}});
    add_row("make", "v1, batch", in_batches(batch, uuidkit_v1_many), {{"our v7", v7_batch, 0.7}});
    add_row("make", "v6, batch", in_batches(batch, uuidkit_v6_many), {{"our v7", v7_batch, 0.7}});
    add_row("make", "SeqUUID, batch", in_batches(batch, uuidkit_seq_many),
            {{"our v7", v7_batch, 0.7}});
    for (uuidkit_precision precision : {UUIDKIT_PRECISION_MINUTE, UUIDKIT_PRECISION_MILLISECOND}) {
        const uuidkit_layout layout = {UUIDKIT_KIND_SEQ, precision, 480};
        add_row("make", std::string("SeqUUID to the ") + uuidkit_precision_name(precision),
                one_at_a_time([layout](uuidkit_id *out) { uuidkit_new(out, &layout); }),
                {{"our v7", v7, 0.8}});
    }
    for (size_t size : {size_t{1}, size_t{7}, million}) {
        add_row("make", "v4, batch of " + std::to_string(size), in_batches(size, uuidkit_v4_many));
        add_row("make", "v7, batch of " + std::to_string(size), in_batches(size, uuidkit_v7_many));
    }

    const Job locked_boost_v7 = one_at_a_time<boost::uuids::uuid>([](boost::uuids::uuid *out) {
        static std::mutex mutex;
        static boost::uuids::time_generator_v7 generator;
        std::lock_guard<std::mutex> lock(mutex);
        *out = generator();
    });
    add_row("threads", "v4, two threads", on_two_threads(v4), {{"one thread", v4, 1.9}});
    add_row("threads", "v7, two threads", on_two_threads(v7),
            {{"Boost in a mutex", on_two_threads(locked_boost_v7), 2}});
}

// Work that is saved for a busy caller must not fall on one who seldom calls.
void add_seldom_rows(const std::string &kind, uuidkit_status (*make)(uuidkit_id *),
                     void (*libuuid)(uuid_t))
{
    using namespace std::chrono_literals;
    void *first_release = dlopen(FIRST_RELEASE, RTLD_NOW | RTLD_DEEPBIND);
    if (!first_release)
        std::fprintf(stderr, "skipped: %s beside 0.1.0, which is not in git's history\n",
                     kind.c_str());
    for (auto [label, rest] : {std::pair{"10 us", 10us}, {"10 ms", 10000us}}) {
        std::vector<Peer> peers = {{"libuuid", after_rest(rest, libuuid_job(libuuid, 1)), 1}};
        if (first_release) {
            auto made_then =
                reinterpret_cast<decltype(make)>(dlsym(first_release, ("uuidkit_" + kind).c_str()));
            peers.push_back({"our 0.1.0", after_rest(rest, one_at_a_time(made_then, 1)), 0.75});
        }
        add_row("make", kind + ", one every " + label, after_rest(rest, one_at_a_time(make, 1)),
                peers);
    }
}

void add_own_generator_rows()
{
    for (uuidkit_kind kind : {UUIDKIT_KIND_V4, UUIDKIT_KIND_V7}) {
        uuidkit_generator_options options = {};
        options.layout.kind = kind;
        uuidkit_generator *made = nullptr;
        if (uuidkit_generator_new(&made, &options) != UUIDKIT_OK)
            throw std::bad_alloc();
        std::shared_ptr<uuidkit_generator> generator(made, uuidkit_generator_free);
        add_row("make", uuidkit_kind_name(kind) + std::string(", own generator"),
                one_at_a_time(
                    [generator](uuidkit_id *out) { uuidkit_generate(out, generator.get()); }));
    }
}

void add_given_time_rows(const std::string &kind, const uuidkit_layout *layout)
{
    auto varied = [](size_t i) {
        return uuidkit_instant{some_time.seconds + int64_t(i) * 7919, 0};
    };
    add_row("make", kind + " for a given time",
            each([=](size_t i) { uuidkit_at(&ids[i], layout, varied(i)); }));
    add_row("make", kind + " for a given time, batch",
            in_batches(batch, [=](uuidkit_id *out, size_t count) {
                uuidkit_at_many(out, layout, some_time, count);
            }));
    std::vector<uuidkit_instant> times(batch);
    for (size_t i = 0; i < batch; i++)
        times[i] = varied(i);
    add_row("make", kind + " for given times, batch",
            {[=] { uuidkit_at_times(ids, layout, times.data(), batch); }});
    add_row("make", kind + " floor",
            each([=](size_t i) { uuidkit_floor(&ids[i], layout, varied(i)); }));
    add_row("make", kind + " ceiling",
            each([=](size_t i) { uuidkit_ceiling(&ids[i], layout, varied(i)); }));
}

} // namespace

void add_generator_rows()
{
    add_live_rows();
    add_seldom_rows("v4", uuidkit_v4, uuid_generate_random);
    add_seldom_rows("v7", uuidkit_v7, uuid_generate_time_v7);
    add_own_generator_rows();
    add_given_time_rows("v7", &uuidkit_layout_v7);
    add_given_time_rows("SeqUUID", &uuidkit_layout_seq);
}

// Usage: uuidkit_bench [FILTER]
// Prints a line for each peer of each row whose "section/operation" matches the regular expression:
// section, operation, our time, unit, peer, its time, target ratio.
#include "harness.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <regex>
#include <thread>

#include <sched.h>

#include "uuidkit.h"

namespace
{

struct Row {
    std::string section, operation;
    Job ours;
    std::vector<Peer> peers;
};

std::regex filter;
std::vector<Row> rows;
std::map<std::string, std::vector<double>> samples;

// Left alone, the scheduler can keep two short-lived threads on one core.
void move_to_core(int index)
{
    static const cpu_set_t allowed = [] {
        cpu_set_t cores;
        sched_getaffinity(0, sizeof cores, &cores);
        return cores;
    }();
    cpu_set_t chosen = {};
    for (int core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, &allowed) && index-- == 0)
            CPU_SET(core, &chosen);
    sched_setaffinity(0, sizeof chosen, &chosen);
}

constexpr std::chrono::milliseconds shortest_sleep{1};

// Leaves out the time that the clock itself takes.
double timed_after_rest(const Job &job)
{
    using Clock = std::chrono::steady_clock;
    const auto rested = Clock::now() + job.rest;
    if (job.rest >= shortest_sleep)
        std::this_thread::sleep_until(rested);
    while (Clock::now() < rested)
        continue;
    const auto before = Clock::now(), start = Clock::now();
    job.run();
    return std::chrono::duration<double>((Clock::now() - start) - (start - before)).count();
}

void register_job(const std::string &name, const Job &job)
{
    auto *timing = benchmark::RegisterBenchmark(name.c_str(), [job](benchmark::State &state) {
        move_to_core(state.thread_index());
        job.run(); // so that the first rest is like the others
        for ([[maybe_unused]] auto iteration : state) {
            if (job.rest.count() > 0)
                state.SetIterationTime(timed_after_rest(job));
            else
                job.run();
        }
        state.counters["ids"] = {double(job.ids), benchmark::Counter::kAvgThreads};
    });
    timing->Repetitions(7)->Threads(job.threads);
    if (job.rest.count() > 0)
        timing->UseManualTime()->Iterations(job.rest >= shortest_sleep ? 8 : 2000);
    else
        timing->UseRealTime()->MinTime(job.threads > 1 ? 0.05 : 0.004);
}

struct Collector : benchmark::BenchmarkReporter {
    bool ReportContext(const Context &) override
    {
        return true;
    }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        for (const Run &run : runs)
            if (run.run_type == Run::RT_Iteration)
                samples[run.run_name.function_name].push_back(run.GetAdjustedRealTime() /
                                                              run.counters.at("ids"));
    }
};

double median(std::vector<double> &times)
{
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

void print(const Row &row)
{
    std::string name = row.section + "/" + row.operation;
    auto start_line = [&] {
        std::printf("%s\t%s\t%.2f\tns\t", row.section.c_str(), row.operation.c_str(),
                    median(samples[name]));
    };
    for (const Peer &peer : row.peers) {
        start_line();
        std::printf("%s\t%.2f\t", peer.name.c_str(), median(samples.at(name + "/" + peer.name)));
        if (peer.target > 0)
            std::printf("%g", peer.target);
        std::puts("");
    }
    if (row.peers.empty()) {
        start_line();
        std::puts("\t\t");
    }
}

void time_and_print(const std::vector<Row> &chosen)
{
    if (chosen.empty())
        return;
    for (const Row &row : chosen) {
        std::string name = row.section + "/" + row.operation;
        register_job(name, row.ours);
        for (const Peer &peer : row.peers)
            register_job(name + "/" + peer.name, peer.job);
    }
    Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::ClearRegisteredBenchmarks();
    for (const Row &row : chosen)
        print(row);
}

} // namespace

double by_tier(double usual, double with_avx512)
{
    return uuidkit_kernel() == std::string("avx512") ? with_avx512 : usual;
}

void add_row(const std::string &section, const std::string &operation, const Job &ours,
             const std::vector<Peer> &peers)
{
    if (std::regex_search(section + "/" + operation, filter))
        rows.push_back({section, operation, ours, peers});
}

int main(int argc, char **argv)
try {
    filter = argc > 1 ? argv[1] : "";
    // Repetitions run in a shuffled order, so that a noisy moment falls on every side alike.
    char interleave[] = "--benchmark_enable_random_interleaving=true";
    char *options[] = {argv[0], interleave, nullptr};
    int option_count = 2;
    benchmark::Initialize(&option_count, options);

    add_generator_rows();
    add_name_rows();
    add_text_rows();
    add_meaning_rows();
    // libc takes short cuts in a process that has never had a second thread.
    std::thread([] {}).join();
    time_and_print(rows);
} catch (const std::exception &error) {
    std::fprintf(stderr, "uuidkit_bench: %s\n", error.what());
    return 2;
}

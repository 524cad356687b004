// Rows of "ours beside its peers", timed by Google Benchmark.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

constexpr size_t batch = 1024, million = 1000000;

struct Job {
    std::function<void()> run;
    size_t ids = batch; // that one run handles
    int threads = 1;
    std::chrono::microseconds rest{0}; // before each run, off the clock
};

struct Peer {
    std::string name;
    Job job;
    double target = 0; // the peer's time over ours; 0 for none
};

// Returns the target for the tier in use.
double by_tier(double usual, double with_avx512);

void add_row(const std::string &section, const std::string &operation, const Job &ours,
             const std::vector<Peer> &peers = {});

// Calls step(i) for each i of a batch. The barrier makes each call's stores happen, and keeps the
// compiler from merging calls that a program would make one at a time.
template <typename Step> Job each(Step step, size_t count = batch)
{
    return {[step, count]() mutable {
                for (size_t i = 0, end = count; i < end; i++) {
                    step(i);
                    benchmark::ClobberMemory();
                }
            },
            count};
}

void add_generator_rows();
void add_meaning_rows();
void add_name_rows();
void add_text_rows();

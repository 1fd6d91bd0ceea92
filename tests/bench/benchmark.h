#pragma once

#include <QStringList>

#include <functional>

namespace tokenspot::bench {

/// Prints its figures. Returns false where a result is wrong or a target is missed.
using Benchmark = bool (*)(const QStringList& arguments);

/// Makes it known as `tokenspot-bench NAME`.
bool registerBenchmark(const char* name, Benchmark run);

struct Timing {
    double wallSeconds = 0;
    double cpuSeconds = 0;
};

/// The run with the median wall time.
Timing medianOf(int runs, const std::function<void()>& work);

} // namespace tokenspot::bench

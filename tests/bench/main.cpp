#include "tests/bench/benchmark.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>
#include <ctime>
#include <map>

namespace tokenspot::bench {
namespace {

std::map<QString, Benchmark>& benchmarks()
{
    static std::map<QString, Benchmark> all;
    return all;
}

} // namespace

bool registerBenchmark(const char* name, Benchmark run)
{
    return benchmarks().emplace(name, run).second;
}

Timing medianOf(int runs, const std::function<void()>& work)
{
    std::vector<Timing> timings;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t cpuStart = std::clock();
        QElapsedTimer wall;
        wall.start();
        work();
        timings.push_back({static_cast<double>(wall.nsecsElapsed()) / 1e9,
                           static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC});
    }
    std::ranges::sort(timings, {}, &Timing::wallSeconds);
    return timings[timings.size() / 2];
}

} // namespace tokenspot::bench

int main(int argc, char* argv[])
{
    tokenspot::test::useScratchHome();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto& benchmarks = tokenspot::bench::benchmarks();
    if (const auto found = benchmarks.find(arguments.value(1)); found != benchmarks.end())
        return found->second(arguments.mid(2)) ? 0 : 1;

    QTextStream error(stderr);
    error << "Usage: tokenspot-bench NAME [ARGUMENT...]\n";
    for (const auto& entry : benchmarks)
        error << "  " << entry.first << '\n';
    return 2;
}

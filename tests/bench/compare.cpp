#include "model/compare/difference_tree.h"
#include "tests/bench/benchmark.h"
#include "tests/support/random_run.h"

#include <QTextStream>

namespace tokenspot::bench {
namespace {

constexpr int comparedRequests = 5000;
constexpr double compareTargetSeconds = 1;

bool benchmarkCompare(const QStringList& /*arguments*/)
{
    const test::RandomRun first{.seed = 1, .requests = comparedRequests, .compactEvery = 200};
    const test::RandomRun second{.seed = 2,
                                 .requests = comparedRequests,
                                 .model = "claude-opus-4-6",
                                 .home = "C:\\Users\\bo",
                                 .compactEvery = 250};
    const Both<SessionPtr> sessions{first.session(), second.session()};
    const PriceBook prices = PriceBook::builtIn();

    bool addsUp = false;
    std::size_t tiles = 0;
    const Timing timing = medianOf(5, [&] {
        const Both<LedgerPtr> ledgers{buildLedger(sessions.a, prices), buildLedger(sessions.b, prices)};
        const Comparison comparison = compareRuns(ledgers, prices);
        const DifferenceTree tree = differenceTree(comparison);
        tiles = sideBreakdown(comparison, Side::A).statuses.size() + sideBreakdown(comparison, Side::B).statuses.size();
        addsUp = tree.nodes[DifferenceTree::root].split.sum() == ledgers.b->totals.cost - ledgers.a->totals.cost;
    });
    QTextStream(stdout) << "2 sessions of " << comparedRequests << " requests, " << tiles
                        << " tiles: " << timing.wallSeconds << " s (" << timing.cpuSeconds
                        << " s of CPU); the target is " << compareTargetSeconds << " s\n";
    return addsUp && timing.wallSeconds < compareTargetSeconds;
}

[[maybe_unused]] const bool registeredCompare = registerBenchmark("compare", benchmarkCompare);

} // namespace
} // namespace tokenspot::bench

#include "views/compare/compared_runs.h"

#include "views/common/theme.h"

namespace tokenspot {

ComparedRunsPtr prepareComparedRuns(Comparison comparison, const PriceBook& prices)
{
    auto runs = std::make_shared<ComparedRuns>();
    runs->tree = differenceTree(comparison);
    for (const Side side : bothSides) {
        const Ledger& ledger = *comparison.ledgers[side];
        const ThreadId first = ledger.session->requests.empty() ? mainThread : ledger.session->requests.front().thread;
        runs->timelines[side] = std::make_shared<const Timeline>(threadTimeline(ledger, first, prices));
        runs->breakdowns[side] = sideBreakdown(comparison, side);
    }
    runs->comparison = std::move(comparison);
    return runs;
}

QColor differenceColor(DifferenceStatus status)
{
    switch (status) {
    case DifferenceStatus::OnlyA: return sideColor(Side::A);
    case DifferenceStatus::OnlyB: return sideColor(Side::B);
    case DifferenceStatus::Changed: return theme().color(Category::Rules);
    case DifferenceStatus::Same: break;
    }
    return theme().color(Category::System);
}

QColor sideColor(Side side)
{
    return side == Side::A ? theme().accent : theme().color(Category::Skills);
}

} // namespace tokenspot

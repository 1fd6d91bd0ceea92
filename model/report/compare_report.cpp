#include "model/report/compare_report.h"

namespace tokenspot {

CompareReport compareSides(const Both<Runs>& sides, const PriceBook& prices)
{
    if (sides.a.size() == 1 && sides.b.size() == 1)
        return {std::nullopt, compareRuns({sides.a.front(), sides.b.front()}, prices)};
    GroupComparison groups = compareGroups(sides, prices);
    Comparison typical = compareRuns(groups.typical, prices);
    return {std::move(groups), std::move(typical)};
}

} // namespace tokenspot

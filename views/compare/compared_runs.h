#pragma once

#include "model/compare/difference_tree.h"
#include "model/ledger/timeline.h"

#include <QColor>

namespace tokenspot {

/// All that the page shows of two runs, worked out off the window's thread.
struct ComparedRuns {
    Comparison comparison;
    DifferenceTree tree;
    Both<SideBreakdown> breakdowns;
    Both<TimelinePtr> timelines;
};

using ComparedRunsPtr = std::shared_ptr<const ComparedRuns>;

ComparedRunsPtr prepareComparedRuns(Comparison comparison, const PriceBook& prices);

QColor differenceColor(DifferenceStatus status);
QColor sideColor(Side side);

} // namespace tokenspot

#pragma once

#include "model/compare/comparison.h"

namespace tokenspot {

struct DifferenceNode;
using DifferenceNodeId = Index<DifferenceNode>;

/// A row of the tree of differences. A group's figures are the sums over its leaves.
struct DifferenceNode {
    QString label;
    QString key; ///< Of a group: its label without a count, which stays the same as the runs grow.
    DifferenceStatus status = DifferenceStatus::Same; ///< Changed for a group of mixed leaves.
    int difference = -1;                              ///< Of a leaf: into Comparison::differences.
    int leaves = 0;
    Both<Tokens> tokens;
    CostSplit split;
    DifferenceNodeId parent;
    int row = 0;                            ///< Among its parent's children.
    std::vector<DifferenceNodeId> children; ///< The largest difference first, identical text last.
};

/// Differences nested by category, source and folder. Identical payloads are folded into one group for each source.
struct DifferenceTree {
    IndexedVector<DifferenceNode> nodes;
    std::vector<DifferenceNodeId> leaves; ///< For each of Comparison::differences.
    std::int64_t largest = 0;             ///< The largest absolute difference of any row.

    static constexpr DifferenceNodeId root{0};
};

DifferenceTree differenceTree(const Comparison& comparison);

/// The same group in the tree of a later comparison of the same runs. None where it is gone.
DifferenceNodeId sameGroupIn(const DifferenceTree& later, const DifferenceTree& earlier, DifferenceNodeId group);

/// The difference to look at first: the changed text that is most likely behind the largest one. -1 for none.
int mostTellingDifference(const Comparison& comparison);

/// One side's payloads for a treemap, grouped first by whether the other side has them.
struct SideBreakdown {
    BreakdownPtr breakdown;
    IndexedVector<DifferenceStatus, NodeId> statuses;
    IndexedVector<int, NodeId> differences; ///< Into Comparison::differences; -1 for a group.
    double share = 0;                       ///< Of the heavier side's weight: the area that it should take.
};

SideBreakdown sideBreakdown(const Comparison& comparison, Side side);

} // namespace tokenspot

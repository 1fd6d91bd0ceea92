#include "model/history/ranking.h"

#include "model/base/tr.h"

#include <algorithm>

namespace tokenspot {
namespace {

QStringList groupsAbove(const HistoryRow& leaf, Grouping grouping)
{
    if (grouping == Grouping::Session) {
        const QString& folder = leaf.shares.front().session->workingFolder;
        return {folder.isEmpty() ? Tr::tr("No project") : projectLabel(folder)};
    }
    if (grouping == Grouping::File)
        return {};
    QStringList groups = leaf.key.split('\n');
    groups.removeLast();
    return groups;
}

/// A session's tile has the colour of what it spent most on.
void colourSessions(std::vector<HistoryRow>& rows, const History& history)
{
    QHash<const Session*, Category> dearest;
    for (const LedgerPtr& ledger : history) {
        ByCategory amounts;
        for (const RequestCost& request : ledger->requests)
            amounts += ledger->totals.cost > 0 ? request.costs : request.tokens;
        dearest[ledger->session.get()] =
            std::ranges::max(allCategories, {}, [&](Category each) { return amounts[each]; });
    }
    for (HistoryRow& row : rows)
        row.category = dearest[row.shares.front().session.get()];
}

void growTree(HistoryRanking& ranking)
{
    const bool hasPrices = ranking.whole.cost > 0;
    BreakdownBuilder builder(hasPrices ? Breakdown::Measure::Cost : Breakdown::Measure::Tokens);
    for (int index = 0; index < std::ssize(ranking.leaves); ++index) {
        const HistoryRow& leaf = ranking.leaves[index];
        const Tokens tokens = leaf.totals.usage.total();
        const NodeId node =
            builder.add(groupsAbove(leaf, ranking.grouping),
                        {.label = ranking.grouping == Grouping::File ? projectLabel(leaf.label) : leaf.label,
                         .category = leaf.category,
                         .tokens = tokens,
                         .cost = leaf.totals.cost,
                         .weight = hasPrices ? leaf.totals.cost : tokens});
        ranking.leafOfNode.resize(node.value, -1);
        ranking.leafOfNode.push_back(index);
        if (ranking.grouping == Grouping::Session || ranking.grouping == Grouping::File)
            ranking.nodeOfRow.push_back(node);
    }
    ranking.tree = std::move(builder).finish();
    ranking.leafOfNode.resize(ranking.tree.nodes.size(), -1);
}

void matchRowsWithGroups(HistoryRanking& ranking)
{
    QHash<QString, NodeId> groups;
    for (const NodeId group : ranking.tree.nodes[Breakdown::root].children)
        groups[ranking.tree.nodes[group].label] = group;
    for (const HistoryRow& row : ranking.rows)
        ranking.nodeOfRow.push_back(groups.value(row.label));
}

} // namespace

HistoryRow HistoryRanking::rowOf(NodeId node) const
{
    if (leafOfNode[node] >= 0)
        return leaves[leafOfNode[node]];

    std::vector<int> below;
    for (std::vector<NodeId> open{node}; !open.empty();) {
        const NodeId next = open.back();
        open.pop_back();
        open.insert(open.end(), tree.nodes[next].children.begin(), tree.nodes[next].children.end());
        if (leafOfNode[next] >= 0)
            below.push_back(leafOfNode[next]);
    }

    HistoryRow sum{.label = tree.nodes[node].label, .category = tree.nodes[node].category};
    std::vector<SessionShare> parts;
    for (const int leaf : below) {
        sum.totals += leaves[leaf].totals;
        parts.insert(parts.end(), leaves[leaf].shares.begin(), leaves[leaf].shares.end());
    }
    sum.shares = mergeShares(std::move(parts));
    return sum;
}

int HistoryRanking::rowAround(NodeId node) const
{
    for (; node; node = tree.nodes[node].parent) {
        if (const auto row = std::ranges::find(nodeOfRow, node); row != nodeOfRow.end())
            return static_cast<int>(row - nodeOfRow.begin());
    }
    return -1;
}

HistoryRanking rankHistory(const History& history, Grouping grouping)
{
    HistoryRanking ranking{grouping, groupHistory(history, grouping), totalsOf(history)};
    std::erase_if(ranking.rows, [](const HistoryRow& row) { return row.key == noKey; });
    if (grouping == Grouping::Session)
        colourSessions(ranking.rows, history);

    const bool rowsAreLeaves = grouping == Grouping::Session || grouping == Grouping::File;
    ranking.leaves = rowsAreLeaves ? ranking.rows : itemiseHistory(history, grouping);
    growTree(ranking);
    if (!rowsAreLeaves)
        matchRowsWithGroups(ranking);
    return ranking;
}

} // namespace tokenspot

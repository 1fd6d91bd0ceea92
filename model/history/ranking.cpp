#include "model/history/ranking.h"

#include <algorithm>

namespace tokenspot {
namespace {

QStringList groupsAbove(const HistoryRow& leaf, Grouping grouping)
{
    return grouping == Grouping::File ? QStringList() : leaf.key.section('\n', 0, -2).split('\n');
}

/// The treemap tells groups apart by their labels.
void numberNamesakes(std::vector<HistoryRow>& rows)
{
    QHash<QString, int> uses;
    for (HistoryRow& row : rows) {
        row.label = row.label.simplified();
        if (const int number = ++uses[row.label]; number > 1)
            row.label = QString("%1 (%2)").arg(row.label, QString::number(number));
    }
}

/// The rows of `sessions` may be those of another history with the same sessions.
std::vector<HistoryRow> leavesOfSessions(const std::vector<HistoryRow>& sessions, const History& history)
{
    // The tiles of the others are too small to show more than their categories.
    constexpr int mostItemised = 40;
    QHash<QString, History> byKey;
    for (const LedgerPtr& ledger : history)
        byKey[sessionRowKey(*ledger->session)].push_back(ledger);

    std::vector<HistoryRow> leaves;
    for (int rank = 0; const HistoryRow& session : sessions) {
        const History ofRow = byKey.value(session.key);
        const bool isItemised = rank++ < mostItemised;
        for (HistoryRow& leaf :
             isItemised ? itemiseHistory(ofRow, Grouping::Category) : groupHistory(ofRow, Grouping::Category)) {
            if (leaf.key == noKey)
                continue;
            leaf.key = session.label + '\n' + (isItemised ? leaf.key : leaf.label);
            leaves.push_back(std::move(leaf));
        }
    }
    return leaves;
}

std::vector<HistoryRow> rowsWithKeys(const History& history, Grouping grouping)
{
    std::vector<HistoryRow> rows = groupHistory(history, grouping);
    std::erase_if(rows, [](const HistoryRow& row) { return row.key == noKey; });
    return rows;
}

std::vector<HistoryRow> leavesOf(const History& history, const HistoryRanking& ranking)
{
    switch (ranking.grouping) {
    case Grouping::Session: return leavesOfSessions(ranking.rows, history);
    case Grouping::File: return rowsWithKeys(history, Grouping::File);
    default: return itemiseHistory(history, ranking.grouping);
    }
}

/// The projected totals of each leaf. What only the scenario has becomes a leaf without recorded cost.
std::vector<Totals> projectLeaves(HistoryRanking& ranking, const History& projected)
{
    QHash<QString, std::size_t> positions;
    for (std::size_t leaf = 0; leaf < ranking.leaves.size(); ++leaf)
        positions[ranking.leaves[leaf].key] = leaf;
    std::vector<Totals> totals(ranking.leaves.size());
    for (const HistoryRow& leaf : leavesOf(projected, ranking)) {
        if (const auto position = positions.constFind(leaf.key); position != positions.cend()) {
            totals[*position] = leaf.totals;
        } else {
            ranking.leaves.push_back({.key = leaf.key, .label = leaf.label, .category = leaf.category});
            totals.push_back(leaf.totals);
        }
    }
    return totals;
}

void growTree(HistoryRanking& ranking, const History& projected)
{
    const std::vector<Totals> projectedLeaves =
        projected.empty() ? std::vector<Totals>() : projectLeaves(ranking, projected);
    const bool hasPrices = (projected.empty() ? ranking.whole : totalsOf(projected)).cost > 0;
    BreakdownBuilder builder(hasPrices ? Breakdown::Measure::Cost : Breakdown::Measure::Tokens);
    for (int index = 0; index < std::ssize(ranking.leaves); ++index) {
        const HistoryRow& leaf = ranking.leaves[index];
        const Totals& totals = projected.empty() ? leaf.totals : projectedLeaves[index];
        const Tokens tokens = totals.usage.total();
        const NodeId node =
            builder.add(groupsAbove(leaf, ranking.grouping),
                        {.label = ranking.grouping == Grouping::File ? projectLabel(leaf.label) : leaf.label,
                         .category = leaf.category,
                         .tokens = tokens,
                         .cost = totals.cost,
                         .weight = hasPrices ? totals.cost : tokens});
        ranking.leafOfNode.resize(node.value, -1);
        ranking.leafOfNode.push_back(index);
        if (ranking.grouping == Grouping::File)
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

HistoryRanking rankHistory(const History& history, Grouping grouping, const History& projected)
{
    HistoryRanking ranking{grouping, rowsWithKeys(history, grouping), totalsOf(history)};
    if (grouping == Grouping::Session)
        numberNamesakes(ranking.rows);
    for (const HistoryRow& row : groupHistory(projected, grouping))
        ranking.projected[row.key] = row.totals;
    ranking.leaves = grouping == Grouping::File ? ranking.rows : leavesOf(history, ranking);
    growTree(ranking, projected);
    if (grouping != Grouping::File)
        matchRowsWithGroups(ranking);
    return ranking;
}

} // namespace tokenspot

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

std::vector<HistoryRow> categoriesOfSessions(const std::vector<HistoryRow>& sessions, const History& history)
{
    QHash<const Session*, LedgerPtr> ledgers;
    for (const LedgerPtr& ledger : history)
        ledgers[ledger->session.get()] = ledger;

    std::vector<HistoryRow> leaves;
    for (const HistoryRow& session : sessions) {
        History ofRow;
        for (const SessionShare& share : session.shares)
            ofRow.push_back(ledgers.value(share.session.get()));
        for (HistoryRow& leaf : groupHistory(ofRow, Grouping::Category)) {
            if (leaf.key == noKey)
                continue;
            leaf.key = session.label + '\n' + leaf.label;
            leaves.push_back(std::move(leaf));
        }
    }
    return leaves;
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

HistoryRanking rankHistory(const History& history, Grouping grouping)
{
    HistoryRanking ranking{grouping, groupHistory(history, grouping), totalsOf(history)};
    std::erase_if(ranking.rows, [](const HistoryRow& row) { return row.key == noKey; });
    if (grouping == Grouping::Session) {
        numberNamesakes(ranking.rows);
        ranking.leaves = categoriesOfSessions(ranking.rows, history);
    } else {
        ranking.leaves = grouping == Grouping::File ? ranking.rows : itemiseHistory(history, grouping);
    }
    growTree(ranking);
    if (grouping != Grouping::File)
        matchRowsWithGroups(ranking);
    return ranking;
}

} // namespace tokenspot

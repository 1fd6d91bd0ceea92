#include "model/compare/difference_tree.h"

#include "model/base/tr.h"
#include "model/compare/wording.h"
#include "model/session/labels.h"

#include <algorithm>

namespace tokenspot {
namespace {

/// Stands in a path for the group of identical payloads, which is named once it has been counted.
constexpr QChar identicalGroup = QChar::Null;

QStringList pathOf(const Payload& payload, DifferenceStatus status)
{
    QStringList path = payloadGroups(payload);
    if (status == DifferenceStatus::Same)
        path.insert(std::min<qsizetype>(1, path.size()), identicalGroup);
    path.prepend(categoryLabel(payload.category()));
    return path;
}

void addToParent(DifferenceTree& tree, DifferenceNodeId id)
{
    const DifferenceNode& node = tree.nodes[id];
    DifferenceNode& parent = tree.nodes[node.parent];
    parent.status = parent.children.empty() || parent.status == node.status ? node.status : DifferenceStatus::Changed;
    parent.children.push_back(id);
    parent.leaves += node.leaves;
    parent.tokens.a += node.tokens.a;
    parent.tokens.b += node.tokens.b;
    parent.split += node.split;
    tree.largest = std::max(tree.largest, std::abs(node.split.sum()));
}

void sumUp(DifferenceTree& tree)
{
    for (DifferenceNodeId id = tree.nodes.ids().last(); id; id = id - 1) {
        DifferenceNode& node = tree.nodes[id];
        std::ranges::sort(node.children, {}, [&](DifferenceNodeId child) {
            const DifferenceNode& each = tree.nodes[child];
            return std::tuple(each.status == DifferenceStatus::Same, -std::abs(each.split.sum()), child);
        });
        for (int row = 0; const DifferenceNodeId child : node.children)
            tree.nodes[child].row = row++;
        if (node.label == identicalGroup)
            node.label = Tr::tr("%n identical item(s)", nullptr, node.leaves);
        if (node.parent)
            addToParent(tree, id);
    }
}

} // namespace

DifferenceTree differenceTree(const Comparison& comparison)
{
    DifferenceTree tree;
    tree.nodes.add({});
    QHash<std::pair<std::int32_t, QString>, DifferenceNodeId> groups;
    for (const Difference& difference : comparison.differences) {
        const Payload& payload = comparison.payloadOf(difference);
        DifferenceNodeId parent = DifferenceTree::root;
        for (const QString& label : pathOf(payload, difference.status)) {
            DifferenceNodeId& group = groups[{parent.value, label}];
            if (!group)
                group = tree.nodes.add({.label = label, .key = label, .parent = parent});
            parent = group;
        }
        tree.leaves.push_back(tree.nodes.add({.label = payloadLabel(payload),
                                              .status = difference.status,
                                              .difference = static_cast<int>(tree.leaves.size()),
                                              .leaves = 1,
                                              .tokens = difference.tokens,
                                              .split = difference.split,
                                              .parent = parent}));
    }
    sumUp(tree);
    return tree;
}

DifferenceNodeId sameGroupIn(const DifferenceTree& later, const DifferenceTree& earlier, DifferenceNodeId group)
{
    if (group == DifferenceTree::root)
        return group;
    const DifferenceNodeId parent = sameGroupIn(later, earlier, earlier.nodes[group].parent);
    if (!parent)
        return {};
    const std::vector<DifferenceNodeId>& rows = later.nodes[parent].children;
    const auto found = std::ranges::find_if(rows, [&](DifferenceNodeId row) {
        return later.nodes[row].difference < 0 && later.nodes[row].key == earlier.nodes[group].key;
    });
    return found == rows.end() ? DifferenceNodeId() : *found;
}

int mostTellingDifference(const Comparison& comparison)
{
    const std::vector<Difference>& differences = comparison.differences;
    if (differences.empty() || differences.front().status == DifferenceStatus::Same)
        return -1;
    const Payload& largest = comparison.payloadOf(differences.front());
    const auto changed = std::ranges::find_if(differences, [&](const Difference& difference) {
        const Payload& payload = comparison.payloadOf(difference);
        return difference.status == DifferenceStatus::Changed && payload.category() == largest.category() &&
               payload.source == largest.source;
    });
    return changed == differences.end() ? 0 : static_cast<int>(changed - differences.begin());
}

SideBreakdown sideBreakdown(const Comparison& comparison, Side side)
{
    const Ledger& ledger = *comparison.ledgers[side];
    BreakdownBuilder builder(comparison.measure);
    std::vector<std::pair<NodeId, int>> leaves;
    for (int i = 0; i < std::ssize(comparison.differences); ++i) {
        const Difference& difference = comparison.differences[i];
        const PayloadId id = difference.payloads[side];
        if (!id)
            continue;
        const Payload& payload = ledger.payload(id);
        const PayloadCost& cost = ledger.payloads[id];
        QStringList groups = payloadGroups(payload);
        if (groups.isEmpty())
            groups += categoryLabel(payload.category());
        groups.prepend(differenceStatusLabel(difference.status));
        const std::int64_t weight = comparison.measure == Measure::Cost ? cost.cost : cost.billedTokens;
        leaves.emplace_back(builder.add(groups, {payloadLabel(payload), payload.category(), id, cost.tokens, cost.cost,
                                                 cost.sends, weight}),
                            i);
    }

    SideBreakdown result{std::make_shared<const Breakdown>(std::move(builder).finish())};
    const auto& nodes = result.breakdown->nodes;
    result.statuses.resize(nodes.size());
    result.differences.assign(nodes.size(), -1);
    for (const auto& [leaf, difference] : leaves) {
        result.differences[leaf] = difference;
        for (NodeId node = leaf; node; node = nodes[node].parent)
            result.statuses[node] = comparison.differences[difference].status;
    }
    const std::int64_t own = amountOf(ledger.totals, comparison.measure);
    const std::int64_t other = amountOf(comparison.ledgers[opposite(side)]->totals, comparison.measure);
    result.share = shareOf(own, std::max(own, other));
    return result;
}

} // namespace tokenspot

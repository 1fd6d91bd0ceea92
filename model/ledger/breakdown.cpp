#include "model/ledger/breakdown.h"

#include "model/session/labels.h"

#include <algorithm>

namespace tokenspot {
namespace {

void addPayload(BreakdownBuilder& builder, const Ledger& ledger, PayloadId id, Tokens tokens, std::int64_t weight)
{
    const Payload& payload = ledger.payload(id);
    QStringList groups = payloadGroups(payload);
    groups.prepend(categoryLabel(payload.category()));
    builder.add(groups, {.label = payloadLabel(payload),
                         .category = payload.category(),
                         .payload = id,
                         .tokens = tokens,
                         .cost = ledger.payloads[id].cost,
                         .sends = ledger.payloads[id].sends,
                         .weight = weight});
}

} // namespace

NodeId Breakdown::leafOf(PayloadId payload) const
{
    const auto leaf = std::ranges::find(nodes, payload, &BreakdownNode::payload);
    return payload && leaf != nodes.end() ? NodeId{static_cast<std::int32_t>(leaf - nodes.begin())} : NodeId();
}

BreakdownBuilder::BreakdownBuilder(Breakdown::Measure measure) : m_breakdown{measure}
{
    m_breakdown.nodes.add({});
}

NodeId BreakdownBuilder::add(const QStringList& groups, BreakdownNode leaf)
{
    NodeId parent = Breakdown::root;
    for (const QString& label : groups) {
        NodeId& group = m_groups[{parent.value, label}];
        if (!group)
            group = m_breakdown.nodes.add({.label = label, .category = leaf.category, .parent = parent});
        parent = group;
    }
    leaf.parent = parent;
    leaf.leaves = 1;
    return m_breakdown.nodes.add(std::move(leaf));
}

Breakdown BreakdownBuilder::finish() &&
{
    auto& nodes = m_breakdown.nodes;
    for (NodeId id = nodes.ids().last(); id; id = id - 1) {
        BreakdownNode& node = nodes[id];
        std::ranges::sort(node.children, {}, [&](NodeId child) { return std::pair(-nodes[child].weight, child); });
        if (!node.parent)
            continue;
        BreakdownNode& parent = nodes[node.parent];
        parent.children.push_back(id);
        parent.tokens += node.tokens;
        parent.cost += node.cost;
        parent.sends += node.sends;
        parent.weight += node.weight;
        parent.leaves += node.leaves;
    }
    return std::move(m_breakdown);
}

Breakdown lifetimeBreakdown(const Ledger& ledger)
{
    const bool hasPrices = ledger.totals.cost > 0;
    BreakdownBuilder builder(hasPrices ? Breakdown::Measure::Cost : Breakdown::Measure::Tokens);
    for (const PayloadId id : ledger.payloads.ids()) {
        const PayloadCost& cost = ledger.payloads[id];
        if (cost.isBilled())
            addPayload(builder, ledger, id, cost.tokens, hasPrices ? cost.cost : cost.billedTokens);
    }
    return std::move(builder).finish();
}

Breakdown contextBreakdown(const Ledger& ledger, RequestId request)
{
    BreakdownBuilder builder(Breakdown::Measure::Tokens);
    for (const Stay& stay : ledger.layout.contextAt(request)) {
        if (stay.tokens > 0)
            addPayload(builder, ledger, stay.payload, stay.tokens, stay.tokens);
    }
    return std::move(builder).finish();
}

} // namespace tokenspot

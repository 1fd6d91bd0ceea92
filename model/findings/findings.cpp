#include "model/findings/findings.h"

#include "model/base/numbers.h"
#include "model/findings/detectors.h"
#include "model/whatif/replay.h"

#include <algorithm>
#include <map>

namespace tokenspot {
namespace {

// A finding must reach one of these pairs: a smaller amount needs a larger share of its session.
constexpr NanoUsd leastCost = oneDollar / 20;
constexpr double leastShare = 0.01;
constexpr NanoUsd leastSmallCost = oneDollar / 50;
constexpr double leastShareOfSmallCost = 0.08;
constexpr Tokens leastUnpricedTokens = 100'000;

} // namespace

FindingList::FindingList(const Ledger& ledger, const PriceBook& prices) : m_ledger(ledger), m_prices(prices) {}

std::vector<std::vector<PayloadId>> FindingList::unclaimedBySource(std::initializer_list<PayloadKind> kinds) const
{
    std::map<QString, std::vector<PayloadId>> bySource;
    for (const PayloadId id : m_ledger.session->payloads.ids()) {
        const Payload& payload = m_ledger.payload(id);
        if (std::ranges::count(kinds, payload.kind) > 0 && m_ledger.payloads[id].billedTokens > 0 &&
            !m_claimed.contains(id))
            bySource[payload.source].push_back(id);
    }
    std::vector<std::vector<PayloadId>> groups;
    groups.reserve(bySource.size());
    for (auto& [source, payloads] : bySource)
        groups.push_back(std::move(payloads));
    return groups;
}

bool FindingList::hasClaimed(PayloadKind kind, const QString& source) const
{
    return std::ranges::any_of(m_claimed, [&](PayloadId id) {
        return m_ledger.payload(id).kind == kind && m_ledger.payload(id).source == source;
    });
}

Finding FindingList::about(FindingKind kind, std::vector<PayloadId> payloads) const
{
    std::ranges::stable_sort(payloads, std::greater{}, [this](PayloadId id) {
        return std::pair(m_ledger.payloads[id].cost, m_ledger.payloads[id].billedTokens);
    });
    Finding finding{.kind = kind, .payloads = std::move(payloads)};
    finding.change = ResizePayloads{{.ids = finding.payloads}};
    for (const PayloadId id : finding.payloads) {
        finding.cost += m_ledger.payloads[id].cost;
        finding.tokens += m_ledger.payloads[id].billedTokens;
    }
    if (!finding.payloads.empty())
        finding.request = m_ledger.payloads[finding.payloads.front()].entered;
    return finding;
}

bool FindingList::matters(const Finding& finding) const
{
    const Totals& totals = m_ledger.totals;
    if (finding.cost == 0 && totals.unpricedRequests > 0)
        return finding.tokens >= leastUnpricedTokens && shareOf(finding.tokens, totals.usage.total()) >= leastShare;
    const double share = shareOf(finding.cost, totals.cost);
    return (finding.cost >= leastCost && share >= leastShare) ||
           (finding.cost >= leastSmallCost && share >= leastShareOfSmallCost);
}

NanoUsd FindingList::savingOf(const Change& change) const
{
    return m_ledger.totals.cost - replay(m_ledger, {change}, m_prices).ledger->totals.cost;
}

void FindingList::add(Finding finding)
{
    finding.saving = std::max<NanoUsd>(0, savingOf(finding.change));
    m_claimed.insert(finding.payloads.begin(), finding.payloads.end());
    m_findings.push_back(std::move(finding));
}

std::vector<Finding> FindingList::ranked() &&
{
    std::ranges::stable_sort(m_findings, std::greater{},
                             [](const Finding& finding) { return std::pair(finding.saving, finding.tokens); });
    return std::move(m_findings);
}

QString formatSize(const Ledger& ledger, const std::vector<PayloadId>& payloads)
{
    Tokens tokens = 0;
    for (const PayloadId id : payloads)
        tokens += ledger.payloads[id].tokens;
    return approximately(formatTokens(tokens));
}

const char* findingKey(FindingKind kind)
{
    constexpr std::array keys{"oversized_skill", "all_languages", "oversized_result", "repeated_read",
                              "cache_miss",      "unused_tools",  "scriptable_steps", "inherited_model"};
    return keys[static_cast<std::size_t>(kind)];
}

std::vector<Finding> findFindings(const Ledger& ledger, const PriceBook& prices)
{
    FindingList list(ledger, prices);
    // The more specific explanation of a payload comes first.
    for (const auto find : {findAllLanguages, findOversizedSkills, findRepeatedReads, findOversizedResults,
                            findUnusedTools, findCacheMisses, findScriptableSteps})
        find(ledger, list);

    findInheritedModels(ledger, prices, list);
    return std::move(list).ranked();
}

} // namespace tokenspot

#pragma once

#include "model/findings/findings.h"

namespace tokenspot {

/// Collects the findings that are worth showing, and gives each payload to the first of them that asks for it.
class FindingList {
public:
    FindingList(const Ledger& ledger, const PriceBook& prices);

    /// The payloads of these kinds that were billed and are in no finding yet, by source.
    std::vector<std::vector<PayloadId>> unclaimedBySource(std::initializer_list<PayloadKind> kinds) const;
    bool isClaimed(PayloadId payload) const { return m_claimed.contains(payload); }
    bool hasClaimed(PayloadKind kind, const QString& source) const;

    /// A finding with its figures and without its sentences. Its change drops the payloads.
    Finding about(FindingKind kind, std::vector<PayloadId> payloads) const;
    /// Whether it costs enough, in itself and as a share of the session.
    bool matters(const Finding& finding) const;
    NanoUsd savingOf(const Change& change) const;
    /// Replays the finding's change for its saving.
    void add(Finding finding);

    std::vector<Finding> ranked() &&;

private:
    const Ledger& m_ledger;
    const PriceBook& m_prices;
    std::vector<Finding> m_findings;
    std::set<PayloadId> m_claimed;
};

/// The payloads' sizes, added up and formatted as an estimate.
QString formatSize(const Ledger& ledger, const std::vector<PayloadId>& payloads);

void findAllLanguages(const Ledger& ledger, FindingList& list);
void findOversizedSkills(const Ledger& ledger, FindingList& list);
void findRepeatedReads(const Ledger& ledger, FindingList& list);
void findOversizedResults(const Ledger& ledger, FindingList& list);
void findUnusedTools(const Ledger& ledger, FindingList& list);
void findCacheMisses(const Ledger& ledger, FindingList& list);
void findScriptableSteps(const Ledger& ledger, FindingList& list);
void findInheritedModels(const Ledger& ledger, const PriceBook& prices, FindingList& list);

} // namespace tokenspot

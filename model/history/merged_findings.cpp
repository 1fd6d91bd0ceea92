#include "model/history/merged_findings.h"

#include "model/base/tr.h"
#include "model/findings/findings.h"
#include "model/session/labels.h"
#include "model/steps/recurring.h"

#include <algorithm>
#include <map>

namespace tokenspot {
namespace {

QString subjectOf(const Finding& finding, const Ledger& ledger)
{
    if (finding.kind == FindingKind::CacheMiss) {
        const auto miss = std::ranges::find(ledger.cacheMisses, finding.request, &CacheMiss::request);
        return missCauseLabel(miss == ledger.cacheMisses.end() ? MissCause::Unknown : miss->cause);
    }
    if (const auto* subagents = std::get_if<UseSubagentModel>(&finding.change))
        return subagents->agentType;
    if (finding.payloads.empty() || finding.kind == FindingKind::RepeatedRead)
        return {};
    return ledger.payload(finding.payloads.front()).source;
}

/// A finding's own title gives the figures of one session.
QString sharedTitle(const Finding& dearest, const QString& subject)
{
    switch (dearest.kind) {
    case FindingKind::OversizedSkill: return Tr::tr("Skill %1 is large").arg(subject);
    case FindingKind::AllLanguages: return Tr::tr("Skill %1 loads the documents of every language").arg(subject);
    case FindingKind::OversizedResult: return Tr::tr("Large results from %1").arg(subject);
    case FindingKind::RepeatedRead: return Tr::tr("Repeated reads of unchanged files");
    case FindingKind::CacheMiss: return Tr::tr("Cache misses: %1").arg(subject);
    case FindingKind::UnusedTools:
        return subject.isEmpty() ? Tr::tr("Built-in tools defined and never used")
                                 : Tr::tr("Tools of %1 defined and never used").arg(subject);
    case FindingKind::InheritedModel:
        return subject.isEmpty() ? Tr::tr("Subagents inherit a dear model")
                                 : Tr::tr("%1 subagents inherit a dear model").arg(subject);
    default: return dearest.title;
    }
}

struct FindingPile {
    Finding dearest;
    SessionPtr dearestIn;
    NanoUsd cost = 0;
    std::vector<SessionShare> parts;
};

MergedFinding mergePile(const FindingPile& pile, const QString& subject)
{
    const Finding& dearest = pile.dearest;
    MergedFinding merged{dearest.title,           dearest.evidence, dearest.remedy, pile.cost,
                         mergeShares(pile.parts), pile.dearestIn,   dearest.change};
    if (pile.parts.size() > 1) {
        merged.title = sharedTitle(dearest, subject);
        merged.evidence =
            Tr::tr("In %n session(s). In the dearest: %1", nullptr, std::ssize(merged.shares)).arg(dearest.evidence);
    }
    return merged;
}

MergedFinding findingOf(const RecurringSequence& sequence)
{
    std::vector<SessionShare> parts;
    for (const auto& [ledger, requests] : sequence.occurrences) {
        SessionShare part{.session = ledger->session, .request = requests.first};
        for (const RequestId id : IndexRange<RequestId>{requests.first + 1, requests.limit}) {
            part.cost += ledger->requests[id].totals.cost;
            part.tokens += ledger->requests[id].totals.usage.total();
        }
        parts.push_back(part);
    }
    const std::vector<SessionShare> shares = mergeShares(std::move(parts));
    return {Tr::tr("The same steps recur in %n session(s)", nullptr, sequence.sessions),
            sequence.labels.join(" → "),
            Tr::tr("Put these steps into a script, which the agent calls in one request."),
            sequence.avoidableCost,
            shares,
            shares.front().session};
}

} // namespace

std::vector<MergedFinding> mergeFindings(const History& history, const PriceBook& prices, const std::stop_token& stop)
{
    std::map<std::pair<FindingKind, QString>, FindingPile> piles;
    for (const LedgerPtr& ledger : history) {
        if (stop.stop_requested())
            return {};
        for (const Finding& finding : findFindings(*ledger, prices)) {
            // Across sessions, a script is worth writing for the steps that recur.
            if (finding.kind == FindingKind::ScriptableSteps)
                continue;
            FindingPile& pile = piles[{finding.kind, subjectOf(finding, *ledger)}];
            if (pile.parts.empty() || finding.saving > pile.dearest.saving) {
                pile.dearest = finding;
                pile.dearestIn = ledger->session;
            }
            pile.cost += finding.saving;
            pile.parts.push_back({ledger->session, finding.saving, finding.tokens,
                                  finding.payloads.empty() ? PayloadId() : finding.payloads.front(), finding.request});
        }
    }

    std::vector<MergedFinding> merged;
    merged.reserve(piles.size());
    for (const auto& [key, pile] : piles)
        merged.push_back(mergePile(pile, key.second));
    for (const RecurringSequence& sequence : findRecurringSequences(history))
        merged.push_back(findingOf(sequence));
    std::ranges::stable_sort(merged, std::greater(), &MergedFinding::cost);
    return merged;
}

} // namespace tokenspot

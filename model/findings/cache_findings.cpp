#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/findings/detectors.h"
#include "model/session/labels.h"

#include <algorithm>
#include <map>

namespace tokenspot {
namespace {

QString missRemedy(MissCause cause, bool hourCachePays)
{
    switch (cause) {
    case MissCause::Expired:
        return hourCachePays ? Tr::tr("Use the 1-hour cache for work with pauses, or compact before a break.")
                             : Tr::tr("Compact before a long break, or start a new session after it.");
    case MissCause::ModelChanged:
        return Tr::tr("Each model has its own cache. Choose the model at the start, or hand the step to a subagent.");
    case MissCause::ToolsChanged: return Tr::tr("Connect MCP servers and plugins before the session starts.");
    case MissCause::SystemChanged:
        return Tr::tr("Change modes and settings, and update the client, between sessions rather than within one.");
    case MissCause::MessagesChanged:
        return Tr::tr("Keep the thinking and effort settings the same throughout a long session.");
    case MissCause::Unknown: break;
    }
    return Tr::tr("Look at what happened just before that request, such as a restart or a changed setting. A smaller "
                  "context makes every miss cheaper.");
}

QString missEvidence(const Session& session, const Finding& finding, const CacheMiss& dearest)
{
    const Thread& thread = session.threads[session.requests[dearest.request].thread];
    return Tr::tr("%1 cached tokens were paid for again, most dearly at request %2 (%3), %4 after the one before.")
        .arg(formatTokens(finding.tokens), formatCount(session.requestNumber(dearest.request)), threadLabel(thread),
             formatDuration(dearest.idle));
}

} // namespace

void findCacheMisses(const Ledger& ledger, FindingList& list)
{
    std::map<MissCause, std::vector<CacheMiss>> byCause;
    for (const CacheMiss& miss : ledger.cacheMisses)
        byCause[miss.cause].push_back(miss);

    for (const auto& [cause, misses] : byCause) {
        const CacheMiss dearest =
            std::ranges::max(misses, {}, [](const CacheMiss& miss) { return std::pair(miss.extraCost, miss.tokens); });
        Finding finding{.kind = FindingKind::CacheMiss, .request = dearest.request};
        for (const CacheMiss& miss : misses) {
            finding.cost += miss.extraCost;
            finding.tokens += miss.tokens;
        }
        if (!list.matters(finding))
            continue;
        finding.title =
            Tr::tr("%n request(s) missed the cache: %1", nullptr, std::ssize(misses)).arg(missCauseLabel(cause));
        finding.evidence = missEvidence(*ledger.session, finding, dearest);
        const bool hourCachePays =
            cause == MissCause::Expired && dearest.idle < oneHour && list.savingOf(UseCache()) > 0;
        finding.remedy = missRemedy(cause, hourCachePays);
        finding.change = hourCachePays ? Change(UseCache()) : Change(AvoidMisses{cause});
        list.add(std::move(finding));
    }
}

} // namespace tokenspot

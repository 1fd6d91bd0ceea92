#include "model/ledger/lanes.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/ledger/overview.h"
#include "model/session/labels.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tokenspot {
namespace {

/// From the call that started the thread, where that is known, to its last reply.
std::pair<Milliseconds, Milliseconds> spanOf(const Session& session, const Thread& thread)
{
    const Milliseconds begin = session.requests[thread.spawnedBy ? thread.spawnedBy : thread.requests.first].time;
    return {begin, std::max(begin, session.requests[thread.requests.last()].time)};
}

std::vector<Lane> plainLanes(const Ledger& ledger)
{
    const Session& session = *ledger.session;
    std::vector<Lane> lanes;
    Milliseconds first = std::numeric_limits<Milliseconds>::max();
    Milliseconds last = 0;
    for (const ThreadId id : session.threads.ids()) {
        const Thread& thread = session.threads[id];
        if (thread.kind != ThreadKind::Subagent || thread.requests.empty())
            continue;
        lanes.push_back({.thread = id,
                         .name = threadLabel(thread),
                         .agentType = thread.agentType,
                         .model = session.requests[thread.requests.first].charge.model,
                         .hasParentsModel = hasModelOfItsParent(session, thread),
                         .totals = ledger.threads[id],
                         .returnedTokens = thread.returned ? ledger.payloads[thread.returned].tokens : 0});
        first = std::min(first, spanOf(session, thread).first);
        last = std::max(last, spanOf(session, thread).second);
    }
    for (Lane& lane : lanes) {
        const auto [begin, end] = spanOf(session, session.threads[lane.thread]);
        lane.begin = shareOf(begin - first, last - first);
        lane.end = shareOf(end - first, last - first);
        lane.duration = end - begin;
    }
    std::ranges::stable_sort(lanes, {}, &Lane::begin);
    return lanes;
}

std::vector<Lane> nested(const Session& session, const std::vector<Lane>& lanes)
{
    std::map<ThreadId, std::vector<const Lane*>> children;
    for (const Lane& lane : std::views::reverse(lanes)) {
        const RequestId call = session.threads[lane.thread].spawnedBy;
        children[call ? session.requests[call].thread : mainThread].push_back(&lane);
    }
    std::vector<Lane> ordered;
    std::vector<std::pair<const Lane*, int>> waiting;
    const auto takeChildrenOf = [&](ThreadId parent, int depth) {
        if (auto entry = children.extract(parent)) {
            for (const Lane* child : entry.mapped())
                waiting.emplace_back(child, depth);
        }
    };
    // The main thread comes first. Anything left afterwards names a parent that has no lane.
    while (!children.empty()) {
        takeChildrenOf(children.begin()->first, 0);
        while (!waiting.empty()) {
            const auto [lane, depth] = waiting.back();
            waiting.pop_back();
            ordered.emplace_back(*lane).depth = depth;
            takeChildrenOf(lane->thread, depth + 1);
        }
    }
    return ordered;
}

Lane headingOf(const std::vector<Lane>& members)
{
    const Lane& first = members.front();
    const QString type = first.agentType.isEmpty() ? Tr::tr("Type not recorded") : first.agentType;
    Lane heading{.name = QString("%1 × %2").arg(type, formatCount(std::ssize(members))),
                 .model = first.model,
                 .hasParentsModel = true,
                 .begin = first.begin,
                 .end = first.end};
    for (const Lane& member : members) {
        heading.totals += member.totals;
        heading.returnedTokens += member.returnedTokens;
        heading.hasParentsModel = heading.hasParentsModel && member.hasParentsModel;
        heading.end = std::max(heading.end, member.end);
        if (member.model != first.model)
            heading.model = Tr::tr("several");
    }
    return heading;
}

std::vector<Lane> groupedByType(const std::vector<Lane>& lanes)
{
    const auto costOfLane = [](const Lane& lane) { return lane.totals.cost; };
    std::map<QString, std::vector<Lane>> byType;
    for (const Lane& lane : lanes)
        byType[lane.agentType].emplace_back(lane).depth = 1;
    std::multimap<NanoUsd, std::vector<Lane>, std::greater<>> byCost;
    for (auto& [type, members] : byType) {
        const Lane heading = headingOf(members);
        std::ranges::stable_sort(members, std::greater(), costOfLane);
        members.insert(members.begin(), heading);
        byCost.emplace(heading.totals.cost, std::move(members));
    }
    std::vector<Lane> ordered;
    for (const auto& [cost, group] : byCost)
        ordered.insert(ordered.end(), group.begin(), group.end());
    return ordered;
}

/// The main thread's latest request at that time, or else its first. None where it has none.
RequestId mainRequestAt(const Session& session, Milliseconds time)
{
    RequestId latest;
    for (const RequestId id : session.threads[mainThread].requests) {
        if (latest && session.requests[id].time > time)
            break;
        latest = id;
    }
    return latest;
}

} // namespace

Lanes subagentLanes(const Ledger& ledger, bool byType)
{
    const std::vector<Lane> lanes = plainLanes(ledger);
    Lanes result{byType ? groupedByType(lanes) : nested(*ledger.session, lanes), static_cast<int>(lanes.size())};
    for (const Lane& lane : lanes)
        result.totals += lane.totals;
    result.shareOfCost = shareOf(result.totals.cost, ledger.totals.cost);
    result.summary = Tr::tr("%1 · %2 of the session · %3 on the parent's model")
                         .arg(costFigure(result.totals), formatPercent(result.shareOfCost),
                              formatCount(std::ranges::count_if(lanes, &Lane::hasParentsModel)));
    if (const int missing = ledger.session->missingSubagents; missing > 0)
        result.summary = Tr::tr("Incomplete: %n side file(s) missing", nullptr, missing) + " · " + result.summary;
    return result;
}

bool hasModelOfItsParent(const Session& session, const Thread& subagent)
{
    const Request& first = session.requests[subagent.requests.first];
    const RequestId parent = subagent.spawnedBy ? subagent.spawnedBy : mainRequestAt(session, first.time);
    return parent && session.requests[parent].charge.model == first.charge.model;
}

} // namespace tokenspot

#include "model/session/consistency.h"

#include <algorithm>

namespace tokenspot {
namespace {

bool isPlausible(const Charge& charge)
{
    return charge.usage.total() <= 5 * maxTokenCount && charge.billed.value_or(0) <= 1'000'000 * oneDollar;
}

bool holdsOnlyKnownPayloads(const Request& request, const IndexRange<PayloadId>& payloads)
{
    const auto isKnown = [&](PayloadId id) { return payloads.contains(id); };
    return std::ranges::all_of(request.left, isKnown) && std::ranges::all_of(request.entered, isKnown) &&
           std::ranges::all_of(request.reply, isKnown) &&
           std::ranges::all_of(
               request.extraCharges,
               [&](const ExtraCharge& extra) { return isKnown(extra.payload) && isPlausible(extra.charge); }) &&
           std::ranges::all_of(request.toolCalls, [&](const ToolCall& call) {
               return isKnown(call.call) && (!call.result || isKnown(call.result));
           });
}

bool threadsCoverTheRequests(const Session& session)
{
    RequestId next{0};
    for (const Thread& thread : session.threads) {
        if (thread.requests.first != next || thread.requests.limit < next ||
            thread.spawnedBy >= session.requests.nextId() || thread.returned >= session.payloads.nextId())
            return false;
        next = thread.requests.limit;
    }
    return !session.threads.empty() && next == session.requests.nextId();
}

/// Output is divided among a reply's payloads, so none can belong to two.
bool repliesAreDistinct(const Session& session)
{
    std::vector<bool> isWritten(session.payloads.size());
    for (const Request& request : session.requests) {
        for (const PayloadId id : request.reply) {
            if (isWritten[id.value])
                return false;
            isWritten[id.value] = true;
        }
    }
    return true;
}

} // namespace

bool isConsistent(const Session& session)
{
    if (!threadsCoverTheRequests(session))
        return false;
    for (const RequestId id : session.requests.ids()) {
        const Request& request = session.requests[id];
        if (!session.threads.ids().contains(request.thread) || !session.threads[request.thread].requests.contains(id) ||
            request.reply.empty() || !isPlausible(request.charge) ||
            !holdsOnlyKnownPayloads(request, session.payloads.ids()))
            return false;
    }
    return repliesAreDistinct(session) && std::ranges::all_of(session.events, [&](const Event& event) {
               return session.threads.ids().contains(event.thread) &&
                      (!event.request || session.threads[event.thread].requests.contains(event.request));
           });
}

} // namespace tokenspot

#include "model/import/common/dialogue.h"

#include <algorithm>

namespace tokenspot {

Locator Dialogue::locate(Locator locator) const
{
    locator.file = m_file;
    return locator;
}

RequestId Dialogue::addRequest(Request request)
{
    request.locator = locate(request.locator);
    return m_builder.addRequest(std::move(request));
}

PayloadId Dialogue::addReply(RequestId request, const Piece& piece)
{
    Session& session = m_builder.session();
    Request& owner = session.requests[request];
    // The builder gave the request an empty reply, whose place the first real piece takes.
    const PayloadId first = owner.reply.front();
    const bool isPlaceholder =
        session.payloads[first].kind == PayloadKind::ReplyText && session.payloads[first].hash == 0;
    if (isPlaceholder) {
        session.payloads[first] = piece.payload;
        session.payloads[first].locator = locate(piece.payload.locator);
    } else {
        owner.reply.push_back(add(piece));
    }

    const PayloadId id = owner.reply.back();
    if (piece.call) {
        m_openCalls[piece.callId] = {id, request, owner.toolCalls.size()};
        owner.toolCalls.push_back(*piece.call);
        owner.toolCalls.back().call = id;
    }
    return id;
}

PayloadId Dialogue::enter(const Piece& piece, Milliseconds time, RequestId request)
{
    const bool isPaidReply = request && piece.isReply();
    const PayloadId id = isPaidReply ? addReply(request, piece) : add(piece);
    m_builder.enter(id);

    if (piece.call && !isPaidReply)
        m_openCalls[piece.callId] = {id};
    if (const auto open = m_openCalls.find(piece.callId); !piece.call && open != m_openCalls.end()) {
        answer(open->second, id, piece.failed, time);
        m_openCalls.erase(open);
    }
    if (piece.payload.kind == PayloadKind::Prompt)
        m_builder.startTurn();
    if (piece.payload.kind == PayloadKind::SkillBody)
        m_builder.addEvent(EventKind::SkillLoad, time, piece.payload.source, locate(piece.payload.locator));
    return id;
}

PayloadId Dialogue::add(const Piece& piece)
{
    Payload payload = piece.payload;
    payload.locator = locate(payload.locator);
    return m_builder.add(std::move(payload));
}

void Dialogue::answer(const OpenCall& open, PayloadId result, bool failed, Milliseconds time)
{
    Session& session = m_builder.session();
    if (Payload& payload = session.payloads[result]; payload.kind == PayloadKind::ToolResult) {
        const Payload& asked = session.payloads[open.text];
        payload.source = asked.source;
        payload.name = asked.name;
        payload.path = asked.path;
    }
    if (!open.request)
        return;
    ToolCall& call = session.requests[open.request].toolCalls[open.position];
    call.result = result;
    call.failed = failed;
    call.finishedAt = time;
}

void linkSubagentsByTime(Session& session)
{
    std::vector<RequestId> delegating;
    for (const RequestId id : session.requests.ids()) {
        if (std::ranges::count(session.requests[id].toolCalls, ToolAction::Delegate, &ToolCall::action) > 0)
            delegating.push_back(id);
    }
    std::ranges::stable_sort(delegating, {}, [&](RequestId id) { return session.requests[id].time; });

    for (Thread& thread : session.threads) {
        if (thread.kind != ThreadKind::Subagent || thread.requests.empty())
            continue;
        const Milliseconds start = session.requests[thread.requests.first].time;
        for (const RequestId id : delegating) {
            if (id < thread.requests.first && session.requests[id].time <= start)
                thread.spawnedBy = id;
        }
    }
}

} // namespace tokenspot

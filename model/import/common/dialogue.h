#pragma once

#include "model/import/common/piece.h"
#include "model/import/common/session_builder.h"

#include <unordered_map>

namespace tokenspot {

/// Plays one thread's pieces into a builder: starts turns, marks skill loads, and joins results to their calls.
class Dialogue {
public:
    explicit Dialogue(SessionBuilder& builder) : m_builder(builder) {}

    /// The index in Session::files of the file that the following pieces come from.
    void readFrom(qsizetype file) { m_file = static_cast<std::int32_t>(file); }
    Locator locate(Locator locator) const;

    /// Adds a request that carried the current context, and has no reply yet.
    RequestId addRequest(Request request);

    /// Makes the piece part of a request's reply, without putting it into the context.
    PayloadId addReply(RequestId request, const Piece& piece);

    /// Puts a piece into the context. A piece of a reply becomes part of `request`, where there is one.
    PayloadId enter(const Piece& piece, Milliseconds time, RequestId request = {});

private:
    struct OpenCall {
        PayloadId text;
        RequestId request; ///< None where the call is history that this thread did not pay for.
        qsizetype position = 0;
    };

    PayloadId add(const Piece& piece);
    void answer(const OpenCall& open, PayloadId result, bool failed, Milliseconds time);

    SessionBuilder& m_builder;
    std::int32_t m_file = 0;
    std::unordered_map<Hash, OpenCall> m_openCalls;
};

/// Says of each subagent that the last request to delegate before it began has started it.
void linkSubagentsByTime(Session& session);

} // namespace tokenspot

#include "model/whatif/edits.h"

#include <algorithm>

namespace tokenspot {
namespace {

bool survivesCompaction(const Payload& payload)
{
    return payload.isPreamble() || payload.kind == PayloadKind::RuleFile || payload.kind == PayloadKind::SkillListing ||
           payload.kind == PayloadKind::ServerNotes;
}

/// Walks one thread, and replaces its conversation by a summary whenever the context would pass the limit.
class Compactor {
public:
    Compactor(Draft& draft, const CompactAt& change)
        : m_draft(draft), m_change(change), m_isSummarised(draft.payloads.size())
    {
    }

    /// Returns the compaction calls.
    std::vector<Request> run(DraftThread& thread) &&
    {
        const Request* before = nullptr;
        for (DraftRequest& each : thread.requests) {
            if (each.startsSegment)
                restart(each);
            const Tokens context = m_length + tokensOf(each.arrivals);
            // Compacting a conversation hardly longer than its summary would repeat at every request.
            const bool compacts = before && context > m_change.tokens && m_length - m_kept > 2 * m_change.summaryTokens;
            if (compacts)
                compact(each, *before);
            append(each.arrivals);
            Usage& usage = each.usage();
            if (compacts || usage.context() != m_length) {
                const Tokens readStart = std::min(usage.cacheRead, m_kept);
                const Tokens readBeforeNewText = m_length - (usage.context() - usage.cacheRead);
                refit(usage, compacts ? readStart : std::max(readStart, readBeforeNewText), m_length);
            }
            before = &each.request;
        }
        return std::move(m_calls);
    }

private:
    void clear()
    {
        m_context.clear();
        m_length = 0;
        m_kept = 0;
    }

    void append(const std::vector<DraftPiece>& pieces)
    {
        for (const DraftPiece& piece : pieces) {
            m_context.push_back(piece);
            m_length += piece.tokens;
            m_kept += survivesCompaction(m_draft.payloads[piece.payload]) ? piece.tokens : 0;
        }
    }

    /// In a recorded segment, the summary stands where the text that it replaced stood.
    void restart(DraftRequest& each)
    {
        clear();
        const auto isSummarised = [this](const DraftPiece& piece) { return m_isSummarised[piece.payload] != 0; };
        const auto position = std::ranges::find_if(each.arrivals, isSummarised) - each.arrivals.begin();
        if (std::erase_if(each.arrivals, isSummarised) > 0)
            each.arrivals.insert(each.arrivals.begin() + position, m_summary);
    }

    void compact(DraftRequest& each, const Request& before)
    {
        Request call{.time = before.time, .charge = {.model = before.charge.model, .usage = before.charge.usage}};
        Usage& usage = call.charge.usage;
        const bool isCached = usage.cacheRead + usage.cacheWrite() > 0;
        usage = {.input = isCached ? usage.input : m_length,
                 .cacheRead = isCached ? m_length - usage.input : 0,
                 .output = m_change.summaryTokens};
        call.reply = {m_draft.addPayload({.kind = PayloadKind::CompactionCall}, usage.output)};
        m_calls.push_back(std::move(call));
        m_summary = {m_draft.addPayload({.kind = PayloadKind::Summary}), m_change.summaryTokens};
        m_isSummarised.resize(m_draft.payloads.size());

        std::vector<DraftPiece> pieces;
        for (const DraftPiece& piece : m_context) {
            if (survivesCompaction(m_draft.payloads[piece.payload])) {
                pieces.push_back(piece);
            } else {
                m_isSummarised[piece.payload] = 1;
                each.request.left.push_back(piece.payload);
            }
        }
        pieces.push_back(m_summary);
        each.arrivals.insert(each.arrivals.begin(), pieces.begin(), pieces.end());
        each.startsSegment = true;
        clear();
    }

    Draft& m_draft;
    const CompactAt& m_change;
    IndexedVector<char, PayloadId> m_isSummarised;
    std::vector<DraftPiece> m_context;
    Tokens m_length = 0;
    Tokens m_kept = 0; ///< The part of m_length that a compaction keeps.
    DraftPiece m_summary;
    std::vector<Request> m_calls;
};

} // namespace

void edit(Draft& draft, const CompactAt& change)
{
    for (const ThreadId id : draft.threads.ids()) {
        if (draft.threads[id].thread.kind == ThreadKind::SideCalls)
            continue;
        for (const Request& call : Compactor(draft, change).run(draft.threads[id]))
            draft.addSideCall("compaction", call, call.reply.front());
    }
}

} // namespace tokenspot

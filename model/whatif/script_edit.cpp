#include "model/base/tr.h"
#include "model/whatif/edits.h"
#include "model/whatif/script_plan.h"

#include <algorithm>

namespace tokenspot {
namespace {

/// A shell call with a few arguments.
constexpr Tokens scriptCallTokens = 80;

/// Text that a step brought in, and that the agent still needs for the steps that it keeps.
bool isInstruction(const Payload& payload)
{
    return payload.category() == Category::Skills || payload.kind == PayloadKind::ToolDefinition;
}

bool comesWithoutSteps(const Payload& payload)
{
    using enum PayloadKind;
    return payload.kind == Prompt || payload.kind == Summary || payload.kind == SystemPrompt ||
           payload.kind == RuleFile || payload.kind == UnrecordedStart || payload.kind == SkillListing;
}

Request judgementCall(Draft& draft, const DraftRequest& step, const ScriptSteps& change)
{
    const Charge& recorded = step.request.charge;
    Request call{.time = step.request.time, .locator = step.request.locator};
    call.charge = {.model = change.judgeModel.isEmpty() ? recorded.model : change.judgeModel,
                   .usage = {.input = change.judgeInput, .output = recorded.usage.output}};
    if (change.onSubscription)
        call.charge.billed = 0;
    const QString name = Tr::tr("Answer of step %1").arg(step.recorded.value + 1);
    call.reply = {draft.addPayload({.kind = PayloadKind::ReplyText, .name = name}, recorded.usage.output)};
    return call;
}

/// Turns each stretch of steps that the script does into one call by the agent.
class AgentScript {
public:
    AgentScript(Draft& draft, const ScriptSteps& change, const std::vector<Performer>& plan)
        : m_draft(draft), m_change(change), m_plan(plan), m_steps(draft.threads[mainThread].requests),
          m_newSizes(draft.payloads.size(), unchanged), m_sizes(draft.payloads.size()), m_isRemoved(plan.size())
    {
        std::vector<bool> seen(draft.payloads.size());
        for (std::size_t i = 0; i < m_steps.size(); ++i) {
            m_fresh.emplace_back();
            for (const DraftPiece& piece : m_steps[i].arrivals) {
                if (!seen[piece.payload.value]) {
                    m_fresh.back().push_back(piece.payload);
                    m_sizes[piece.payload] = piece.tokens;
                }
                seen[piece.payload.value] = true;
            }
            m_agentStepsEnd =
                plan[i] == Performer::Agent && !m_steps[i].request.toolCalls.empty() ? i : m_agentStepsEnd;
        }
    }

    void run() &&
    {
        for (std::size_t first = 0; first < m_plan.size(); ++first) {
            if (m_plan[first] == Performer::Agent)
                continue;
            std::size_t last = first;
            while (continuesTurn(last) && m_plan[last + 1] != Performer::Agent)
                ++last;
            convertStretch(first, last);
            first = last;
        }
        resizePieces(m_draft.threads[mainThread], [this](const DraftRequest&, const DraftPiece& piece) {
            return m_newSizes[piece.payload] == unchanged ? piece.tokens : m_newSizes[piece.payload];
        });
        removeSteps();
    }

private:
    static constexpr Tokens unchanged = -1;

    bool continuesTurn(std::size_t step) const
    {
        return step + 1 < m_steps.size() && m_steps[step + 1].request.turn == m_steps[step].request.turn;
    }

    /// The first step becomes the call. A stretch that ends its turn also keeps its last, to pass the output on.
    void convertStretch(std::size_t first, std::size_t last)
    {
        const bool endsTurn = !continuesTurn(last);
        if (first == last && endsTurn)
            return;
        PayloadId lastResult;
        Tokens results = 0;
        for (std::size_t step = first; step <= last; ++step) {
            for (const PayloadId id : broughtInBy(step)) {
                m_newSizes[id] = 0;
                if (m_draft.payloads[id].kind == PayloadKind::ToolResult) {
                    lastResult = id;
                    results += m_sizes[id];
                }
            }
            m_isRemoved[step] = step != first && (step != last || !endsTurn);
        }
        replaceReply(first, {.kind = PayloadKind::ToolCall, .source = "Script", .name = Tr::tr("Run the script")},
                     scriptCallTokens);
        if (lastResult) {
            m_draft.payloads[lastResult] = {.kind = PayloadKind::ToolResult, .name = Tr::tr("The script's output")};
            m_newSizes[lastResult] = endsTurn ? m_change.scriptOutput : std::min(results, m_change.judgeInput);
        }
        if (endsTurn)
            replaceReply(last, {.kind = PayloadKind::ReplyText},
                         std::min(m_steps[last].usage().output, m_change.scriptOutput));
    }

    std::vector<PayloadId> broughtInBy(std::size_t step) const
    {
        std::vector<PayloadId> ids = m_steps[step].request.reply;
        if (!continuesTurn(step))
            return ids;
        for (const PayloadId id : m_fresh[step + 1]) {
            const Payload& payload = m_draft.payloads[id];
            if (!comesWithoutSteps(payload) && (!isInstruction(payload) || step >= m_agentStepsEnd))
                ids.push_back(id);
        }
        return ids;
    }

    /// The new reply takes the place, in every later context, of the recorded reply's last part.
    void replaceReply(std::size_t step, Payload payload, Tokens tokens)
    {
        Request& request = m_steps[step].request;
        const PayloadId id = request.reply.back();
        m_draft.payloads[id] = std::move(payload);
        m_draft.outputTokens[id] = tokens;
        m_newSizes[id] = tokens;
        request.reply = {id};
        request.toolCalls.clear();
        request.charge.usage.output = tokens;
        request.charge.webSearches = 0;
        request.outputIsLowerBound = false;
    }

    void removeSteps()
    {
        std::vector<DraftRequest> kept;
        for (std::size_t i = 0; i < m_steps.size(); ++i) {
            DraftRequest& step = m_steps[i];
            if (i > 0 && m_isRemoved[i - 1])
                inherit(step, m_steps[i - 1]);
            if (!m_isRemoved[i])
                kept.push_back(std::move(step));
        }
        m_steps = std::move(kept);
    }

    /// What the removed request would have written to the cache is left for the next one to write.
    static void inherit(DraftRequest& step, DraftRequest& removed)
    {
        if (!step.startsSegment) {
            step.arrivals.insert(step.arrivals.begin(), removed.arrivals.begin(), removed.arrivals.end());
            step.startsSegment = removed.startsSegment;
        }
        Usage& usage = step.usage();
        const Tokens context = usage.context();
        // A step whose own new text has left shows no write, so its neighbour says how the thread writes.
        if (usage.cacheWrite() == 0) {
            usage.cacheWrite5m = removed.usage().cacheWrite5m;
            usage.cacheWrite1h = removed.usage().cacheWrite1h;
        }
        refit(usage, std::min(usage.cacheRead, removed.usage().cacheRead), context);
        std::ranges::copy_if(removed.request.extraCharges, std::back_inserter(step.request.extraCharges),
                             [](const ExtraCharge& extra) { return extra.charge.isSum; });
    }

    Draft& m_draft;
    const ScriptSteps& m_change;
    const std::vector<Performer>& m_plan;
    std::vector<DraftRequest>& m_steps;
    IndexedVector<Tokens, PayloadId> m_newSizes;
    IndexedVector<Tokens, PayloadId> m_sizes;
    std::vector<std::vector<PayloadId>> m_fresh; ///< For each step, what no earlier context held.
    std::vector<bool> m_isRemoved;
    std::size_t m_agentStepsEnd = 0; ///< The last step in which the agent still calls a tool itself.
};

} // namespace

bool needsAgent(const Request& request)
{
    return std::ranges::any_of(request.toolCalls, [](const ToolCall& call) {
        return call.action == ToolAction::Edit || call.action == ToolAction::Delegate;
    });
}

std::vector<Performer> planScript(const Session& session, const ScriptSteps& change)
{
    const IndexRange<RequestId> steps = session.threads[mainThread].requests;
    std::vector<Performer> plan(steps.size(), Performer::Agent);
    if (std::ranges::none_of(change.scripted, [&](RequestId id) { return steps.contains(id); }))
        return plan;
    const bool hasJudge = !change.judgeModel.isEmpty() || change.onSubscription;
    for (const RequestId id : steps) {
        if (change.runFrom == RunFrom::Shell || (hasJudge && !needsAgent(session.requests[id])))
            plan[id.value] = Performer::Judge;
    }
    for (const RequestId id : change.scripted) {
        if (steps.contains(id))
            plan[id.value] = Performer::Script;
    }
    return plan;
}

void edit(Draft& draft, const ScriptSteps& change)
{
    if (!change.judgeModel.isEmpty())
        requirePrice(change.judgeModel, draft.prices);
    const std::vector<Performer> plan = planScript(*draft.recorded.session, change);
    const bool hasScriptAlready = draft.threads[mainThread].requests.size() != plan.size();
    if (hasScriptAlready || std::ranges::count(plan, Performer::Script) == 0)
        return;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        if (plan[i] != Performer::Judge)
            continue;
        Request call = judgementCall(draft, draft.threads[mainThread].requests[i], change);
        const QString name = Tr::tr("Input to step %1").arg(i + 1);
        draft.addSideCall("script", std::move(call), draft.addPayload({.kind = PayloadKind::Prompt, .name = name}));
    }
    if (change.runFrom == RunFrom::Agent) {
        AgentScript(draft, change, plan).run();
        return;
    }
    for (DraftThread& each : draft.threads) {
        if (each.thread.kind == ThreadKind::Main || each.thread.id == "compaction")
            each.requests.clear();
    }
}

} // namespace tokenspot

#include "model/skills/assumed_run.h"

namespace tokenspot {
namespace {

class RunBuilder {
public:
    RunBuilder(QString model, bool billsCacheWrites) : m_model(std::move(model)), m_billsCacheWrites(billsCacheWrites)
    {
    }

    /// Adds a payload to the context of the next request.
    PayloadId enter(PayloadKind kind, Tokens tokens, const QString& source = {})
    {
        m_entering.push_back(addPayload(kind, tokens, source));
        m_growth += tokens;
        return m_entering.back();
    }

    RequestId callTool(ToolAction action, Tokens call, Tokens result)
    {
        const RequestId id = addRequest(PayloadKind::ToolCall, call);
        const ToolCall tool{.action = action,
                            .call = m_session.requests[id].reply.front(),
                            .result = enter(PayloadKind::ToolResult, result)};
        m_session.requests[id].toolCalls.push_back(tool);
        return id;
    }

    SessionPtr answer(Tokens tokens) &&
    {
        addRequest(PayloadKind::ReplyText, tokens);
        m_session.threads.add({.id = "main", .requests = m_session.requests.ids()});
        return std::make_shared<const Session>(std::move(m_session));
    }

private:
    PayloadId addPayload(PayloadKind kind, Tokens tokens, const QString& source)
    {
        return m_session.payloads.add(
            {.kind = kind, .source = source, .estimate = TokenEstimate::uniform(static_cast<std::int32_t>(tokens))});
    }

    RequestId addRequest(PayloadKind replyKind, Tokens output)
    {
        Usage usage{.cacheRead = m_cached, .output = output};
        (m_billsCacheWrites ? usage.cacheWrite5m : usage.input) = m_growth;
        const PayloadId reply = addPayload(replyKind, output, {});
        m_cached += std::exchange(m_growth, output);
        return m_session.requests.add({.thread = mainThread,
                                       .turn = 1,
                                       .charge = {m_model, usage},
                                       .entered = std::exchange(m_entering, {reply}),
                                       .reply = {reply}});
    }

    QString m_model;
    bool m_billsCacheWrites;
    Session m_session;
    std::vector<PayloadId> m_entering;
    Tokens m_cached = 0;
    Tokens m_growth = 0;
};

} // namespace

AssumedRun assumeRun(const SkillRow& row, const std::vector<WrittenStep>& steps, const QString& model,
                     const PriceBook& prices, const RunAssumptions& assumed)
{
    constexpr Tokens promptTokens = 100;
    constexpr Tokens confirmationTokens = 10;
    RunBuilder builder(model, prices.traits(model).billsCacheWrites);
    AssumedRun run;
    builder.enter(PayloadKind::SystemPrompt, assumed.start - promptTokens);
    run.listing = builder.enter(PayloadKind::SkillListing, row.listing, row.name);
    builder.enter(PayloadKind::Prompt, promptTokens);
    builder.callTool(ToolAction::LoadSkill, assumed.call, confirmationTokens);
    run.body = builder.enter(PayloadKind::SkillBody, row.body, row.name);
    for (const WrittenStep& step : steps)
        run.steps.push_back(builder.callTool(
            step.action, assumed.call, step.action == ToolAction::Browser ? assumed.browserResult : assumed.result));
    run.session = std::move(builder).answer(assumed.answer);
    return run;
}

} // namespace tokenspot

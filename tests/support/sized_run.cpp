#include "tests/support/sized_run.h"

namespace tokenspot::test {

SessionPtr sizedRun(const QString& model, Tokens start, const std::vector<SizedStep>& steps)
{
    constexpr Milliseconds december2026 = 1'797'000'000'000;
    Session session{.id = "synthetic", .title = "Synthetic run", .startedAt = december2026};
    const auto add = [&](PayloadKind kind, const QString& name, Tokens tokens) {
        return session.payloads.add(
            {.kind = kind, .name = name, .estimate = TokenEstimate::uniform(static_cast<std::int32_t>(tokens))});
    };
    std::vector<PayloadId> entered{add(PayloadKind::SystemPrompt, "Start", start)};
    Tokens cached = 0;
    Tokens context = start;
    session.endedAt = session.startedAt;
    for (const SizedStep& step : steps) {
        session.endedAt += step.pause;
        const Tokens read = step.pause > 5 * oneMinute ? 0 : cached;
        Request request{.thread = mainThread, .turn = 1, .time = session.endedAt, .entered = entered};
        request.charge = {model, {.cacheWrite5m = context - read, .cacheRead = read, .output = step.output}};
        const QString name = QString("Read file-%1").arg(session.requests.size() + 1);
        request.reply = {add(step.result > 0 ? PayloadKind::ToolCall : PayloadKind::ReplyText, name, step.output)};
        entered = request.reply;
        if (step.result > 0) {
            entered.push_back(add(PayloadKind::ToolResult, name, step.result));
            request.toolCalls = {
                {.tool = "Read", .action = ToolAction::Read, .call = entered[0], .result = entered[1]}};
        }
        session.requests.push_back(std::move(request));
        cached = context;
        context += step.output + step.result;
    }
    session.threads.push_back({.id = "main", .requests = session.requests.ids()});
    return std::make_shared<const Session>(std::move(session));
}

} // namespace tokenspot::test

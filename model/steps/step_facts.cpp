#include "model/steps/step_facts.h"

#include "model/base/hash.h"
#include "model/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokenspot {
namespace {

/// About three sentences: more than announcing the next call.
constexpr Tokens mostTokensWithoutReasoning = 100;

bool hasAction(const Request& request, ToolAction action)
{
    return std::ranges::find(request.toolCalls, action, &ToolCall::action) != request.toolCalls.end();
}

bool hasFailedCall(const Request& request)
{
    return std::ranges::any_of(request.toolCalls, &ToolCall::failed);
}

bool isAnyOf(const QString& key, std::initializer_list<const char*> keys)
{
    return std::ranges::any_of(keys, [&](const char* known) { return key == QLatin1String(known); });
}

bool isHandleOrRemark(const Argument& argument)
{
    return isAnyOf(argument.key, {"description", "justification", "timeout", "timeout_ms", "ref", "target", "uid",
                                  "tabId", "run_in_background", "workdir"});
}

bool shellWritesCode(const QString& label, const ToolCall& call)
{
    static const QRegularExpression writes(
        R"(<<|(?<![0-9&=-])>(?!&|\s*/dev/null)|\b(sed|perl)\s+(-\S+\s+)*-\w*i|\b(tee|patch|apply_patch)\b|git apply)"
        R"(|\b(python[\d.]*|node|ruby|perl)\s+-[ce]?\s|Set-Content|Add-Content|Out-File)");
    // A label shows only a command's start. A longer one of the model's own may hold anything.
    const auto isLongAndNew = [&](const Argument& argument) {
        constexpr int labelBytes = 90;
        return !isHandleOrRemark(argument) && argument.origin == ArgumentOrigin::Model && argument.bytes > labelBytes;
    };
    return label.contains(writes) || std::ranges::any_of(call.arguments, isLongAndNew);
}

Tokens reasoningTokens(const Ledger& ledger, const Request& request)
{
    Tokens tokens = 0;
    for (const PayloadId id : request.reply) {
        if (ledger.payload(id).kind != PayloadKind::ToolCall)
            tokens += ledger.payloads[id].tokens;
    }
    return tokens;
}

} // namespace

Obstacle obstacleTo(const Ledger& ledger, RequestId id)
{
    const Session& session = *ledger.session;
    const Request& request = session.requests[id];
    if (std::ranges::any_of(request.toolCalls, [&](const ToolCall& call) { return writesCode(ledger, call); }))
        return Obstacle::WritesCode;
    if (hasAction(request, ToolAction::Delegate))
        return Obstacle::Delegates;
    if (hasAction(request, ToolAction::Plan))
        return Obstacle::Plans;
    if (session.requestNumber(id) > 1 && hasFailedCall(session.requests[id - 1]))
        return Obstacle::Recovers;
    if (hasFailedCall(request))
        return Obstacle::Fails;
    return reasoningTokens(ledger, request) > mostTokensWithoutReasoning ? Obstacle::Reasons : Obstacle::None;
}

bool writesCode(const Ledger& ledger, const ToolCall& call)
{
    if (call.action == ToolAction::Shell)
        return shellWritesCode(ledger.payload(call.call).name, call);
    return call.action == ToolAction::Edit || std::ranges::any_of(call.arguments, [](const Argument& argument) {
               return isAnyOf(argument.key, {"code", "function", "script", "patch", "new_string"});
           });
}

bool prepares(const ToolCall& call)
{
    return call.action == ToolAction::LoadSkill || call.action == ToolAction::LoadTools;
}

bool decidesOutcome(const Argument& argument)
{
    return !isHandleOrRemark(argument) &&
           !isAnyOf(argument.key, {"element", "action", "submit", "slowly", "time", "key", "fullPage", "output_mode"});
}

Hash signatureOf(const Request& request)
{
    std::string words;
    for (const ToolCall& call : request.toolCalls) {
        words += call.tool.toStdString() + '(';
        for (const Argument& argument : call.arguments) {
            // A whole command from the prompt is the task itself, not a value within it.
            const bool isParameter = argument.origin == ArgumentOrigin::Prompt && call.action != ToolAction::Shell;
            if (!isHandleOrRemark(argument) && call.action != ToolAction::LoadTools)
                words += (isParameter ? argument.key.toStdString() : std::to_string(argument.hash)) + ',';
        }
    }
    return words.empty() ? 0 : hashOf(words);
}

QString stepLabel(const Ledger& ledger, RequestId id)
{
    const QList<ToolCall>& calls = ledger.session->requests[id].toolCalls;
    if (calls.empty())
        return Tr::tr("Write the answer");
    if (calls.size() == 1 && calls.front().action == ToolAction::LoadTools)
        return Tr::tr("Load tools");

    const QString& name = ledger.payload(calls.front().call).name;
    QString label = name.isEmpty() ? calls.front().tool : name;
    if (label.startsWith("browser_"))
        label = label.section('_', 1);
    return calls.size() == 1 ? label : Tr::tr("%1 and %n more call(s)", nullptr, std::ssize(calls) - 1).arg(label);
}

} // namespace tokenspot

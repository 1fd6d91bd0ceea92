#include "model/base/hash.h"
#include "model/import/claude_code/charges.h"
#include "model/import/claude_code/record.h"
#include "model/import/claude_code/tools.h"
#include "model/import/common/naming.h"

#include <algorithm>

namespace tokenspot::claude_code {
namespace {

MissCause readMissCause(std::string_view reason)
{
    if (reason == "tools_changed")
        return MissCause::ToolsChanged;
    if (reason == "system_changed")
        return MissCause::SystemChanged;
    if (reason == "messages_changed")
        return MissCause::MessagesChanged;
    return reason == "model_changed" ? MissCause::ModelChanged : MissCause::Unknown;
}

/// The client's own message in the model's place: an event at most, never a request.
void parseLocalMessage(const Record& record)
{
    if (!record.json["isApiErrorMessage"].isTrue() && !record.json["error"])
        return;
    QString text;
    for (const Json block : record.json["message"]["content"].items())
        text += block["text"].string();
    // A 429 on an API key also says "rate limit", but passes within seconds.
    const bool isUsageLimit = text.contains("usage limit", Qt::CaseInsensitive) || text.contains("limit reached ∙") ||
                              (record.json["error"].text() == "rate_limit" && !text.startsWith("API Error"));
    record.addIncident(isUsageLimit ? EventKind::LimitHit : EventKind::Error, text.left(200));
}

ResponseId findOrAddResponse(const Record& record)
{
    const Json id = record.json["message"]["id"] ? record.json["message"]["id"] : record.json["requestId"];
    ThreadLog& log = record.log;
    if (!id.text().empty()) {
        const auto [entry, isNew] = log.responseById.try_emplace(hashOf(id.text()), log.responses.nextId());
        if (!isNew)
            return entry->second;
    }
    return log.responses.add({.request = {.id = id.string(), .time = record.time, .locator = record.meter.locator()},
                              .preamble = lookUp(log.preambleByRef, hashOf(record.json["requestRef"].text())),
                              .clientVersion = record.clientVersion});
}

/// Every line repeats the usage, and the early ones have a placeholder for the output.
void keepFullestUsage(Response& response, Charges charges, Json message)
{
    Request& request = response.request;
    const Usage& seen = request.charge.usage;
    const Usage& offered = charges.own.usage;
    const bool isFirst = seen.total() == 0;
    request.outputIsLowerBound = !message["stop_reason"] && (isFirst || request.outputIsLowerBound);
    if (const Json reason = message["diagnostics"]["cache_miss_reason"])
        request.reportedMissCause = readMissCause(reason["type"].text());
    if (isFirst || (offered.output >= seen.output && offered.total() > 0)) {
        request.charge = std::move(charges.own);
        response.extraPasses = std::move(charges.extraPasses);
    }
}

void addReplyText(const Record& record, Request& request, PayloadKind kind, std::string_view text)
{
    const Hash hash = text.empty() ? 0 : hashOf(text);
    const bool isRepeat = std::ranges::any_of(request.reply, [&](PayloadId earlier) {
        return record.log.payloads[earlier].kind == kind && record.log.payloads[earlier].hash == hash;
    });
    if (isRepeat)
        return;
    request.reply.push_back(text.empty() ? record.log.payloads.add(record.meter.guess({kind}, 0))
                                         : record.add({kind, {}, firstWords(text)}, text));
}

void addToolCall(const Record& record, Response& response, Json block)
{
    ThreadLog& log = record.log;
    const Hash id = hashOf(block["id"].text());
    if (const CallId seen = lookUp(log.callById, id); seen && log.calls[seen].response == record.row.response)
        return;

    const Json input = block["input"];
    const ToolName name = splitToolName(block["name"].text());
    const CallDescription description = describeCall(name, input, record.workingFolder);
    Call call{id, record.row.response};
    call.toolCall = {.tool = record.meter.shared(name.tool),
                     .server = record.meter.shared(name.server),
                     .action = description.action,
                     .arguments = log.tracer.trace(input, description.action, record.meter)};
    const QString& source = name.server.empty() ? call.toolCall.tool : call.toolCall.server;
    constexpr std::int32_t nameAndFraming = 10;
    call.toolCall.call = record.add({.kind = PayloadKind::ToolCall,
                                     .source = source,
                                     .name = description.label,
                                     .path = description.path,
                                     .estimate = TokenEstimate::uniform(nameAndFraming)},
                                    input.compact());
    if (description.action == ToolAction::LoadSkill)
        call.skill = (input["skill"] ? input["skill"] : input["command"]).string().section(' ', 0, 0).remove('/');
    if (description.action == ToolAction::Delegate)
        log.delegations[id] = {.call = log.calls.nextId(),
                               .task = firstWords(input["description"].text()),
                               .agentType = input["subagent_type"].string(),
                               .promptHash = hashOf(trimmed(input["prompt"].text()))};

    response.request.reply.push_back(call.toolCall.call);
    response.calls.push_back(log.callById[id] = log.calls.add(std::move(call)));
}

} // namespace

void parseAssistant(const Record& record)
{
    const Json message = record.json["message"];
    if (message["model"].text() == "<synthetic>") {
        parseLocalMessage(record);
        return;
    }
    Charges charges = readCharges(message["usage"], record.meter.shared(message["model"].text()), record.meter);

    record.row.isReply = true;
    record.row.response = findOrAddResponse(record);
    Response& response = record.log.responses[record.row.response];
    keepFullestUsage(response, std::move(charges), message);

    if (message["content"].isString())
        addReplyText(record, response.request, PayloadKind::ReplyText, message["content"].text());
    for (const Json block : message["content"].items()) {
        const std::string_view type = block["type"].text();
        if (type == "tool_use")
            addToolCall(record, response, block);
        else if (type == "thinking" || type == "redacted_thinking")
            addReplyText(record, response.request, PayloadKind::Thinking, block["thinking"].text());
        else if (type == "text")
            addReplyText(record, response.request, PayloadKind::ReplyText, block["text"].text());
        else // The calls and results of tools that run on the server.
            addReplyText(record, response.request, PayloadKind::ReplyText, block.compact());
    }
}

} // namespace tokenspot::claude_code

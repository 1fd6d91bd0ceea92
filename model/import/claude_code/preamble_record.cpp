#include "model/base/hash.h"
#include "model/import/claude_code/record.h"
#include "model/import/claude_code/tools.h"
#include "model/import/common/naming.h"

namespace tokenspot::claude_code {
namespace {

/// The same text is recorded again whenever any part of the preamble changes, and must stay one payload.
PayloadId addOnce(const Record& record, Payload payload, std::string_view text)
{
    PayloadId& known = record.log.preamblePayloadByText[hashOf(text)];
    if (!known)
        known = record.add(std::move(payload), text);
    return known;
}

/// A snapshot and a request shape order a tool's keys differently and add their own.
std::string definitionText(Json tool)
{
    const Json definition = tool["schema"].isObject() ? tool["schema"] : tool;
    return std::string(definition["name"].text()) + "\n\n" + std::string(definition["description"].text()) + "\n\n" +
           definition["input_schema"].compact();
}

} // namespace

PreambleId addPreamble(const Record& record, Json system, Json tools)
{
    Preamble preamble{.hasTools = static_cast<bool>(tools),
                      .nextResponse = record.log.responses.nextId(),
                      .clientVersion = record.clientVersion};
    for (const Json tool : tools.items()) {
        const ToolName name = splitToolName(tool["name"].text());
        preamble.payloads.push_back(addOnce(
            record, {PayloadKind::ToolDefinition, record.meter.shared(name.server), record.meter.shared(name.tool)},
            definitionText(tool)));
    }
    for (const Json block : system.items()) {
        const std::string_view text = block.isString() ? block.text() : block["text"].text();
        const std::string_view firstLine = trimmed(text).substr(0, trimmed(text).find('\n'));
        preamble.payloads.push_back(addOnce(record, {PayloadKind::SystemPrompt, {}, firstWords(firstLine)}, text));
    }
    // These belong to the requests that use the preamble, not to the row that recorded it.
    record.row.payloads.first = record.log.payloads.nextId();
    return record.log.preambles.add(std::move(preamble));
}

} // namespace tokenspot::claude_code

#include "model/import/antigravity/prompt.h"

#include "model/base/failure.h"
#include "model/import/antigravity/field_numbers.h"
#include "model/import/common/naming.h"
#include "model/import/common/skill_text.h"

#include <algorithm>

namespace tokenspot::antigravity {
namespace {

constexpr auto builtInTools = std::to_array<BuiltInTool>({
    {"view_file", ToolAction::Read, "AbsolutePath"},
    {"run_command", ToolAction::Shell, "CommandLine"},
    {"write_to_file", ToolAction::Edit, "TargetFile"},
    {"replace_file_content", ToolAction::Edit, "TargetFile"},
    {"multi_replace_file_content", ToolAction::Edit, "TargetFile"},
    {"grep_search", ToolAction::Search, "Query"},
    {"list_dir", ToolAction::Search, "DirectoryPath"},
    {"read_url_content", ToolAction::Fetch, "Url"},
    {"search_web", ToolAction::Fetch, "query"},
    {"invoke_subagent", ToolAction::Delegate, ""},
});

Pieces measureStart(const Proto& generation, const PieceMeter& pieces)
{
    TextMeter& meter = pieces.meter();
    Pieces start;
    for (const Proto& section : generation.all(field::generation::promptSections)) {
        const QString name = firstWords(section.text(field::named::name));
        const std::string_view text = section.text(field::named::text);
        const PayloadKind kind = name.contains("rules") ? PayloadKind::RuleFile : PayloadKind::SystemPrompt;
        if (name == "skills")
            appendPayloads(start, measureSkillListing(meter, text));
        else if (!text.empty())
            start.push_back({meter.measure({kind, {}, name}, text)});
    }
    if (start.empty())
        start.push_back(pieces.text(PayloadKind::SystemPrompt, generation.text(field::generation::systemPrompt)));

    for (const Proto& tool : generation.all(field::generation::tools)) {
        Content definition;
        for (const int part : {field::named::name, field::named::text, field::named::schema})
            definition.append(tool.text(part));
        const QString name = firstWords(tool.text(field::named::name));
        start.push_back({meter.measure({PayloadKind::ToolDefinition, {}, name}, definition.text())});
    }
    return start;
}

Piece measureCall(const Proto& call, PieceMeter& pieces)
{
    const ToolName name{{}, call.text(field::call::name)};
    const std::string_view text = call.text(field::call::arguments);
    try {
        JsonParser parser;
        const Json arguments = parser.parse(text);
        return pieces.call(call.text(field::call::id), name, describeCall(builtInTools, name, arguments, {}),
                           arguments);
    } catch (const Failure&) {
        return pieces.text(PayloadKind::ReplyText, text); // The model wrote broken JSON.
    }
}

void measureReply(const Proto& message, PieceMeter& pieces, Pieces& step)
{
    step.push_back(pieces.thinking(message.text(field::message::thinking)));
    if (const std::string_view text = message.text(field::message::text); !text.empty())
        step.push_back(pieces.text(PayloadKind::ReplyText, text));
    for (const Proto& call : message.all(field::message::toolCalls))
        step.push_back(measureCall(call, pieces));
}

void measureInput(const Proto& message, PieceMeter& pieces, Pieces& step)
{
    std::string_view text = message.text(field::message::text);
    Content content;
    if (const std::string_view call = message.text(field::message::answeredCall); !call.empty()) {
        content.append(text);
        step.push_back(pieces.result(call, content, message.number(field::message::isError) != 0));
        return;
    }
    constexpr std::string_view closing = "</USER_REQUEST>";
    if (const std::size_t end = text.find(closing);
        text.starts_with("<USER_REQUEST>") && end != std::string_view::npos) {
        content.append(trimmed(tagContent(text, "USER_REQUEST")));
        step.push_back(pieces.prompt(content));
        text = trimmed(text.substr(end + closing.size()));
    }
    if (!text.empty())
        step.push_back(pieces.reminder(text));
}

} // namespace

Prompt measurePrompt(const Rows& rows, TextMeter& meter)
{
    const auto last = std::find_if(rows.generations.rbegin(), rows.generations.rend(), [](const auto& row) {
        return !row.second[field::generationInRow].text(field::generation::systemPrompt).empty();
    });
    if (last == rows.generations.rend())
        return {};
    const Proto generation = last->second[field::generationInRow];
    PieceMeter pieces;
    pieces.use(meter);
    meter.moveTo({.file = 0});

    Prompt prompt{measureStart(generation, pieces)};
    std::int64_t step = 0;
    for (const Proto& message : generation.all(field::generation::messages)) {
        step = std::max(step, static_cast<std::int64_t>(message.number(field::message::step)));
        // Every call carries one such message, in place of the one before.
        const bool isEphemeral = message.text(field::message::text).starts_with("The following is an <EPHEMERAL");
        if (message.number(field::message::author) == field::message::modelAsAuthor)
            measureReply(message, pieces, prompt.steps[step]);
        else
            measureInput(message, pieces, prompt.steps[isEphemeral ? 0 : step]);
    }
    return prompt;
}

} // namespace tokenspot::antigravity

#include "model/import/claude_code/tools.h"

#include "model/import/common/naming.h"

#include <algorithm>

namespace tokenspot::claude_code {
namespace {

struct BuiltInTool {
    std::string_view name;
    ToolAction action;
    std::string_view subjectKey; ///< The argument that tells one call from another.
};

constexpr auto builtInTools = std::to_array<BuiltInTool>({
    {"Read", ToolAction::Read, "file_path"},
    {"Bash", ToolAction::Shell, "command"},
    {"Edit", ToolAction::Edit, "file_path"},
    {"Write", ToolAction::Edit, "file_path"},
    {"MultiEdit", ToolAction::Edit, "file_path"},
    {"NotebookEdit", ToolAction::Edit, "notebook_path"},
    {"NotebookRead", ToolAction::Read, "notebook_path"},
    {"PowerShell", ToolAction::Shell, "command"},
    {"Grep", ToolAction::Search, "pattern"},
    {"Glob", ToolAction::Search, "pattern"},
    {"LS", ToolAction::Search, "path"},
    {"WebFetch", ToolAction::Fetch, "url"},
    {"WebSearch", ToolAction::Fetch, "query"},
    {"Skill", ToolAction::LoadSkill, "skill"},
    {"SlashCommand", ToolAction::LoadSkill, "command"},
    {"ToolSearch", ToolAction::LoadTools, "query"},
    {"Agent", ToolAction::Delegate, "description"},
    {"Task", ToolAction::Delegate, "description"},
    {"Workflow", ToolAction::Delegate, "name"},
    {"TodoWrite", ToolAction::Plan, ""},
    {"TaskCreate", ToolAction::Plan, "subject"},
    {"TaskUpdate", ToolAction::Plan, "status"},
    {"EnterPlanMode", ToolAction::Plan, ""},
    {"ExitPlanMode", ToolAction::Plan, ""},
});

bool drivesBrowser(const ToolName& name)
{
    const QString words = toQString(name.server) + ' ' + toQString(name.tool);
    return std::ranges::any_of(std::array{"browser", "playwright", "puppeteer", "chrome"}, [&](const char* word) {
        return words.contains(QLatin1String(word), Qt::CaseInsensitive);
    });
}

std::string_view likelySubject(Json input)
{
    for (const std::string_view key : {"url", "element", "query", "file_path", "path", "title", "name", "action"}) {
        if (input[key].isString())
            return input[key].text();
    }
    std::string_view first;
    input.forEachMember([&](std::string_view, Json value) { first = first.empty() ? value.text() : first; });
    return first;
}

} // namespace

ToolName splitToolName(std::string_view name)
{
    constexpr std::string_view prefix = "mcp__";
    const std::size_t separator = name.find("__", prefix.size());
    if (!name.starts_with(prefix) || separator == std::string_view::npos)
        return {{}, name};
    return {name.substr(prefix.size(), separator - prefix.size()), name.substr(separator + 2)};
}

CallDescription describeCall(const ToolName& name, Json input, std::string_view workingFolder)
{
    const auto known = std::ranges::find(builtInTools, name.tool, &BuiltInTool::name);
    CallDescription description{.label = toQString(name.tool)};
    QString subject;
    if (known == builtInTools.end() || !name.server.empty()) {
        description.action = drivesBrowser(name) ? ToolAction::Browser : ToolAction::Other;
        subject = firstWords(likelySubject(input));
    } else {
        description.action = known->action;
        const Json value = input[known->subjectKey];
        const bool isPath = known->subjectKey.ends_with("path");
        subject = isPath ? shortPath(value.text(), workingFolder) : firstWords(value.text());
        description.path = isPath ? value.string() : QString();
    }
    if (!subject.isEmpty())
        description.label = description.label + ' ' + subject;
    return description;
}

} // namespace tokenspot::claude_code

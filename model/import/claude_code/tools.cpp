#include "model/import/claude_code/tools.h"

#include <array>

namespace tokenspot::claude_code {
namespace {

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

} // namespace

CallDescription describeCall(const ToolName& name, Json input, std::string_view workingFolder)
{
    return tokenspot::describeCall(builtInTools, name, input, workingFolder);
}

} // namespace tokenspot::claude_code

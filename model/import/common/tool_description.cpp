#include "model/import/common/tool_description.h"

#include "model/import/common/naming.h"

#include <QStringBuilder>

#include <algorithm>

namespace tokenspot {
namespace {

bool drivesBrowser(const ToolName& name)
{
    const QByteArray words = QByteArray().append(name.server).append(' ').append(name.tool).toLower();
    return std::ranges::any_of(std::array{"browser", "playwright", "puppeteer", "chrome"},
                               [&](const char* word) { return words.contains(word); });
}

std::string_view likelySubject(Json input)
{
    for (const Json value : input.members("url", "element", "query", "file_path", "path", "title", "name", "action")) {
        if (value.isString())
            return value.text();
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

CallDescription describeCall(std::span<const BuiltInTool> builtInTools, const ToolName& name, Json input,
                             std::string_view workingFolder)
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
        const bool isPath = known->subjectKey.ends_with("path") || known->subjectKey.ends_with("Path") ||
                            known->subjectKey.ends_with("File");
        subject = isPath ? shortPath(value.text(), workingFolder) : firstWords(value.text());
        description.path = isPath ? value.string() : QString();
    }
    if (!subject.isEmpty())
        description.label = description.label % ' ' % subject;
    return description;
}

} // namespace tokenspot

#pragma once

#include "model/import/common/json.h"
#include "model/session/tool_call.h"

#include <span>

namespace tokenspot {

struct BuiltInTool {
    std::string_view name;
    ToolAction action;
    std::string_view subjectKey; ///< The argument that tells one call from another.
};

struct ToolName {
    std::string_view server; ///< Empty for a built-in tool.
    std::string_view tool;
};

/// Splits "mcp__server__tool".
ToolName splitToolName(std::string_view name);

struct CallDescription {
    ToolAction action = ToolAction::Other;
    QString label; ///< "Read src/app.ts"
    QString path;  ///< The file that the call reads or changes.
};

CallDescription describeCall(std::span<const BuiltInTool> builtInTools, const ToolName& name, Json input,
                             std::string_view workingFolder);

} // namespace tokenspot

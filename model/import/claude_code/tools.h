#pragma once

#include "model/import/common/tool_description.h"

namespace tokenspot::claude_code {

CallDescription describeCall(const ToolName& name, Json input, std::string_view workingFolder);

} // namespace tokenspot::claude_code

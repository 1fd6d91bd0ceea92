#pragma once

#include "model/import/common/json.h"
#include "model/import/common/text_meter.h"
#include "model/session/tool_call.h"

#include <array>

namespace tokenspot {

/// Remembers a thread's latest texts, to tell which arguments of a tool call the model merely copied.
class ArgumentTracer {
public:
    void sawPrompt(std::string_view text);
    void sawSkill(std::string_view text);
    void sawResult(std::string_view text);

    /// The members of a call's input object.
    std::vector<Argument> trace(Json input, ToolAction action, TextMeter& meter) const;

private:
    ArgumentOrigin originOf(std::string_view value) const;

    std::string m_prompt;
    std::string m_skill;
    std::array<std::string, 3> m_results;
    std::size_t m_resultCount = 0;
};

} // namespace tokenspot

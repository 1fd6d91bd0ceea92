#pragma once

#include "model/session/tool_call.h"

#include <array>
#include <string>

namespace tokenspot {

/// Remembers a thread's latest texts, to tell which arguments of a tool call the model merely copied.
class ArgumentTracer {
public:
    void sawPrompt(std::string_view text);
    void sawSkill(std::string_view text);
    void sawResult(std::string_view text);

    ArgumentOrigin originOf(std::string_view value) const;

private:
    std::string m_prompt;
    std::string m_skill;
    std::array<std::string, 3> m_results;
    std::size_t m_resultCount = 0;
};

} // namespace tokenspot

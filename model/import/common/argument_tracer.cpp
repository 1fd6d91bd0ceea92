#include "model/import/common/argument_tracer.h"

#include "model/base/hash.h"

#include <algorithm>

namespace tokenspot {
namespace {

// The search runs for every argument of every call, so both sides of it are bounded.
constexpr std::size_t rememberedBytes = 64'000;
constexpr std::size_t longestCopiedValue = 400;
constexpr std::size_t shortestTemplate = 8;

} // namespace

void ArgumentTracer::sawPrompt(std::string_view text)
{
    m_prompt = text.substr(0, rememberedBytes);
}

void ArgumentTracer::sawSkill(std::string_view text)
{
    m_skill = text.substr(0, rememberedBytes);
}

void ArgumentTracer::sawResult(std::string_view text)
{
    m_results[m_resultCount++ % m_results.size()] = text.substr(0, rememberedBytes);
}

std::vector<Argument> ArgumentTracer::trace(Json input, ToolAction action, TextMeter& meter) const
{
    std::vector<Argument> arguments;
    input.forEachMember([&](std::string_view key, Json member) {
        const std::string encoded = member.isString() ? std::string() : member.compact();
        const std::string_view value = member.isString() ? member.text() : encoded;
        const bool isTraced = member.isString() && action != ToolAction::Edit;
        arguments.push_back({meter.shared(key), hashOf(value), static_cast<std::int32_t>(value.size()),
                             isTraced ? originOf(value) : ArgumentOrigin::Model});
    });
    return arguments;
}

ArgumentOrigin ArgumentTracer::originOf(std::string_view value) const
{
    const auto holdsValue = [value](std::string_view text) { return text.find(value) != std::string_view::npos; };
    if (value.size() < 2 || value.size() > longestCopiedValue)
        return ArgumentOrigin::Model;
    if (holdsValue(m_prompt))
        return ArgumentOrigin::Prompt;
    if (holdsValue(m_skill))
        return ArgumentOrigin::Skill;
    // A skill spells out a command and leaves its last word to the prompt: `python3 find.py <word>`.
    const std::size_t gap = value.rfind(' ');
    if (gap != std::string_view::npos && gap >= shortestTemplate &&
        m_skill.find(value.substr(0, gap + 1)) != std::string::npos) {
        const std::string_view word = value.substr(gap + 1);
        const bool isQuoted = word.size() > 2 && (word.front() == '"' || word.front() == '\'');
        if (m_prompt.find(isQuoted ? word.substr(1, word.size() - 2) : word) != std::string::npos)
            return ArgumentOrigin::Skill;
    }
    return std::ranges::any_of(m_results, holdsValue) ? ArgumentOrigin::EarlierResult : ArgumentOrigin::Model;
}

} // namespace tokenspot

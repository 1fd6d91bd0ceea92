#include "model/import/common/argument_tracer.h"

#include <algorithm>

namespace tokenspot {
namespace {

// The search runs for every argument of every call, so both sides of it are bounded.
constexpr std::size_t rememberedBytes = 64'000;
constexpr std::size_t longestCopiedValue = 400;
constexpr std::size_t shortestTemplate = 8;

/// A plain search stops at every copy of the first byte, often a slash. This one stops at the term's rarest byte.
class SearchTerm {
public:
    explicit SearchTerm(std::string_view term) : m_term(term)
    {
        static constexpr auto commonness = [] {
            std::array<std::uint8_t, 256> ranks{};
            std::uint8_t rank = 0;
            for (const char byte : std::string_view("kvwby-_gfh0.mup/dlcisnroate \n"))
                ranks[static_cast<std::uint8_t>(byte)] = ++rank;
            return ranks;
        }();
        const auto rankOf = [](char byte) { return commonness[static_cast<std::uint8_t>(byte)]; };
        m_rarest = std::ranges::min_element(term, {}, rankOf) - term.begin();
    }

    bool isIn(std::string_view text) const
    {
        for (std::size_t at = m_rarest; (at = text.find(m_term[m_rarest], at)) != std::string_view::npos; ++at) {
            if (text.substr(at - m_rarest).starts_with(m_term))
                return true;
        }
        return false;
    }

private:
    std::string_view m_term;
    std::size_t m_rarest = 0;
};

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

ArgumentOrigin ArgumentTracer::originOf(std::string_view value) const
{
    if (value.size() < 2 || value.size() > longestCopiedValue)
        return ArgumentOrigin::Model;
    const SearchTerm term(value);
    const auto holdsValue = [&](std::string_view text) { return term.isIn(text); };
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

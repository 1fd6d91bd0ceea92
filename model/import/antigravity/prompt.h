#pragma once

#include "model/import/antigravity/database.h"
#include "model/import/common/piece.h"

namespace tokenspot::antigravity {

/// The text of the last call. The client keeps no other's, so the earlier contexts are read off this one.
struct Prompt {
    Pieces start; ///< The system prompt, rules, skills and tools. Empty where not recorded.
    std::map<std::int64_t, Pieces> steps;
};

Prompt measurePrompt(const Rows& rows, TextMeter& meter);

} // namespace tokenspot::antigravity

#pragma once

#include "model/whatif/scenario.h"

namespace tokenspot {

enum class Performer : std::uint8_t {
    Agent,  ///< As recorded, with the whole context.
    Script, ///< No model.
    Judge,  ///< A small request that the script makes.
};

/// Who does each request of the main thread. Without a scripted step there is no script, and the agent does all.
std::vector<Performer> planScript(const Session& session, const ScriptSteps& change);

/// Whether the step edits files or starts a subagent, which a small request cannot stand in for.
bool needsAgent(const Request& request);

} // namespace tokenspot

#pragma once

#include "model/import/codex/rollout.h"

namespace tokenspot::codex {

/// One session for each thread that is no subagent of another. A thread may be in several rollouts, or twice in them.
std::vector<Session> assemble(std::vector<const Rollout*> rollouts);

} // namespace tokenspot::codex

#pragma once

#include "model/script/python.h"

namespace tokenspot {

struct Translation {
    std::vector<StepCode> steps; ///< Without those that a script does not need.
    int judgementSteps = 0;
    std::vector<Notice> notices;
};

/// The statements for each step. They add what they read to the list `seen`, which judgement steps are given.
Translation translateSteps(const Session& session, const std::vector<RequestId>& scripted,
                           const ScriptParameters& parameters);

} // namespace tokenspot

#pragma once

#include "model/skills/survey.h"

namespace tokenspot {

/// What a run is taken to be like where no transcript says.
struct RunAssumptions {
    Tokens start = 15'000; ///< System prompt, tools and the prompt.
    Tokens call = 100;     ///< The model's output in a step.
    Tokens result = 500;
    Tokens browserResult = 3'000; ///< A page's snapshot.
    Tokens answer = 300;
    int requestsAfterTrigger = 10;
};

/// A synthetic session that triggers a skill, takes one request for each step and answers, with a warm cache
/// throughout.
struct AssumedRun {
    SessionPtr session;
    PayloadId listing;
    PayloadId body;
    std::vector<RequestId> steps;
};

AssumedRun assumeRun(const SkillRow& row, const std::vector<WrittenStep>& steps, const QString& model,
                     const PriceBook& prices, const RunAssumptions& assumed = {});

} // namespace tokenspot

#pragma once

#include "model/base/fact.h"
#include "model/steps/steps.h"
#include "model/whatif/projection.h"

namespace tokenspot {

/// Cost, tokens, requests and time, each as "before → after".
std::vector<Fact> projectionFacts(const Projection& projection);
Fact projectedTokensFact(const Projection& projection);

/// What is saved, the range of the cost, and when a script pays back.
QString projectionVerdict(const Projection& projection);

QString checkVerdict(const Projection& projection, const RealityCheck& check);

/// A saving as the change in cost that it is: −$2.64, +$0.09.
QString formatSaving(NanoUsd saving);

/// "3" or "3–4".
QString stepNumbers(const StepRow& row);

} // namespace tokenspot

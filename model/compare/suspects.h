#pragma once

#include "model/compare/comparison.h"

namespace tokenspot {

/// One suspect of every kind, for a comparison whose differences have been split.
std::vector<Suspect> examineSuspects(const Comparison& comparison);

/// The suspect that answers for a payload's content. StartingContext has what none of its parts does.
SuspectKind suspectFor(const Comparison& comparison, const Difference& difference);

} // namespace tokenspot

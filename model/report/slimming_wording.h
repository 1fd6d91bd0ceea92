#pragma once

#include "model/base/fact.h"
#include "model/skills/slimming.h"

namespace tokenspot {

/// "~4.1k → ~900" for the listing, the body, a trigger and the history.
std::vector<Fact> projectionFacts(const SkillProjection& projection);

QString stepsSentence(const StepsProjection& projection);
QString stepsAssumption();

QStringList projectionAssumptions(const SkillProjection& projection, const SkillChanges& changes);

} // namespace tokenspot

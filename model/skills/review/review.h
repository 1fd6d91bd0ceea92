#pragma once

#include "model/skills/bundle.h"

namespace tokenspot {

/// An inventory of all that comes with a skill, line by line.
Capabilities reviewSkill(const OpenSkill& skill, std::vector<Notice>& notices);

/// The same for a plugin's hooks, servers and programs outside its skills.
Capabilities reviewPlugin(const FoundFolder& folder, std::vector<Notice>& notices);

} // namespace tokenspot

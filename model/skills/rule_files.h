#pragma once

#include "model/skills/discovery.h"
#include "model/skills/skill.h"

namespace tokenspot {

/// A rule file, followed by the files that it imports with "@path" from within its root.
std::vector<RuleFile> readRuleFile(const FoundRuleFile& found, std::vector<Notice>& notices);

} // namespace tokenspot

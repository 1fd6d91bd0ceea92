#pragma once

#include "model/skills/tiles.h"
#include "views/common/table_model.h"

namespace tokenspot {

/// Its items are the survey's skills, followed by its rule files.
std::vector<Column> skillColumns(const SkillSurveyPtr& survey);

std::vector<Column> skillFileColumns(const SkillSurveyPtr& survey, int row, const std::vector<SkillFileRow>& files);

} // namespace tokenspot

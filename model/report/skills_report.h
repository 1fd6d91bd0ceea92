#pragma once

#include "model/skills/survey.h"

namespace tokenspot {

/// `withReview` prints each line of the review, and not only how many there are.
QString skillsReportText(const SkillSurvey& survey, const PriceBook& prices, bool withReview);
QString skillsReportJson(const SkillSurvey& survey, const PriceBook& prices, const std::vector<Notice>& notices);

} // namespace tokenspot

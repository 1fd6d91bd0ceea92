#pragma once

#include "model/steps/steps.h"
#include "model/whatif/projection.h"

namespace tokenspot {

struct WhatIfReport {
    Projection projection;
    std::vector<Step> steps; ///< As suggested.
    std::optional<RealityCheck> check;
};

QString whatIfReportText(const WhatIfReport& report);
QString whatIfReportJson(const WhatIfReport& report, const std::vector<Notice>& notices);

} // namespace tokenspot

#pragma once

#include "model/base/fact.h"
#include "model/steps/steps.h"
#include "model/whatif/projection.h"

namespace tokenspot {

/// Cost, tokens, requests and time, each as "before → after".
std::vector<Fact> projectionFacts(const Projection& projection);

/// "Saves ~93% (range 90% to 95%), ~$110 a month. The script pays back after 2 runs."
QString projectionVerdict(const Projection& projection);

QString checkVerdict(const Projection& projection, const RealityCheck& check);

/// A saving as the change in cost that it is: −$2.64, +$0.09.
QString formatSaving(NanoUsd saving);

/// "3" or "3–4".
QString stepNumbers(const StepRow& row);

struct WhatIfReport {
    Projection projection;
    std::vector<Step> steps; ///< As suggested.
    std::optional<RealityCheck> check;
};

QString whatIfReportText(const WhatIfReport& report);
QString whatIfReportJson(const WhatIfReport& report, const std::vector<Notice>& notices);

} // namespace tokenspot

#pragma once

#include "model/history/history_scenario.h"

namespace tokenspot {

/// How long a window's work runs before the allowance is used up.
struct Runway {
    std::optional<Milliseconds> lasts;      ///< From the first request. None where the window resets first.
    bool repeatsWork = false;               ///< The recorded work ended before that, and is taken to go on at its pace.
    std::optional<Milliseconds> otherLasts; ///< Where the other subscription runs out on the way.
};

/// Requests keep their recorded times. The empty scenario gives the runway as recorded.
Runway runwayOf(const History& history, const LimitWindow& window, NanoUsd allowance, const HistoryScenario& scenario,
                const PriceBook& prices);

} // namespace tokenspot

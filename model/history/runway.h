#pragma once

#include "model/history/limits.h"
#include "model/whatif/scenario.h"

#include <stop_token>

namespace tokenspot {

/// Changes for every session of a history.
struct HistoryScenario {
    std::vector<Change> changes;
    /// Subagent types, as in UseSubagentModel, whose new model runs on another subscription. When that one runs
    /// out, they fall back to the model they would otherwise have had.
    QStringList divertedTypes;
    NanoUsd otherAllowance = 0; ///< Of that subscription, in one window. 0 for no limit.

    bool operator==(const HistoryScenario&) const = default;
};

/// Every session replayed with the changes. Throws Failure for a model without a price.
History replayHistory(const History& history, const std::vector<Change>& changes, const PriceBook& prices,
                      const std::stop_token& stop = {});

/// The recorded subagent types, dearest first.
QStringList subagentTypesIn(const History& history);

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

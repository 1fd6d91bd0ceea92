#pragma once

#include "model/history/rows.h"
#include "model/whatif/scenario.h"

#include <stop_token>

namespace tokenspot {

/// The findings of one kind about one skill, server, tool or cause, or steps that recur and are worth a script.
struct MergedFinding {
    QString title;
    QString evidence;
    QString remedy;
    NanoUsd cost = 0;                 ///< What the remedy would save.
    std::vector<SessionShare> shares; ///< Dearest first.
    SessionPtr dearestIn;             ///< The session in which one remedy saves most.
    std::optional<Change> change;     ///< That remedy. None for recurring steps.

    /// Null unless the remedy is another model for subagents, which applies to every session alike.
    const UseSubagentModel* cheaperModel() const { return change ? std::get_if<UseSubagentModel>(&*change) : nullptr; }
};

/// Dearest first. Recurring steps are costed by whole requests, so their cost may overlap that of the others.
std::vector<MergedFinding> mergeFindings(const History& history, const PriceBook& prices,
                                         const std::stop_token& stop = {});

} // namespace tokenspot

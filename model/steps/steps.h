#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

enum class DoneBy : std::uint8_t { Script, Model };

/// A request of the main thread, with its tool calls and their results.
struct Step {
    RequestId request;
    QStringList tools; ///< Empty where the model only answered.
    QString label;
    DoneBy suggested = DoneBy::Model;
    QString reason;
    NanoUsd cost = 0; ///< Of the request itself, without the subagents that it started.

    bool operator==(const Step&) const = default;
};

/// Neighbouring steps that repeat a pattern and have the same suggestion, or a single step.
struct StepRow {
    int first = 0; ///< Into the steps. Users count from 1.
    int count = 1;
    int repeats = 1; ///< How often the pattern occurs in these `count` steps.
    QString label;
    DoneBy suggested = DoneBy::Model;
    QString reason;
    NanoUsd cost = 0;

    bool operator==(const StepRow&) const = default;
};

/// One step for each request of the main thread, in order. Reads no text, so it works on snapshots too.
/// `loaded` may hold any sessions, this one included: only other runs of the same task count as evidence.
std::vector<Step> suggestSteps(const Ledger& ledger, const std::vector<LedgerPtr>& loaded = {});

std::vector<StepRow> foldSteps(const std::vector<Step>& steps);

/// The sessions among `loaded` that begin with the same skill or the same prompt, and are no copy of this one.
std::vector<LedgerPtr> otherRunsOf(const Ledger& ledger, const std::vector<LedgerPtr>& loaded);

} // namespace tokenspot

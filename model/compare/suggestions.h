#pragma once

#include "model/compare/groups.h"

namespace tokenspot {

/// Pairs of runs that began with the same prompt, at most `limit`. With a `run`, its own partners, as B.
/// Otherwise the cheapest and the dearest run of each prompt, the widest gap first.
std::vector<Both<LedgerPtr>> suggestPairs(const Runs& ledgers, const LedgerPtr& run, std::size_t limit);

/// Runs that can stand on one side of a comparison.
struct RunGroup {
    enum class Kind : std::uint8_t { Machine, Selection, Series };

    Kind kind = Kind::Machine;
    QString name;
    Runs runs;
};

/// The runs of each machine, if there are several; then each series: transcripts of one folder whose names differ
/// only in a closing number, such as search-run1 and search-run2.
std::vector<RunGroup> suggestGroups(const Runs& ledgers);

} // namespace tokenspot

#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

/// Steps that the model took in the same order in several sessions, without adding anything of its own.
struct RecurringSequence {
    struct Occurrence {
        LedgerPtr ledger;
        IndexRange<RequestId> requests;
    };

    QStringList labels; ///< One for each step, from the first occurrence.
    std::vector<Occurrence> occurrences;
    int sessions = 0;
    NanoUsd cost = 0;          ///< Of the requests of all occurrences.
    NanoUsd avoidableCost = 0; ///< Without each occurrence's first request, which would call the script.
};

/// Largest avoidable cost first. No request counts in two sequences.
std::vector<RecurringSequence> findRecurringSequences(const std::vector<LedgerPtr>& ledgers, int minSessions = 3);

} // namespace tokenspot

#pragma once

#include "model/whatif/scenario.h"

namespace tokenspot {

enum class FindingKind : std::uint8_t {
    OversizedSkill,
    AllLanguages, ///< A skill that loads the documents of every programming language.
    OversizedResult,
    RepeatedRead,
    CacheMiss, ///< One finding for each cause.
    UnusedTools,
    ScriptableSteps,
    InheritedModel, ///< One finding for each type of subagent.
};

/// Cost that looks avoidable, with the reason and what to change. The sentences contain transcript text.
struct Finding {
    FindingKind kind = FindingKind::OversizedResult;
    QString title;
    QString evidence;
    QString remedy;
    NanoUsd cost = 0;  ///< What the ledger charges to the payloads, or what the misses cost beyond cache reads.
    Tokens tokens = 0; ///< The billed tokens behind that cost.
    std::vector<PayloadId> payloads; ///< Dearest first. Empty for cache misses.
    RequestId request;               ///< Where to look: the first payload's entry, or the dearest miss.
    Change change;                   ///< The remedy, for a replay.
    NanoUsd saving = 0;              ///< What that replay saves.

    bool operator==(const Finding&) const = default;
};

/// The stable name in JSON.
const char* findingKey(FindingKind kind);

/// The largest saving first. No payload is in two findings, and a cheap, sound session has none. Each saving is
/// that of its change alone.
std::vector<Finding> findFindings(const Ledger& ledger, const PriceBook& prices);

} // namespace tokenspot

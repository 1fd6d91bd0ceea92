#pragma once

#include "model/compare/cost_split.h"
#include "model/compare/run_profile.h"

namespace tokenspot {

enum class Side : std::uint8_t { A, B };

inline constexpr std::array bothSides{Side::A, Side::B};

constexpr Side opposite(Side side)
{
    return side == Side::A ? Side::B : Side::A;
}

/// One value for each side of a comparison.
template <typename T>
struct Both {
    T a{};
    T b{};

    T& operator[](Side side) { return side == Side::A ? a : b; }
    const T& operator[](Side side) const { return side == Side::A ? a : b; }
    /// Every difference is B less A.
    T delta() const { return b - a; }
    bool operator==(const Both&) const = default;
};

enum class DifferenceStatus : std::uint8_t { OnlyA, OnlyB, Changed, Same };

/// A payload and its counterpart in the other run, if it has one.
struct Difference {
    Both<PayloadId> payloads;
    DifferenceStatus status = DifferenceStatus::Same;
    Both<Tokens> tokens;
    Both<NanoUsd> cost;
    CostSplit split;
};

enum class SuspectKind : std::uint8_t {
    ClientVersion,
    Model,
    StartingContext,
    SystemPrompt,
    Tools,
    RuleFiles,
    SkillListing,
    SkillPayloads,
    WorkingFolder,
    Cache,
    Steps,
    Work,
};

enum class SuspectStatus : std::uint8_t { Cause, RuledOut, NotRecorded };

/// Something that people blame for a difference. Suspects overlap: a client version acts through the system prompt.
struct Suspect {
    SuspectKind kind = SuspectKind::Work;
    SuspectStatus status = SuspectStatus::NotRecorded;
    QString evidence;
    std::int64_t size = 0; ///< How much of the difference it accounts for, in the comparison's measure.
};

struct Verdict {
    QString sentence; ///< How large the difference is, and what makes up most of it.
    QString detail;   ///< Further evidence and reservations. May be empty.
};

/// Two runs, item by item. docs/compare.md has the method and the laws that it keeps.
struct Comparison {
    Both<LedgerPtr> ledgers; ///< Each session taken alone, with all its requests.
    Both<QString> names;     ///< The machines where they differ, or else "A" and "B".
    Both<RunProfile> profiles;
    Measure measure = Measure::Cost;     ///< Tokens where a request of either run has no price.
    CostSplit split;                     ///< Adds up to the whole difference.
    std::vector<Difference> differences; ///< The largest first.
    std::vector<Suspect> suspects;       ///< Causes first, the largest at the top.
    Verdict verdict;

    /// B's payload, or A's where B has none.
    const Payload& payloadOf(const Difference& difference) const;
    const Suspect& suspect(SuspectKind kind) const;
    /// Whether both sources recorded what was sent.
    bool isItemised() const { return profiles.a.hasContent && profiles.b.hasContent; }
    /// Whether an amount is too small, beside the difference and the runs themselves, to be called a cause.
    bool isNegligible(std::int64_t amount) const;
};

Comparison compareRuns(const Both<LedgerPtr>& ledgers, const PriceBook& prices);

/// Whether they are comparisons of the same two sessions, which may have grown or been priced anew.
bool continuesIn(const Comparison& later, const Comparison& earlier);
/// Where a difference stands in a comparison that continues this one. -1 for none, and for one that is gone.
int sameDifferenceIn(const Comparison& later, const Comparison& earlier, int difference);

/// The machines' names where they tell the sides apart, or else "A" and "B".
Both<QString> sideNames(const Both<QString>& machines);

} // namespace tokenspot

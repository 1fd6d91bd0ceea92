#pragma once

#include "model/base/fact.h"
#include "model/compare/groups.h"

/// The words and signed figures of a comparison, shared by the window and the command line.
namespace tokenspot {

QString formatAmount(std::int64_t amount, Measure measure); ///< $1.12, 90k
QString formatChange(std::int64_t change, Measure measure); ///< +$1.12, −90k, 0

/// "a, b, c and 4 more"; "none" for no names.
QString formatNames(const QStringList& names);
/// "x against y", or "x in both".
QString formatContrast(const QString& a, const QString& b);

QString differenceStatusLabel(DifferenceStatus status);
QString suspectLabel(SuspectKind kind);
/// "ruled out", "not recorded", or the size of a cause.
QString suspectOutcome(const Suspect& suspect, Measure measure);

/// The four parts of a difference.
std::vector<Fact> splitFacts(const Comparison& comparison, const CostSplit& split);
/// The whole difference, which also says what its sign means, and then its parts.
std::vector<Fact> gapFacts(const Comparison& comparison);
/// "A", or "A · laptop".
QString sideTitle(const Both<QString>& names, Side side);
/// "2 requests · 295k tokens · $3.71"
QString sideSummary(const Comparison& comparison, Side side);

QString formatFigure(std::int64_t value, GroupFigure::Unit unit);
QString formatFigureChange(const GroupFigure& figure);
QString formatSpread(const GroupFigure& figure, Side side);  ///< $0.52 ($0.48–$0.61)
QString formatTraitRuns(const GroupTrait& trait, Side side); ///< 3 of 3, or not recorded
QString contrastLabel(Contrast contrast);

} // namespace tokenspot

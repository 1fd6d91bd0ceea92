#include "model/compare/wording.h"

#include "model/base/joining.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"

namespace tokenspot {

QString formatAmount(std::int64_t amount, Measure measure)
{
    return measure == Measure::Cost ? formatMoney(amount) : formatTokens(amount);
}

QString formatChange(std::int64_t change, Measure measure)
{
    // Less than a hundredth of a cent is the rounding of shares.
    const std::int64_t smallest = measure == Measure::Cost ? oneDollar / 10'000 : 1;
    if (std::abs(change) < smallest)
        return formatCount(0);
    return (change > 0 ? QChar(u'+') : QChar(u'−')) + formatAmount(std::abs(change), measure);
}

QString formatNames(const QStringList& names)
{
    constexpr int shown = 3;
    if (names.isEmpty())
        return Tr::tr("none");
    if (names.size() <= shown + 1)
        return joinList(names);
    return Tr::tr("%1 and %2 more").arg(joinList(names.first(shown)), formatCount(names.size() - shown));
}

QString formatContrast(const QString& a, const QString& b)
{
    return a == b ? Tr::tr("%1 in both").arg(a) : Tr::tr("%1 against %2").arg(a, b);
}

QString differenceStatusLabel(DifferenceStatus status)
{
    switch (status) {
    case DifferenceStatus::OnlyA: return Tr::tr("only in A");
    case DifferenceStatus::OnlyB: return Tr::tr("only in B");
    case DifferenceStatus::Changed: return Tr::tr("changed");
    case DifferenceStatus::Same: break;
    }
    return Tr::tr("same");
}

QString suspectLabel(SuspectKind kind)
{
    using enum SuspectKind;
    switch (kind) {
    case ClientVersion: return Tr::tr("Client version");
    case Model: return Tr::tr("Model and tokenizer");
    case StartingContext: return Tr::tr("Starting context");
    case SystemPrompt: return Tr::tr("System prompt");
    case Tools: return Tr::tr("Tool definitions and MCP servers");
    case RuleFiles: return Tr::tr("Rule files");
    case SkillListing: return Tr::tr("Skill listing");
    case SkillPayloads: return Tr::tr("Skill payloads");
    case WorkingFolder: return Tr::tr("Working folder");
    case Cache: return Tr::tr("Cache use and misses");
    case Steps: return Tr::tr("Number of steps");
    case Work: break;
    }
    return Tr::tr("Prompts, replies and tool results");
}

QString suspectOutcome(const Suspect& suspect, Measure measure)
{
    switch (suspect.status) {
    case SuspectStatus::RuledOut: return Tr::tr("ruled out");
    case SuspectStatus::NotRecorded: return Tr::tr("not recorded");
    case SuspectStatus::Cause: break;
    }
    const QString size = formatChange(suspect.size, measure);
    // These act through other suspects, which need not all be their doing.
    const bool isIndirect = suspect.kind == SuspectKind::ClientVersion || suspect.kind == SuspectKind::WorkingFolder;
    return isIndirect ? Tr::tr("up to %1").arg(size) : size;
}

std::vector<Fact> splitFacts(const Comparison& comparison, const CostSplit& split)
{
    const auto figure = [&](std::int64_t part) { return formatChange(part, comparison.measure); };
    const bool isItemised = comparison.isItemised();
    return {{isItemised ? Tr::tr("other content") : Tr::tr("size of requests"), figure(split.content),
             Tr::tr("Text that only one run has, or that changed.")},
            {Tr::tr("more or fewer requests"), figure(split.carried),
             Tr::tr("The same content, carried for more or fewer requests.")},
            {Tr::tr("cache behaviour"), figure(split.cache),
             Tr::tr("Misses, a warm or cold start, or another cache lifetime.")},
            {Tr::tr("price or tokenizer"), figure(split.price),
             Tr::tr("The same text at another rate, or cut into more or fewer tokens.")}};
}

std::vector<Fact> gapFacts(const Comparison& comparison)
{
    std::vector<Fact> facts = splitFacts(comparison, comparison.split);
    facts.insert(facts.begin(), {"B − A", formatChange(comparison.split.sum(), comparison.measure)});
    return facts;
}

QString sideTitle(const Both<QString>& names, Side side)
{
    const QString letter = sideNames({})[side];
    return names[side] == letter ? letter : letter + " · " + names[side];
}

QString sideSummary(const Comparison& comparison, Side side)
{
    const Totals& totals = comparison.ledgers[side]->totals;
    return QStringList{Tr::tr("%n request(s)", nullptr, static_cast<int>(totals.requests)),
                       Tr::tr("%1 tokens").arg(formatTokens(totals.usage.total())),
                       totals.unpricedRequests > 0 ? Tr::tr("unpriced") : formatMoney(totals.cost)}
        .join(" · ");
}

QString formatFigure(std::int64_t value, GroupFigure::Unit unit)
{
    switch (unit) {
    case GroupFigure::Unit::Money: return formatMoney(value);
    case GroupFigure::Unit::TokenCount: return formatTokens(value);
    case GroupFigure::Unit::Count: break;
    }
    return formatCount(value);
}

QString formatFigureChange(const GroupFigure& figure)
{
    return formatChange(figure.delta(), figure.unit == GroupFigure::Unit::Money ? Measure::Cost : Measure::Tokens);
}

QString formatSpread(const GroupFigure& figure, Side side)
{
    const Spread& spread = figure.spreads[side];
    const QString median = formatFigure(spread.median, figure.unit);
    const QString low = formatFigure(spread.low, figure.unit);
    const QString high = formatFigure(spread.high, figure.unit);
    return low == high ? median : QString("%1 (%2–%3)").arg(median, low, high);
}

QString formatTraitRuns(const GroupTrait& trait, Side side)
{
    if (trait.recorded[side] == 0)
        return Tr::tr("not recorded");
    return Tr::tr("%1 of %2").arg(formatCount(trait.runs[side]), formatCount(trait.recorded[side]));
}

QString contrastLabel(Contrast contrast)
{
    switch (contrast) {
    case Contrast::TooFewRuns: return Tr::tr("too few runs");
    case Contrast::WithinSpread: return Tr::tr("within the spread");
    case Contrast::BeyondSpread: return Tr::tr("beyond the spread");
    case Contrast::Equal: break;
    }
    return Tr::tr("equal");
}

} // namespace tokenspot

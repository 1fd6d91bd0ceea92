#include "model/compare/group_verdict.h"

#include "model/base/joining.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/compare/wording.h"

#include <algorithm>

namespace tokenspot {
namespace {

QString medians(const GroupFigure& figure, Side first)
{
    return formatContrast(formatFigure(figure.spreads[first].median, figure.unit),
                          formatFigure(figure.spreads[opposite(first)].median, figure.unit));
}

bool isCategoryFigure(const GroupFigure& figure)
{
    return std::ranges::any_of(allCategories,
                               [&](Category each) { return qstrcmp(categoryKey(each), figure.key) == 0; });
}

QString causeSentence(const GroupComparison& groups, Side dearer)
{
    const auto gap = [dearer](const GroupFigure& figure) {
        if (!isCategoryFigure(figure) || figure.contrast != Contrast::BeyondSpread)
            return std::int64_t{0};
        return dearer == Side::B ? figure.delta() : -figure.delta();
    };
    const GroupFigure& largest = *std::ranges::max_element(groups.figures, {}, gap);
    if (gap(largest) <= 0)
        return Tr::tr("That is beyond the spread between runs.");
    return Tr::tr("That is beyond the spread between runs, and the largest part is “%1” (%2).")
        .arg(largest.label, medians(largest, dearer));
}

QString headline(const GroupComparison& groups, Side dearer)
{
    const GroupFigure& whole = groups.figures.front();
    if (whole.contrast == Contrast::Equal)
        return Tr::tr("There is no difference between the median runs of the two groups.");
    const QString gap = formatFigure(std::abs(whole.delta()), whole.unit);
    const QString size = (groups.measure == Measure::Cost ? Tr::tr("The median run of %1 costs %2 more (%3).")
                                                          : Tr::tr("The median run of %1 uses %2 more tokens (%3)."))
                             .arg(groups.names[dearer], gap, medians(whole, dearer));
    if (whole.contrast == Contrast::TooFewRuns)
        return joinSentences({size, Tr::tr("With a single run on one side, that cannot be told from noise.")});
    if (whole.contrast == Contrast::WithinSpread)
        return joinSentences({size, Tr::tr("That is within the spread between runs, and may be noise.")});
    return joinSentences({size, causeSentence(groups, dearer)});
}

QString pairsSentence(const GroupComparison& groups, Side dearer)
{
    if (groups.pairs.empty())
        return Tr::tr("No recorded prompt is in both groups, so their work may differ.");
    const auto dearerPairs = std::ranges::count_if(
        groups.pairs, [&](const PromptPair& pair) { return dearer == Side::B ? pair.delta > 0 : pair.delta < 0; });
    return Tr::tr("Of %n prompt(s) run on both sides, %1 used more in %2.", nullptr,
                  static_cast<int>(groups.pairs.size()))
        .arg(groups.names[dearer], formatCount(dearerPairs));
}

} // namespace

Verdict writeGroupVerdict(const GroupComparison& groups)
{
    const Side dearer = groups.figures.front().delta() < 0 ? Side::A : Side::B;
    QStringList steady;
    for (const GroupFigure& figure : std::span(groups.figures).subspan(1)) {
        if (figure.contrast == Contrast::BeyondSpread && !isCategoryFigure(figure))
            steady += Tr::tr("%1 (%2)").arg(figure.label, medians(figure, dearer));
    }
    QStringList detail;
    if (!steady.isEmpty())
        detail += Tr::tr("Beyond the spread, %1 against %2: %3.")
                      .arg(groups.names[dearer], groups.names[opposite(dearer)], joinList(steady));
    detail += pairsSentence(groups, dearer);
    if (groups.measure == Measure::Tokens)
        detail += Tr::tr("Some requests have no price, so tokens are compared.");
    return {headline(groups, dearer), joinSentences(detail)};
}

} // namespace tokenspot

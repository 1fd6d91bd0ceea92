#include "model/report/whatif_wording.h"
#include "model/base/joining.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/session/labels.h"

#include <cmath>

namespace tokenspot {
namespace {

QString beforeAndAfter(const QString& before, const QString& after)
{
    return QStringLiteral("%1 → %2").arg(before, after);
}

QString projectedFigure(std::int64_t before, std::int64_t after, QString (*format)(std::int64_t))
{
    return beforeAndAfter(format(before), after == before ? format(after) : approximately(format(after)));
}

Fact projectedCostFact(const Totals& before, const Totals& after)
{
    if (before.isUnpriced() || after.isUnpriced())
        return {Tr::tr("cost a run"),
                beforeAndAfter(before.isUnpriced() ? Tr::tr("unpriced") : formatMoney(before.cost),
                               after.isUnpriced() ? Tr::tr("unpriced") : approximately(formatMoney(after.cost)))};
    return {Tr::tr("cost a run"), projectedFigure(before.cost, after.cost, formatMoney),
            projectedFigure(before.cost, after.cost, formatExactMoney)};
}

} // namespace

Fact projectedTokensFact(const Projection& projection)
{
    const Tokens before = projection.recorded->totals.usage.total();
    const Tokens after = projection.projected.ledger->totals.usage.total();
    return {Tr::tr("tokens"), projectedFigure(before, after, formatTokens),
            projectedFigure(before, after, formatCount)};
}

std::vector<Fact> projectionFacts(const Projection& projection)
{
    const Totals& before = projection.recorded->totals;
    const Totals& after = projection.projected.ledger->totals;
    std::vector<Fact> facts{
        projectedCostFact(before, after),
        projectedTokensFact(projection),
        {Tr::tr("requests"), beforeAndAfter(formatCount(before.requests), formatCount(after.requests))}};
    // Only a script changes the time in a way that the transcript can tell.
    if (projection.projectedTime != projection.recordedTime)
        facts.push_back({Tr::tr("time"),
                         projectedFigure(projection.recordedTime, projection.projectedTime, formatDuration),
                         Tr::tr("The time of the model and the tools, without the waits for a prompt.")});
    return facts;
}

QString projectionVerdict(const Projection& projection)
{
    if (projection.scenario.changes.empty())
        return Tr::tr("Nothing is changed yet: this is the run as recorded.");
    if (!projection.isPriced())
        return Tr::tr("The saving is unknown, because some requests are unpriced.");
    const NanoUsd cost = projection.recorded->totals.cost;
    const NanoUsd saving = projection.saving();
    if (saving == 0)
        return Tr::tr("These changes leave the cost as it is.");

    const QString share = approximately(formatPercent(shareOf(std::abs(saving), cost)));
    const QString monthly = approximately(formatMoney(std::abs(projection.monthlySaving())));
    const auto runs = projection.scenario.runsPerMonth;
    QStringList sentences{
        saving > 0 ? Tr::tr("Saves %1, or %2 a month at %n run(s).", nullptr, runs).arg(share, monthly)
                   : Tr::tr("Costs %1 more, or %2 a month at %n run(s).", nullptr, runs).arg(share, monthly)};
    if (projection.lowCost != projection.highCost)
        sentences +=
            Tr::tr("A run would cost %1 to %2.").arg(formatMoney(projection.lowCost), formatMoney(projection.highCost));
    if (const auto payback = projection.runsToPayBack())
        sentences += Tr::tr("The script pays back after %n run(s).", nullptr, *payback);
    return joinSentences(sentences);
}

QString checkVerdict(const Projection& projection, const RealityCheck& check)
{
    const QString real = Tr::tr("The real run \"%1\" cost %2 in %n request(s).", nullptr, check.actual->totals.requests)
                             .arg(sessionLabel(*check.actual->session), formatMoney(check.actual->totals.cost));
    const QString projected = formatMoney(projection.projected.ledger->totals.cost);
    const QString error = formatPercent(std::abs(check.error));
    QStringList sentences{real};
    if (check.error == 0)
        return joinSentences({real, Tr::tr("That is exactly as projected.")});
    sentences += check.error > 0 ? Tr::tr("The projection of %1 was %2 too high.").arg(projected, error)
                                 : Tr::tr("The projection of %1 was %2 too low.").arg(projected, error);
    sentences +=
        check.isInRange ? Tr::tr("The real cost is within the range.") : Tr::tr("The real cost is outside the range.");
    return joinSentences(sentences);
}

QString formatSaving(NanoUsd saving)
{
    if (saving == 0)
        return formatMoney(0);
    return QChar(saving > 0 ? u'−' : u'+') + formatMoney(std::abs(saving));
}

QString stepNumbers(const StepRow& row)
{
    const QString first = QString::number(row.first + 1);
    return row.count == 1 ? first : first + QChar(u'–') + QString::number(row.first + row.count);
}

} // namespace tokenspot

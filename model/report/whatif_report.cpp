#include "model/report/whatif_report.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/report/json_document.h"
#include "model/report/text_table.h"
#include "model/report/whatif_wording.h"
#include "model/session/labels.h"
#include "model/whatif/step_choice.h"

namespace tokenspot {
namespace {

const char* doneByKey(DoneBy doneBy)
{
    return doneBy == DoneBy::Script ? "script" : "model";
}

QString changeShareTable(const Projection& projection)
{
    TextTable table({{Tr::tr("Change"), TextTable::Align::Left, 80}, {Tr::tr("A run"), TextTable::Align::Right}});
    for (std::size_t i = 0; i < projection.shares.size(); ++i)
        table.addRow({changeLabel(projection.scenario.changes[i], *projection.recorded),
                      projection.isPriced() ? formatSaving(projection.shares[i]) : Tr::tr("unpriced")});
    return table.toString();
}

QString chosenStepTable(const WhatIfReport& report)
{
    TextTable table({{Tr::tr("Steps"), TextTable::Align::Right},
                     {Tr::tr("Done by")},
                     {Tr::tr("Cost"), TextTable::Align::Right},
                     {Tr::tr("Step"), TextTable::Align::Left, 36},
                     {Tr::tr("Reason"), TextTable::Align::Left, 70}});
    const bool isPriced = report.projection.recorded->totals.cost > 0;
    for (const StepRow& row : foldSteps(stepsAsChosen(report.steps, report.projection.scenario.script())))
        table.addRow({stepNumbers(row), row.suggested == DoneBy::Script ? Tr::tr("Script") : Tr::tr("Model"),
                      isPriced ? formatMoney(row.cost) : Tr::tr("unpriced"), row.label, row.reason});
    return table.toString();
}

JsonTree chosenStepsJson(const WhatIfReport& report)
{
    const std::vector<Step> chosen = stepsAsChosen(report.steps, report.projection.scenario.script());
    JsonTree steps = JsonTree::array();
    for (std::size_t i = 0; i < chosen.size(); ++i)
        steps.push_back({{"label", chosen[i].label},
                         {"tools", std::vector(chosen[i].tools.begin(), chosen[i].tools.end())},
                         {"done_by", doneByKey(chosen[i].suggested)},
                         {"suggested", doneByKey(report.steps[i].suggested)},
                         {"reason", chosen[i].reason},
                         {"cost_usd", toDollars(chosen[i].cost)}});
    return steps;
}

} // namespace

QString whatIfReportText(const WhatIfReport& report)
{
    const Projection& projection = report.projection;
    TextTable figures({{QString()}, {Tr::tr("Recorded → projected")}});
    for (const Fact& fact : projectionFacts(projection))
        figures.addRow({fact.label, fact.value});
    QStringList sections{paragraph(sessionLabel(*projection.recorded->session)) +
                             paragraph(projectionVerdict(projection)),
                         figures.toString()};
    if (report.check)
        sections += paragraph(checkVerdict(projection, *report.check));
    if (!projection.shares.empty())
        sections += changeShareTable(projection);
    if (projection.scenario.script())
        sections += chosenStepTable(report);
    QString assumptions = Tr::tr("Assumptions") + '\n';
    for (const QString& line : projection.assumptions)
        assumptions += paragraph(line, 2);
    return (sections << assumptions).join('\n');
}

QString whatIfReportJson(const WhatIfReport& report, const std::vector<Notice>& notices)
{
    const Projection& projection = report.projection;
    // The difference between two incomplete costs is no saving.
    const auto saved = [&](NanoUsd amount) { return projection.isPriced() ? JsonTree(toDollars(amount)) : JsonTree(); };
    JsonTree changes = JsonTree::array();
    for (std::size_t i = 0; i < projection.shares.size(); ++i)
        changes.push_back({{"name", changeLabel(projection.scenario.changes[i], *projection.recorded)},
                           {"saving_usd", saved(projection.shares[i])}});
    const auto payback = projection.runsToPayBack();
    JsonTree content{{"session", projection.recorded->session->id},
                     {"verdict", projectionVerdict(projection)},
                     {"recorded", totalsJson(projection.recorded->totals)},
                     {"projected", totalsJson(projection.projected.ledger->totals)},
                     {"range_usd", {toDollars(projection.lowCost), toDollars(projection.highCost)}},
                     {"saving_usd", saved(projection.saving())},
                     {"monthly_saving_usd", saved(projection.monthlySaving())},
                     {"runs_to_pay_back", payback ? JsonTree(*payback) : JsonTree()},
                     {"time_ms", {{"recorded", projection.recordedTime}, {"projected", projection.projectedTime}}},
                     {"changes", std::move(changes)},
                     {"steps", chosenStepsJson(report)},
                     {"assumptions", std::vector(projection.assumptions.begin(), projection.assumptions.end())}};
    if (report.check)
        content["check"] = {{"actual", totalsJson(report.check->actual->totals)},
                            {"error", report.check->error},
                            {"in_range", report.check->isInRange}};
    return jsonDocument(std::move(content), notices);
}

} // namespace tokenspot

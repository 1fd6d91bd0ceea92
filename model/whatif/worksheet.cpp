#include "model/whatif/worksheet.h"

#include "model/whatif/step_choice.h"

#include <algorithm>

namespace tokenspot {
namespace {

std::vector<StepRow> unfolded(const std::vector<Step>& steps)
{
    std::vector<StepRow> rows;
    rows.reserve(steps.size());
    for (const Step& step : steps)
        rows.push_back({static_cast<int>(rows.size()), 1, 1, step.label, step.suggested, step.reason, step.cost});
    return rows;
}

Worksheet withIdsOf(const Ledger& later, const Ledger& earlier, Worksheet sheet)
{
    for (Worksheet::Row& row : sheet.rows)
        row.change = sameChangeIn(later, earlier, row.change);
    return sheet;
}

/// Whether it is in a row after the script's.
bool isRemedyOf(const Worksheet& sheet, const Change& change)
{
    return std::ranges::find(sheet.rows.begin() + 1, sheet.rows.end(), change, &Worksheet::Row::change) !=
           sheet.rows.end();
}

} // namespace

Timeline timelineWithScript(const Ledger& ledger, const PriceBook& prices)
{
    const Session& session = *ledger.session;
    const auto script = std::ranges::find(session.threads, QString("script"), &Thread::id);
    if (script == session.threads.end())
        return threadTimeline(ledger, mainThread, prices);

    std::vector<RequestId> requests;
    for (const IndexRange<RequestId>& range : {script->requests, session.threads[mainThread].requests}) {
        for (const RequestId id : range)
            requests.push_back(id);
    }
    std::ranges::stable_sort(requests, {}, [&](RequestId id) { return session.requests[id].time; });
    Timeline timeline{.series = categorySeries()};
    for (const RequestId id : requests) {
        const auto number = static_cast<double>(timeline.bars.size() + 1);
        timeline.add({.from = number - 0.5, .to = number + 0.5, .cost = ledger.requests[id].totals.cost},
                     ledger.requests[id].tokens.values);
    }
    return timeline;
}

Worksheet::Row& Worksheet::offer(const Change& change)
{
    if (const auto* steps = std::get_if<ScriptSteps>(&change))
        script() = *steps;
    const auto row = std::ranges::find(rows, change, &Row::change);
    return row == rows.end() ? rows.emplace_back(Row{change}) : *row;
}

void Worksheet::switchAllOff()
{
    for (Row& row : rows)
        row.isOn = false;
}

void Worksheet::adopt(const Scenario& scenario)
{
    switchAllOff();
    for (const Change& change : scenario.changes)
        offer(change).isOn = true;
    runsPerMonth = scenario.runsPerMonth;
    writingCost = scenario.writingCost;
}

Scenario Worksheet::scenario() const
{
    Scenario scenario{{}, runsPerMonth, writingCost};
    for (const Row& row : rows) {
        if (row.isOn)
            scenario.changes.push_back(row.change);
    }
    return scenario;
}

Worksheet EditedSheet::carriedTo(const Ledger& later, const Worksheet& laterProposal) const
{
    Worksheet carried = withIdsOf(later, *ledger, sheet);
    const Worksheet proposed = withIdsOf(later, *ledger, proposal);
    if (carried.script().scripted == proposed.script().scripted)
        carried.script().scripted = laterProposal.script().scripted;
    std::erase_if(carried.rows, [&](const Worksheet::Row& row) {
        return !row.isOn && isRemedyOf(proposed, row.change) && !isRemedyOf(laterProposal, row.change);
    });
    for (const Worksheet::Row& row : laterProposal.rows) {
        if (isRemedyOf(laterProposal, row.change) && !isRemedyOf(proposed, row.change))
            carried.offer(row.change);
    }
    return carried;
}

WorksheetResult evaluate(const Worksheet& sheet, const LedgerPtr& ledger, const std::vector<Step>& steps,
                         bool foldsRepeats, const PriceBook& prices)
{
    WorksheetResult result{project(ledger, sheet.scenario(), prices)};
    auto share = result.projection.shares.begin();
    for (const Worksheet::Row& row : sheet.rows) {
        result.savings.push_back(row.isOn ? *share++ : furtherSaving(result.projection, row.change, prices));
        result.labels += changeLabel(row.change, *ledger);
    }
    const std::vector<Step> chosen = stepsAsChosen(steps, &sheet.script());
    result.steps = foldsRepeats ? foldSteps(chosen) : unfolded(chosen);
    result.recordedTimeline = std::make_shared<Timeline>(threadTimeline(*ledger, mainThread, prices));
    result.projectedTimeline =
        std::make_shared<Timeline>(timelineWithScript(*result.projection.projected.ledger, prices));
    return result;
}

} // namespace tokenspot

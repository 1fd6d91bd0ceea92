#include "model/whatif/projection.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/whatif/caveats.h"
#include "model/whatif/script_plan.h"

#include <algorithm>
#include <cmath>

namespace tokenspot {
namespace {

constexpr double estimateMargin = 0.1;
constexpr double leanestSizes = 0.5;
constexpr double amplestSizes = 4;

NanoUsd costWith(const Ledger& recorded, std::vector<Change> changes, const PriceBook& prices)
{
    return replay(recorded, std::move(changes), prices).ledger->totals.cost;
}

std::vector<NanoUsd> sharesOf(const Projection& projection, const PriceBook& prices)
{
    const std::vector<Change>& changes = projection.scenario.changes;
    std::vector<NanoUsd> shares;
    NanoUsd before = projection.recorded->totals.cost;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const NanoUsd after = change + 1 == changes.end()
                                  ? projection.projected.ledger->totals.cost
                                  : costWith(*projection.recorded, {changes.begin(), change + 1}, prices);
        shares.push_back(std::exchange(before, after) - after);
    }
    return shares;
}

std::vector<Change> withScriptSizes(std::vector<Change> changes, double factor)
{
    for (Change& change : changes) {
        if (auto* script = std::get_if<ScriptSteps>(&change)) {
            script->judgeInput = std::llround(static_cast<double>(script->judgeInput) * factor);
            script->scriptOutput = std::llround(static_cast<double>(script->scriptOutput) * factor);
        }
    }
    return changes;
}

bool restsOnEstimatedSizes(const Change& change)
{
    return std::holds_alternative<ResizePayloads>(change) || std::holds_alternative<RemoveSource>(change) ||
           std::holds_alternative<CapResults>(change) || std::holds_alternative<LoadLater>(change) ||
           std::holds_alternative<CompactAt>(change);
}

/// The cost of the requests whose size had to be estimated for another model.
NanoUsd recountedCost(const Projection& projection)
{
    const Ledger& projected = *projection.projected.ledger;
    NanoUsd cost = 0;
    for (const RequestId id : projected.requests.ids()) {
        const RequestId origin = projection.projected.origins[id];
        if (origin &&
            projected.session->requests[id].charge.model != projection.recorded->session->requests[origin].charge.model)
            cost += projected.requests[id].totals.cost;
    }
    return cost;
}

void setRange(Projection& projection, const PriceBook& prices)
{
    const std::vector<Change>& changes = projection.scenario.changes;
    const NanoUsd cost = projection.projected.ledger->totals.cost;
    NanoUsd low = cost;
    NanoUsd high = cost;
    if (projection.scenario.script()) {
        low = std::min(cost, costWith(*projection.recorded, withScriptSizes(changes, leanestSizes), prices));
        high = std::max(cost, costWith(*projection.recorded, withScriptSizes(changes, amplestSizes), prices));
    }
    NanoUsd uncertain = recountedCost(projection);
    for (std::size_t i = 0; i < changes.size(); ++i)
        uncertain += restsOnEstimatedSizes(changes[i]) ? std::abs(projection.shares[i]) : 0;
    const NanoUsd margin = std::llround(static_cast<double>(uncertain) * estimateMargin);
    projection.lowCost = std::max<NanoUsd>(0, low - margin);
    projection.highCost = high + margin;
}

/// Tools take as long in a script. What goes is the time that the model took over the requests that are gone.
void setTimes(Projection& projection)
{
    const Session& session = *projection.recorded->session;
    const IndexRange<RequestId> steps = session.threads[mainThread].requests;
    const ScriptSteps* script = projection.scenario.script();
    const std::vector<Performer> plan = planScript(session, script ? *script : ScriptSteps());
    const std::set<RequestId> kept(projection.projected.origins.begin(), projection.projected.origins.end());
    Milliseconds readyAt = session.startedAt;
    for (const RequestId id : steps) {
        const Request& request = session.requests[id];
        const bool awaitedPrompt = id != steps.first && session.requests[id - 1].turn != request.turn;
        const Milliseconds model =
            awaitedPrompt || readyAt == 0 ? 0 : std::max<Milliseconds>(0, request.time - readyAt);
        readyAt = request.time;
        for (const ToolCall& call : request.toolCalls)
            readyAt = std::max(readyAt, call.finishedAt);
        const Milliseconds tools = request.time == 0 ? 0 : readyAt - request.time;
        projection.recordedTime += model + tools;
        projection.projectedTime += tools + (kept.contains(id) || plan[id.value] == Performer::Judge ? model : 0);
    }
}

} // namespace

NanoUsd Projection::monthlySaving() const
{
    return saving() * scenario.runsPerMonth;
}

bool Projection::isPriced() const
{
    return recorded->totals.unpricedRequests == 0 && projected.ledger->totals.unpricedRequests == 0;
}

std::optional<std::int64_t> Projection::runsToPayBack() const
{
    const ScriptSteps* script = scenario.script();
    if (!script || script->scripted.empty() || !isPriced() || saving() <= 0)
        return std::nullopt;
    return std::max<std::int64_t>(1, (scenario.writingCost + saving() - 1) / saving());
}

Projection project(LedgerPtr recorded, const Scenario& scenario, const PriceBook& prices)
{
    recorded = takenAlone(recorded, prices);
    Projection projection{scenario, recorded, replay(*recorded, scenario.changes, prices)};
    projection.shares = sharesOf(projection, prices);
    setRange(projection, prices);
    setTimes(projection);
    projection.assumptions = assumptionsOf(scenario, *recorded);
    projection.warnings = warningsAbout(projection, prices);
    return projection;
}

NanoUsd furtherSaving(const Projection& projection, const Change& change, const PriceBook& prices)
{
    std::vector<Change> changes = projection.scenario.changes;
    changes.push_back(change);
    return projection.projected.ledger->totals.cost - costWith(*projection.recorded, std::move(changes), prices);
}

std::vector<Change> commonChanges(const Ledger& ledger)
{
    constexpr Tokens cap = 5000;
    std::vector<Change> changes;
    for (const PayloadId id : ledger.payloads.ids()) {
        if (changes.empty() && ledger.payload(id).kind == PayloadKind::ToolResult && ledger.payloads[id].tokens > cap)
            changes.emplace_back(CapResults{cap});
    }
    const Usage& usage = ledger.totals.usage;
    if (usage.cacheWrite() > 0)
        changes.emplace_back(UseCache{.forAnHour = usage.cacheWrite1h < usage.cacheWrite5m});
    return changes;
}

RealityCheck checkAgainst(const Projection& projection, LedgerPtr actual)
{
    const NanoUsd cost = actual->totals.cost;
    if (cost == 0 || actual->totals.unpricedRequests > 0)
        throw Failure(
            Tr::tr("The real run has no cost, or has unpriced requests, so there is nothing to check against."));
    return {std::move(actual), shareOf(projection.projected.ledger->totals.cost - cost, cost),
            projection.lowCost <= cost && cost <= projection.highCost};
}

} // namespace tokenspot

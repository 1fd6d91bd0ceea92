#include "model/whatif/step_choice.h"

#include "model/base/tr.h"

#include <algorithm>

namespace tokenspot {

std::vector<RequestId> suggestedForScript(const std::vector<Step>& steps)
{
    std::vector<RequestId> requests;
    for (const Step& step : steps) {
        if (step.suggested == DoneBy::Script)
            requests.push_back(step.request);
    }
    return requests;
}

std::vector<RequestId> allRequestsOf(const std::vector<Step>& steps)
{
    std::vector<RequestId> requests(steps.size());
    std::ranges::transform(steps, requests.begin(), &Step::request);
    return requests;
}

std::vector<Step> stepsAsChosen(std::vector<Step> steps, const ScriptSteps* script)
{
    std::set<RequestId> scripted;
    if (script)
        scripted.insert(script->scripted.begin(), script->scripted.end());
    for (Step& step : steps) {
        const DoneBy chosen = scripted.contains(step.request) ? DoneBy::Script : DoneBy::Model;
        if (std::exchange(step.suggested, chosen) != chosen)
            step.reason = chosen == DoneBy::Script ? Tr::tr("Suggested as Model: %1").arg(step.reason)
                                                   : Tr::tr("Suggested as Script: %1").arg(step.reason);
    }
    return steps;
}

void assignSteps(ScriptSteps& script, const std::vector<RequestId>& requests, DoneBy doneBy)
{
    std::set<RequestId> scripted(script.scripted.begin(), script.scripted.end());
    for (const RequestId id : requests) {
        if (doneBy == DoneBy::Script)
            scripted.insert(id);
        else
            scripted.erase(id);
    }
    script.scripted.assign(scripted.begin(), scripted.end());
}

} // namespace tokenspot

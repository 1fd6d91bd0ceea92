#pragma once

#include "model/steps/steps.h"
#include "model/whatif/scenario.h"

namespace tokenspot {

/// The requests of the steps that are suggested for a script, or of all steps.
std::vector<RequestId> suggestedForScript(const std::vector<Step>& steps);
std::vector<RequestId> allRequestsOf(const std::vector<Step>& steps);

/// The steps as `script` has them done, each with a reason that says where that overrules the suggestion.
/// Without a script, the model does all.
std::vector<Step> stepsAsChosen(std::vector<Step> steps, const ScriptSteps* script);

/// Gives `requests` to the script, or takes them from it.
void assignSteps(ScriptSteps& script, const std::vector<RequestId>& requests, DoneBy doneBy);

} // namespace tokenspot

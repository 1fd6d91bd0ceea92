#include "model/findings/proposal.h"

#include "model/findings/findings.h"
#include "model/whatif/step_choice.h"

namespace tokenspot {

Worksheet proposeWorksheet(const Ledger& ledger, const std::vector<Step>& steps, const PriceBook& prices)
{
    Worksheet sheet;
    for (const Finding& finding : findFindings(ledger, prices))
        sheet.offer(finding.change);
    for (const Change& change : commonChanges(ledger))
        sheet.offer(change);
    const std::vector<RequestId> suggested = suggestedForScript(steps);
    sheet.offer(ScriptSteps{suggested}).isOn = !suggested.empty();
    return sheet;
}

} // namespace tokenspot

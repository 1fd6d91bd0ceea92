#include "model/findings/proposal.h"

#include "model/findings/findings.h"
#include "model/whatif/step_choice.h"

namespace tokenspot {

Worksheet proposeWorksheet(const Ledger& ledger, const std::vector<Step>& steps, const PriceBook& prices)
{
    Worksheet sheet;
    const std::vector<Finding> findings = findFindings(ledger, prices);
    for (const Finding& finding : findings)
        sheet.offer(finding.change);
    for (const Change& change : commonChanges(ledger))
        sheet.offer(change);
    const std::vector<RequestId> suggested = suggestedForScript(steps);
    sheet.offer(ScriptSteps{suggested}).isOn = !suggested.empty();
    // With nothing to script, the page still opens on a saving.
    if (suggested.empty() && !findings.empty() && findings.front().saving > 0)
        sheet.offer(findings.front().change).isOn = true;
    return sheet;
}

} // namespace tokenspot

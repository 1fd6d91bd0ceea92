#include "views/history/history_columns.h"

#include "model/base/numbers.h"
#include "model/base/tr.h"
#include "model/report/history_wording.h"

namespace tokenspot {

Column costColumn(const QString& title, const TotalsOfItem& totals, bool isEstimate)
{
    return {.title = title,
            .text = [=](int item) { return rowCostLabel(totals(item), isEstimate); },
            .number = [=](int item) { return static_cast<double>(totals(item).cost); },
            .tooltip =
                [=](int item) {
                    return Tr::tr("%1 for %2 billed tokens")
                        .arg(formatExactMoney(totals(item).cost), formatCount(totals(item).usage.total()));
                }};
}

Column shareColumn(const TotalsOfItem& totals, const Totals& whole)
{
    return {.title = Tr::tr("Share"),
            .text = [=](int item) { return formatPercent(weightShare(totals(item), whole)); },
            .number = [=](int item) { return weightShare(totals(item), whole); }};
}

Column requestsColumn(const TotalsOfItem& totals)
{
    return {.title = Tr::tr("Requests"),
            .text = [=](int item) { return formatCount(totals(item).requests); },
            .number = [=](int item) { return static_cast<double>(totals(item).requests); }};
}

} // namespace tokenspot

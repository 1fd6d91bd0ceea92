#pragma once

#include "model/ledger/totals.h"
#include "views/common/table_model.h"

/// The figures that the History page's tables share.
namespace tokenspot {

using TotalsOfItem = std::function<Totals(int item)>;

Column costColumn(const QString& title, const TotalsOfItem& totals, bool isEstimate = false);
Column shareColumn(const TotalsOfItem& totals, const Totals& whole);
Column requestsColumn(const TotalsOfItem& totals);

} // namespace tokenspot

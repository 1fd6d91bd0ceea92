#pragma once

#include "model/history/filter.h"
#include "model/history/rows.h"

namespace tokenspot {

/// A history under a filter: what the page and the command line both start from.
struct HistoryScope {
    HistoryFilter filter;
    History chosen;            ///< What passes the filter.
    History anyDay;            ///< What passes it whatever the day, so that a chart can show the days around a range.
    History account;           ///< Filtered by machine alone: a limit counts every project and model.
    Totals totals;             ///< Of what is chosen.
    LimitWindows shortWindows; ///< Of the account, as are the weekly ones.
    LimitWindows weeklyWindows;

    const LimitWindows& windowsFor(Grouping grouping) const
    {
        return grouping == Grouping::Week ? weeklyWindows : shortWindows;
    }
    std::vector<HistoryRow> rows(Grouping grouping) const
    {
        return groupHistory(chosen, grouping, windowsFor(grouping));
    }
};

using HistoryScopePtr = std::shared_ptr<const HistoryScope>;

HistoryScope scopeOf(const History& history, const HistoryFilter& filter, const PriceBook& prices);

/// Says how many requests a range of days leaves out because they have no date.
std::optional<Notice> undatedNotice(const HistoryScope& scope);

} // namespace tokenspot

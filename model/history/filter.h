#pragma once

#include "model/history/expenses.h"

namespace tokenspot {

/// Which requests count. What is left unset lets all pass. The strings are keys of rows, as in rows.h.
struct HistoryFilter {
    QDate since; ///< A local day. Both ends are included.
    QDate until;
    QString agent;
    QString machine;
    QString project;
    QString model;

    bool operator==(const HistoryFilter&) const = default;
};

/// The sessions with a request that passes. Their other requests give context and no cost, as copies do, so every
/// figure of the ledgers, down to a payload's cost, is that of the filter.
History filterHistory(const History& history, const HistoryFilter& filter, const PriceBook& prices);

} // namespace tokenspot

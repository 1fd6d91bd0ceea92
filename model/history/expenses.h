#pragma once

#include "model/ledger/ledger.h"

#include <QDate>

namespace tokenspot {

/// Ledgers in which each request is charged at most once, as from buildLedgers().
using History = std::vector<LedgerPtr>;

/// What one model was paid for one request. An advisor's pass is an expense of its own that counts no request.
struct Expense {
    RequestId request;
    Milliseconds time = 0;
    QString model;
    Totals totals;
};

/// They add up to the ledger's totals.
std::vector<Expense> expensesOf(const Ledger& ledger);

/// The session's start where the request has no time of its own.
Milliseconds timeOf(const Session& session, RequestId request);

Totals totalsOf(const History& history);

/// A part's share of the cost, or of the tokens where nothing has a price.
double weightShare(const Totals& part, const Totals& whole);

/// Each payload's part of the reported usage, by its position in the contexts. They add up to the ledger's usage.
IndexedVector<Usage, PayloadId> usageByPayload(const Ledger& ledger);

/// Finds the user's local day of a moment. Asking the time zone is slow, so it remembers the last day's bounds.
class LocalDays {
public:
    /// Invalid for a time that was not recorded.
    QDate dayOf(Milliseconds time);

private:
    QDate m_day;
    Milliseconds m_begin = 0;
    Milliseconds m_end = 0;
};

} // namespace tokenspot

#pragma once

#include "model/history/expenses.h"

namespace tokenspot::test {

/// The first of the ledger's sums that does not hold, or an empty string.
QString brokenLaw(const Ledger& ledger);

/// The ledgers of all sessions below a path, with the built-in prices.
std::vector<LedgerPtr> ledgersOf(const QString& path);

struct ExpectedTotals {
    QString folder; ///< Below the public test data.
    std::optional<std::int64_t> requests;
    Usage usage; ///< All cache writes are under cacheWrite5m.
    std::optional<double> dollars;
};

/// The rows of real/expected.tsv for one agent's folder, such as "claude-code".
std::vector<ExpectedTotals> expectedTotals(const QString& agent);

/// How `actual` differs from a row, or an empty string. Money must agree to a twentieth of a cent.
QString differenceFrom(const ExpectedTotals& expected, const Totals& actual);

} // namespace tokenspot::test

#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

/// Writes sessions.csv, requests.csv and payloads.csv into a folder, each atomically, and returns their paths.
/// docs/teams.md describes the columns. Throws Failure.
QStringList exportCsv(const std::vector<LedgerPtr>& ledgers, const QString& folder);

} // namespace tokenspot

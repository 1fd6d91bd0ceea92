#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

/// An export goes to another machine, so each session must say where it came from: the `chosen` name, or else its
/// own, or else this host's.
std::vector<LedgerPtr> withMachineNames(std::vector<LedgerPtr> ledgers, const QString& chosen = {});

/// Writes sessions.csv, requests.csv and payloads.csv into a folder, each atomically, and returns their paths.
/// docs/teams.md describes the columns. Throws Failure.
QStringList exportCsv(const std::vector<LedgerPtr>& ledgers, const QString& folder);

} // namespace tokenspot

#pragma once

#include "app/cli/command.h"
#include "model/ledger/ledger.h"

namespace tokenspot {

/// The sessions at these paths, with each copied request charged once. Adds their notices to the invocation.
/// With no path, those of this machine. Throws Failure where there is no session.
std::vector<LedgerPtr> readLedgers(const QStringList& paths, Invocation& invocation);

} // namespace tokenspot

#pragma once

#include "model/whatif/worksheet.h"

namespace tokenspot {

/// The worksheet that a session starts with: the suggested script, switched on, then the remedies of its findings and
/// the common changes, switched off.
Worksheet proposeWorksheet(const Ledger& ledger, const std::vector<Step>& steps, const PriceBook& prices);

} // namespace tokenspot

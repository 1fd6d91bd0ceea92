#pragma once

#include "model/whatif/worksheet.h"

namespace tokenspot {

/// The worksheet that a session starts with: the suggested script, the remedies of its findings and the common
/// changes. Only the script is switched on or, where none is suggested, the remedy that saves most.
Worksheet proposeWorksheet(const Ledger& ledger, const std::vector<Step>& steps, const PriceBook& prices);

} // namespace tokenspot

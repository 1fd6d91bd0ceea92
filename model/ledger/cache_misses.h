#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

/// Of a ledger whose requests have been priced.
std::vector<CacheMiss> findCacheMisses(const Ledger& ledger, const PriceBook& prices);

} // namespace tokenspot

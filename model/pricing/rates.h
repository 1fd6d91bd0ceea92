#pragma once

#include "model/pricing/model_names.h"
#include "model/pricing/price_book.h"

namespace tokenspot {

/// Applies a row's tiers and multipliers to one charge.
Rates ratesFrom(const PriceEntry& entry, const Charge& charge, const Spelling& spelling, Milliseconds time);

} // namespace tokenspot

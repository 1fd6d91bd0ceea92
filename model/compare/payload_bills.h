#pragma once

#include "model/compare/cost_split.h"

namespace tokenspot {

/// A payload's lifetime amount, taken apart into the factors that a comparison tells apart.
struct PayloadBill {
    QString model; ///< The key of the model that first saw it.

    Tokens outputTokens = 0; ///< Written by the model, or billed without a context.
    std::int64_t outputAmount = 0;

    double size = 0; ///< In the context, averaged over its sends.
    std::int32_t sends = 0;
    double inputRate = 0;
    double firstRate = 0;           ///< For its first send.
    double laterRate = 0;           ///< For each later one, read from the cache.
    std::int64_t contextAmount = 0; ///< What its sends came to, at most what they would with a cache that holds.
    std::int64_t missAmount = 0;    ///< The rest of what they came to.

    /// For one token that is sent so often while the cache holds.
    double rateFor(std::int32_t times) const { return firstRate + laterRate * (times - 1); }
};

using PayloadBills = IndexedVector<PayloadBill, PayloadId>;

/// A bill's three amounts add up to the payload's cost, or to its billed tokens, exactly.
PayloadBills billPayloads(const Ledger& ledger, const PriceBook& prices, Measure measure);

} // namespace tokenspot

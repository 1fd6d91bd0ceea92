#pragma once

#include "model/session/usage.h"

namespace tokenspot {

struct Totals {
    std::int64_t requests = 0;
    Usage usage;
    NanoUsd cost = 0; ///< Of the charges that have a price.
    std::int64_t unpricedRequests = 0;
    std::int64_t lowerBoundRequests = 0; ///< Their output, and so their cost, may have been higher.

    /// Whether nothing in it has a price, so that `cost` must not be shown as zero.
    bool isUnpriced() const { return unpricedRequests > 0 && cost == 0; }

    Totals& operator+=(const Totals& other)
    {
        requests += other.requests;
        usage += other.usage;
        cost += other.cost;
        unpricedRequests += other.unpricedRequests;
        lowerBoundRequests += other.lowerBoundRequests;
        return *this;
    }

    bool operator==(const Totals&) const = default;
};

} // namespace tokenspot

#pragma once

#include "model/pricing/price_book.h"
#include "model/session/session.h"

#include <span>

namespace tokenspot {

/// A payload in the context, from one request to the end of its segment.
struct Stay {
    PayloadId payload;
    RequestId since;
    Tokens tokens = 0;

    bool operator==(const Stay&) const = default;
};

/// Requests of one thread between which the context only grows at its end.
struct Segment {
    IndexRange<RequestId> requests;
    std::vector<Stay> stays; ///< In the order in which they are sent.

    bool operator==(const Segment&) const = default;
};

/// Every request's context, divided among payloads. Sizes only: the ledger adds the money.
struct Layout {
    std::vector<Segment> segments; ///< In order, covering every request.
    /// Payloads for what was not recorded. Their ids follow those of the session's own.
    std::vector<Payload> gaps;
    IndexedVector<Tokens, PayloadId> outputTokens; ///< Each reply's share of its request's reported output.

    const Segment& segmentOf(RequestId request) const;
    /// The stays that add up to the request's context.
    std::span<const Stay> contextAt(RequestId request) const;
    bool operator==(const Layout&) const = default;
};

/// Measures the growth between requests and divides it among the payloads recorded in between.
/// The price book only says which tokenizer each model has.
Layout layOut(const Session& session, const PriceBook& prices);

} // namespace tokenspot

#pragma once

#include "model/session/token_estimate.h"
#include "model/session/usage.h"

namespace tokenspot {

/// What one charge pays, with its tier and multipliers applied. Nano-dollars a token.
struct Rates {
    double input = 0;
    double cacheWrite5m = 0;
    double cacheWrite1h = 0;
    double cacheRead = 0;
    double output = 0;
    double webSearch = 0; ///< Nano-dollars a search.
};

NanoUsd costOf(const Charge& charge, const Rates& rates);

/// What is known of a model besides its price.
struct ModelTraits {
    Tokenizer tokenizer = Tokenizer::O200k;
    Tokens contextWindow = 0; ///< 0 where unknown.
    Tokens smallestCachedPrefix = 1024;
    Milliseconds cacheLifetime = 5 * oneMinute; ///< Of the ordinary kind of write.
};

/// Dated prices: an immutable value that threads can share.
class PriceBook {
public:
    static PriceBook builtIn();

    /// None where the model has no price. A `time` of 0 takes the prices of the book's own date.
    std::optional<Rates> rates(const Charge& charge, Milliseconds time) const;

    /// Also answers for a model without a price, as far as its name tells.
    ModelTraits traits(const QString& model) const;
};

} // namespace tokenspot

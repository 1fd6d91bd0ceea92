#pragma once

#include "model/pricing/price_entry.h"
#include "model/session/usage.h"

#include <memory>

namespace tokenspot {

/// What one charge pays, with its tier and multipliers applied. Nano-dollars a token.
struct Rates {
    double input = 0;
    double cacheWrite5m = 0;
    double cacheWrite1h = 0;
    double cacheRead = 0;
    double output = 0;
    double webSearch = 0; ///< Nano-dollars a search.
    bool assumed = false; ///< The charge needs a rate that is not listed, so another stands in for it.
};

/// The billed amount, where the charge states one.
NanoUsd costOf(const Charge& charge, const Rates& rates);

/// What is known of a model besides its price.
struct ModelTraits {
    Tokenizer tokenizer = Tokenizer::O200k;
    Tokens contextWindow = 0; ///< 0 where unknown.
    Tokens smallestCachedPrefix = 1024;
    Milliseconds cacheLifetime = 5 * oneMinute; ///< Of the ordinary kind of write.
    bool billsCacheWrites = false; ///< Otherwise the vendor caches by itself, and reports new tokens as input.
    bool hasHourCache = false;
    QString vendor; ///< "anthropic", "openai", ... Empty where unknown.
};

/// Dated prices: an immutable value that threads can share.
class PriceBook {
public:
    /// A book without any price.
    PriceBook();

    static PriceBook builtIn();

    /// The built-in prices, the user's saved ones over them, and those of `extraFile` on top. Throws Failure.
    static PriceBook load(const QString& extraFile = {});

    /// None where the model has no price. A `time` of 0 takes the prices of the book's own date.
    std::optional<Rates> rates(const Charge& charge, Milliseconds time) const;

    /// Also answers for a model without a price, as far as its name tells.
    ModelTraits traits(const QString& model) const;

    /// The row in force, under any spelling of the model. A dialog starts an override from it.
    std::optional<PriceEntry> entry(const QString& model, Milliseconds time = 0) const;

    /// The id of every model with a price, in alphabetical order.
    QStringList models() const;
    /// When the built-in prices were collected.
    QDate date() const;

    /// The rows that lie over the built-in ones. `writePriceFile` saves them.
    const std::vector<PriceEntry>& userEntries() const;
    /// Adds user rows. Each replaces an earlier one for the same model and date.
    [[nodiscard]] PriceBook with(const std::vector<PriceEntry>& entries) const;
    /// Removes the user's rows for a model.
    [[nodiscard]] PriceBook without(const QString& model) const;

private:
    class Table;

    PriceBook(QDate date, std::vector<PriceEntry> builtInEntries, std::vector<PriceEntry> userEntries);

    std::shared_ptr<const Table> m_table;
};

} // namespace tokenspot

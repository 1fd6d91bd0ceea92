#pragma once

#include "model/pricing/price_entry.h"

namespace tokenspot {

struct PriceFile {
    QDate date; ///< When its prices were collected. Optional.
    std::vector<PriceEntry> entries;
};

/// Throws Failure, naming the entry and the key, for anything that is not understood.
PriceFile readPriceFile(const QString& path);

/// Creates missing folders. Throws Failure.
void writePriceFile(const QString& path, const std::vector<PriceEntry>& entries);

/// Where the user's own prices are kept, for both the window and the command line. It may not exist yet.
QString savedPricesPath();

/// The stable name in JSON.
const char* tokenizerKey(Tokenizer tokenizer);

} // namespace tokenspot

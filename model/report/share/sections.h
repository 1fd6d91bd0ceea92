#pragma once

#include "model/report/share/document.h"

/// What several kinds of document have in common.
namespace tokenspot {

inline constexpr std::size_t mostDocumentRows = 25;

QString usageSource();
QString attributionSource();
QString replaySource();

/// The main thread's context, request by request.
Document::Chart contextChart(const QString& title, const Ledger& ledger, const PriceBook& prices);

/// Unpriced models, lower bounds, skipped lines: whatever makes the figures less than whole.
Document::Section reservationsSection(const std::vector<LedgerPtr>& ledgers);

} // namespace tokenspot

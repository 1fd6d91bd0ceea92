#pragma once

#include "model/base/fact.h"
#include "model/ledger/ledger.h"

namespace tokenspot {

/// "$2.96"; "≥ $2.96" where part is unpriced or a lower bound; "unpriced" where all is.
QString costFigure(const Totals& totals);

/// Agent and version, models, working folder, start and duration, as far as they were recorded.
QString sessionByline(const Session& session);

/// Why the cost cannot be divided among texts. Empty where it can.
QString whyNoBreakdown(const Session& session);

/// The request with the largest context. The session must have one.
RequestId peakRequest(const Session& session);

/// Cost, billed tokens, requests, peak context and the share that was read from the cache.
std::vector<Fact> headlineFacts(const Ledger& ledger, const PriceBook& prices);

} // namespace tokenspot

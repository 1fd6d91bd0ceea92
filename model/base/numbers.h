#pragma once

#include "model/base/units.h"

#include <QString>

/// Figures as people read them, in the user's locale.
namespace tokenspot {

QString formatCount(std::int64_t count);       ///< 171,412
QString formatTokens(Tokens tokens);           ///< 171k
QString formatMoney(NanoUsd amount);           ///< $0.52, $0.0042
QString formatExactMoney(NanoUsd amount);      ///< $0.523410
QString formatPercent(double share);           ///< 18%, 0.4%
QString formatBytes(std::int64_t bytes);       ///< 78 kB
QString formatDuration(Milliseconds duration); ///< 50 s, 12 min, 3 h 5 min

/// Marks a formatted figure as estimated or projected: ~171k.
QString approximately(const QString& figure);

/// "~24k" tokens, or a dash for none.
QString formatEstimate(Tokens tokens);

} // namespace tokenspot

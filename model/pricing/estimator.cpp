#include "model/pricing/estimator.h"

#include <cmath>

namespace tokenspot {

TokenEstimate estimateTokens(std::string_view text)
{
    const auto atBytesAToken = [&](double bytes) {
        return static_cast<std::int32_t>(std::ceil(static_cast<double>(text.size()) / bytes));
    };
    return {{atBytesAToken(3.2), atBytesAToken(2.5), atBytesAToken(3.8)}};
}

} // namespace tokenspot

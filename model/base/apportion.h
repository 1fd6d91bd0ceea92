#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tokenspot {

/// Divides `total` in proportion to `weights`, into whole shares that add up to it exactly.
/// Where all weights are zero, the shares are equal.
std::vector<std::int64_t> apportion(std::int64_t total, std::span<const double> weights);

} // namespace tokenspot

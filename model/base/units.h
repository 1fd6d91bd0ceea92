#pragma once

#include <cstdint>

namespace tokenspot {

using Tokens = std::int64_t;
using NanoUsd = std::int64_t;
/// A duration, or a moment counted from the Unix epoch, where 0 means "not recorded".
using Milliseconds = std::int64_t;
using Hash = std::uint64_t;

inline constexpr NanoUsd oneDollar = 1'000'000'000;
inline constexpr Milliseconds oneMinute = 60'000;
inline constexpr Milliseconds oneHour = 60 * oneMinute;

constexpr double toDollars(NanoUsd amount)
{
    return static_cast<double>(amount) / oneDollar;
}

/// part / whole, or 0 where there is no whole.
constexpr double shareOf(std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? 0.0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace tokenspot

#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace tokenspot {

/// The first `count` items, or all where there are fewer.
template <typename T>
std::span<const T> firstOf(const std::vector<T>& items, std::size_t count)
{
    return {items.data(), std::min(count, items.size())};
}

} // namespace tokenspot

#pragma once

#include "model/session/category.h"

namespace tokenspot {

/// As 0xRRGGBB, for the light theme and for shared pages. The hues follow Okabe and Ito's palette, and neighbours in
/// the stack also differ in lightness.
inline constexpr std::array<std::uint32_t, allCategories.size()> categoryColors{
    0xa3adbc, 0x7b68c8, 0xee9044, 0xf0d04f, 0x49b394, 0x62a3ec, 0x96705b, 0xdd92bd, 0xd8dce3};

} // namespace tokenspot

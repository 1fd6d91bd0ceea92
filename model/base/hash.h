#pragma once

#include "model/base/units.h"

#include <string_view>

namespace tokenspot {

/// XXH3, the same on every machine and in every release, since stored files hold these values.
Hash hashOf(std::string_view bytes, Hash seed = 0);

} // namespace tokenspot

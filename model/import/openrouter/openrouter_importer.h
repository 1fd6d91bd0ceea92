#pragma once

#include "model/import/importer.h"

namespace tokenspot::openrouter {

/// The CSV export of OpenRouter's Activity page.
const Importer& importer();

} // namespace tokenspot::openrouter

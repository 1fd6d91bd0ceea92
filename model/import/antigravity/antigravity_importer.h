#pragma once

#include "model/import/importer.h"

namespace tokenspot::antigravity {

/// Antigravity's conversation databases.
const Importer& importer();

} // namespace tokenspot::antigravity

#pragma once

#include "model/import/importer.h"

namespace tokenspot::codex {

/// Codex's rollouts, plain or compressed.
const Importer& importer();

} // namespace tokenspot::codex

#pragma once

#include "model/session/session.h"

namespace tokenspot {

/// Whether all indices and counts are in range, as everything after import assumes.
bool isConsistent(const Session& session);

} // namespace tokenspot

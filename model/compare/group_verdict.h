#pragma once

#include "model/compare/groups.h"

namespace tokenspot {

/// Names a cause only where the difference is beyond the spread of the runs.
Verdict writeGroupVerdict(const GroupComparison& groups);

} // namespace tokenspot

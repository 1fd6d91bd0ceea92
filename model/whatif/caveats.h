#pragma once

#include "model/whatif/projection.h"

namespace tokenspot {

/// What must hold for the projection to come true.
QStringList assumptionsOf(const Scenario& scenario, const Ledger& recorded);

/// Changes that find nothing to change, windows that overflow, and steps that a script cannot take over.
QStringList warningsAbout(const Projection& projection, const PriceBook& prices);

} // namespace tokenspot

#pragma once

#include "model/ledger/ledger.h"

namespace tokenspot {

/// The same request or payload in a later reading of a session, whose ids shift as it grows. None where it is gone.
RequestId sameRequestIn(const Session& later, const Session& earlier, RequestId request);
PayloadId samePayloadIn(const Ledger& later, const Ledger& earlier, PayloadId payload);

} // namespace tokenspot

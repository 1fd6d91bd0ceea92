#pragma once

#include "model/session/session.h"

#include <set>

namespace tokenspot {

struct Ownership {
    std::set<RequestId> copies; ///< Charged to another session.
    std::int64_t lent = 0;      ///< Charged here, and copied elsewhere.
};

/// Gives each request that several sessions hold to one of them, whatever their order. One result for each session.
std::vector<Ownership> assignOwners(const std::vector<SessionPtr>& sessions);

} // namespace tokenspot

#pragma once

#include "model/import/antigravity/database.h"
#include "model/session/session.h"

namespace tokenspot::antigravity {

struct MainCall {
    Request request;
    std::int64_t step = 0; ///< The step that holds its reply.
};

struct Calls {
    std::vector<MainCall> main;
    std::vector<Request> side; ///< Such as the one that writes the title. Only the steps record them.
    int implausible = 0;       ///< Rows that were left out, since their numbers make no sense.
};

/// Each call once, although a main call stands in both tables.
Calls readCalls(const Rows& rows);

} // namespace tokenspot::antigravity

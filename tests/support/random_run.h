#pragma once

#include "model/session/session.h"

namespace tokenspot::test {

/// A made-up run. Two with the same seed do the same work, as far as the shorter one goes.
struct RandomRun {
    quint32 seed = 1;
    int requests = 20;
    QString model = "claude-sonnet-4-6";
    QString home = "/home/ann";
    int missAt = -1;       ///< The request, from 0, that finds nothing in the cache.
    int ruleTokens = 500;  ///< The size of its rule file.
    int compactEvery = 0;  ///< In requests; 0 for never.
    double tokenScale = 1; ///< Reported tokens for each estimated one.
    bool isOpaque = false; ///< Usage only, without content.

    SessionPtr session() const;
};

} // namespace tokenspot::test

#pragma once

#include "model/session/session.h"

namespace tokenspot::test {

struct SizedStep {
    Tokens result = 0; ///< Of the file that it reads, "Read file-N". 0 makes it an answer.
    Tokens output = 100;
    Milliseconds pause = 1000; ///< Since the step before.
};

/// One turn with exact sizes: a system prompt of `start` tokens, then the steps. Each request reads the context
/// before it from a 5-minute cache, unless that has expired, and writes the rest.
SessionPtr sizedRun(const QString& model, Tokens start, const std::vector<SizedStep>& steps);

} // namespace tokenspot::test

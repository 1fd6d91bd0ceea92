#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace tokenspot {

/// How long work is watched and cancelled. Cancelled work returns early with a partial result.
struct Progress {
    std::stop_token stop;
    /// Optional. Called from worker threads.
    std::function<void(std::int64_t done, std::int64_t total)> report;
};

} // namespace tokenspot

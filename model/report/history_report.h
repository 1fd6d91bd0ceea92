#pragma once

#include "model/history/scope.h"

namespace tokenspot {

/// Lists the `top` dearest rows, or the latest days or windows, and sums up the rest in one row.
QString historyText(const HistoryScope& scope, Grouping grouping, std::size_t top, NanoUsd usersAllowance = 0);
QString historyJson(const HistoryScope& scope, Grouping grouping, const std::vector<Notice>& notices,
                    NanoUsd usersAllowance = 0);

} // namespace tokenspot

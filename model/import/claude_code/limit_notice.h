#pragma once

#include "model/session/session.h"

namespace tokenspot::claude_code {

/// Reads a notice such as "You've hit your session limit · resets 7:20pm (Europe/Brussels)" as a window that is
/// used up. None for a limit that is no rolling window, such as one on monthly spending.
std::optional<LimitReading> readLimitNotice(const QString& text, Milliseconds time);

/// The same for every limit hit among a session's events, oldest first.
std::vector<LimitReading> readLimitNotices(const std::vector<Event>& events);

} // namespace tokenspot::claude_code

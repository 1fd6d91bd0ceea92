#pragma once

#include <QString>

namespace tokenspot {

/// The one translation context of all visible text.
struct Tr {
    /// With a count, the English "(s)" follows it: "%n file(s)" gives "1 file" and "2 files".
    static QString tr(const char* text, const char* disambiguation = nullptr, qsizetype count = -1);
};

} // namespace tokenspot

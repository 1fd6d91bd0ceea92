#pragma once

#include <QString>

namespace tokenspot {

/// A figure that is ready to be shown.
struct Fact {
    QString label; ///< "peak context"
    QString value; ///< "171k"
    QString exact; ///< "171,412 tokens at request 34", for a tooltip. Optional.

    bool operator==(const Fact&) const = default;
};

} // namespace tokenspot

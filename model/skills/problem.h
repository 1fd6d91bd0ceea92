#pragma once

#include "model/session/token_estimate.h"

#include <QString>

#include <vector>

namespace tokenspot {

enum class Severity : std::uint8_t {
    Error,   ///< Some clients do not load the skill.
    Warning, ///< It wastes tokens or misleads the model.
    Note,    ///< Advice, or a departure from the specification that clients accept.
};

/// What a check found.
struct Problem {
    QString rule; ///< The stable name in JSON, such as "body-length".
    Severity severity = Severity::Note;
    QString message;
    QString remedy;
    QString file;
    int line = 0;
    TokenEstimate stake;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

const char* severityKey(Severity severity);
QString severityLabel(Severity severity);

} // namespace tokenspot

#pragma once

#include "model/session/session.h"

namespace tokenspot::openrouter {

struct Generation {
    Request request;
    QString key;
    QString app;
    bool isOnOwnKey = false; ///< The provider bills it to the user directly.
};

struct Activity {
    std::vector<Generation> generations;
    std::vector<Notice> notices;
};

/// The separator of the header row, where the text starts like an export of single requests.
std::optional<char> separatorIn(const QString& text);

/// Throws Failure where a needed column is missing.
Activity readActivity(const QString& path);

} // namespace tokenspot::openrouter

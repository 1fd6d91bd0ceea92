#pragma once

#include "model/import/load.h"

namespace tokenspot {

/// Synthetic files that are built into the program, to try it without any of one's own.
struct Example {
    QString key;
    QString title;
    QString description;
    std::vector<Source> sources;
    QString page; ///< The page that answers its question.
};

std::vector<Example> builtInExamples();

} // namespace tokenspot

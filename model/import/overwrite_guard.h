#pragma once

#include <QString>

namespace tokenspot {

/// Throws Failure where `path` is a transcript or a file of a skill, which Tokenspot must never replace.
/// Call it before writing to any path that the user chose.
void refuseToOverwriteInput(const QString& path);

} // namespace tokenspot

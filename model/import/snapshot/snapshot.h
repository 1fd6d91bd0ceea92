#pragma once

#include "model/import/importer.h"

/// A .tokenspot file: whole imported sessions without their text. docs/snapshots.md has the format.
namespace tokenspot::snapshot {

enum class Privacy : std::uint8_t {
    KeepNames, ///< Paths, commands and titles stay.
    HideNames, ///< They become short hashes, which still match between two snapshots.
};

/// Writes atomically. Throws Failure.
void write(const QString& path, const std::vector<SessionPtr>& sessions, Privacy privacy = Privacy::KeepNames);

/// Throws Failure for a damaged file or a newer version.
std::vector<Session> read(const QString& path);

const Importer& importer();

} // namespace tokenspot::snapshot

#pragma once

#include "model/import/importer.h"
#include "model/import/load.h"

namespace tokenspot {

/// The files that one reader turns into a session.
struct FileGroup {
    const Importer* importer = nullptr;
    QString key;
    QString machine;
    QStringList files; ///< Sorted.
    std::int64_t bytes = 0;
    Milliseconds modifiedAt = 0;
};

struct Discovery {
    std::vector<FileGroup> groups; ///< Latest change first.
    std::vector<Notice> notices;
};

Discovery discover(const std::vector<Source>& sources, const std::stop_token& stop = {});

struct Recognition {
    const Importer* importer = nullptr; ///< None where no importer knows the file.
    QString key;
};

/// Throws Failure where the file cannot be read.
Recognition recognise(const QString& path);

} // namespace tokenspot

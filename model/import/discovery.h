#pragma once

#include "model/import/importer.h"
#include "model/import/load.h"

#include <QFileInfo>
#include <QHash>

namespace tokenspot {

struct Recognition {
    const Importer* importer = nullptr; ///< None where no importer knows the file.
    QString key;
};

/// Throws Failure where the file cannot be read.
Recognition recognise(const QString& path);

/// What tells that a file or folder has changed.
struct FileStamp {
    std::int64_t bytes = -1; ///< -1 where it does not exist.
    Milliseconds modifiedAt = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const QFileInfo& file);

/// The files that one reader turns into a session.
struct FileGroup {
    const Importer* importer = nullptr;
    QString key;
    QString machine;
    QStringList files; ///< Sorted.
    std::int64_t bytes = 0;
    Milliseconds modifiedAt = 0;

    bool operator==(const FileGroup&) const = default;
};

using KnownFiles = QHash<QString, std::pair<FileStamp, Recognition>>;

/// What Discovery::watched holds. Folders cost time, and matter only where new files are awaited.
enum class Watching : std::uint8_t { Files, FoldersToo };

struct Discovery {
    std::vector<FileGroup> groups; ///< Latest change first.
    std::vector<Notice> notices;
    KnownFiles files;
    std::vector<std::pair<QString, FileStamp>> watched; ///< While these stay as they are, so does all the above.
};

/// Files among `known` that have not changed are not opened again.
Discovery discover(const std::vector<Source>& sources, const std::stop_token& stop, const KnownFiles& known,
                   Watching watching);

} // namespace tokenspot

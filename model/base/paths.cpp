#include "model/base/paths.h"

namespace tokenspot {

QString withSlashes(QString path)
{
    return path.replace('\\', '/');
}

QString lastNameOf(const QString& path)
{
    return withSlashes(path).section('/', -1, -1, QString::SectionSkipEmpty);
}

bool isWithin(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith('/') || path[folder.size()] == '/');
}

} // namespace tokenspot

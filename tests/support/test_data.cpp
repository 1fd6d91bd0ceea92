#include "tests/support/test_data.h"

#include "model/base/files.h"

#include <QDir>

namespace tokenspot::test {

QString sharedData(const QString& relativePath)
{
    return QDir::cleanPath(TOKENSPOT_SHARED_DATA "/" + relativePath);
}

QString projectFile(const QString& relativePath)
{
    return QDir::cleanPath(TOKENSPOT_SOURCE_DIR "/" + relativePath);
}

QString ScratchFolder::path(const QString& relativePath) const
{
    return QDir::cleanPath(m_folder.filePath(relativePath));
}

QString ScratchFolder::write(const QString& relativePath, const QByteArray& content) const
{
    const QString file = path(relativePath);
    QDir().mkpath(QFileInfo(file).path());
    writeFileAtomically(file, content);
    return file;
}

} // namespace tokenspot::test

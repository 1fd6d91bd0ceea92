#include "model/base/files.h"

#include "model/base/failure.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace tokenspot {

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
    if (file.size() > maxBytes)
        throw Failure(
            Tr::tr("%1 is larger than the limit of %2.").arg(QDir::toNativeSeparators(path), formatBytes(maxBytes)));
    return file.read(file.isSequential() ? maxBytes : file.size());
}

QString readTextFile(const QString& path, qint64 maxBytes)
{
    const QByteArray bytes = readFile(path, maxBytes);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decode(bytes)).replace("\r\n", "\n");
}

void writeFileAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw Failure(Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace tokenspot

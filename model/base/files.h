#pragma once

#include <QByteArray>
#include <QString>

namespace tokenspot {

/// Throws Failure where the file is unreadable or larger than `maxBytes`.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// The same, decoded by its byte-order mark or as UTF-8, with lines that end in "\n".
QString readTextFile(const QString& path, qint64 maxBytes);

/// Replaces the file whole or, throwing Failure, not at all.
void writeFileAtomically(const QString& path, const QByteArray& content);

} // namespace tokenspot

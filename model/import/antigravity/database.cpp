#include "model/import/antigravity/database.h"

#include "model/base/failure.h"
#include "model/base/numbers.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QUrl>
#include <QUuid>

namespace tokenspot::antigravity {
namespace {

std::map<std::int64_t, Proto> readTable(const QSqlDatabase& database, const QString& table, const QString& column)
{
    // A view of that name could run any query, for any length of time.
    QSqlQuery query(database);
    query.setForwardOnly(true);
    if (query.exec("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = '" + table + "'") && !query.next())
        throw Failure(Tr::tr("This Antigravity database has an unknown layout: it has no table %1.").arg(table));

    std::map<std::int64_t, Proto> rows;
    if (!query.lastError().isValid() && query.exec("SELECT idx, " + column + " FROM " + table)) {
        while (query.next())
            rows.emplace(query.value(0).toLongLong(), query.value(1).toByteArray().toStdString());
    }
    if (query.lastError().isValid())
        throw Failure(Tr::tr("This Antigravity database is damaged or has an unknown layout: %1")
                          .arg(query.lastError().databaseText()));
    return rows;
}

Rows readFrom(const QString& uri)
{
    const QString connection = QUuid::createUuid().toString();
    const auto removal = qScopeGuard([&] { QSqlDatabase::removeDatabase(connection); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection);
    database.setConnectOptions("QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
    database.setDatabaseName(uri);
    if (!database.open())
        throw Failure(Tr::tr("Cannot read this file: %1").arg(database.lastError().text()));
    return {readTable(database, "gen_metadata", "data"), readTable(database, "steps", "metadata")};
}

QString uriOf(const QString& path)
{
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded);
}

} // namespace

Rows readRows(const QString& path)
{
    constexpr qint64 maxBytes = 1'000'000'000;
    const QFileInfo log(path + "-wal");
    if (QFileInfo(path).size() + log.size() > maxBytes)
        throw Failure(Tr::tr("This database is larger than the limit of %1.").arg(formatBytes(maxBytes)));

    // Even a reader makes -wal and -shm files, unless it is told that the database is immutable. It then ignores
    // the log in which a running client keeps the latest rows, so a database with a log is read from a copy.
    if (log.size() == 0)
        return readFrom(uriOf(path) + "?immutable=1");
    const QTemporaryDir folder;
    const QString copy = folder.filePath("conversation.db");
    if (!folder.isValid() || !QFile::copy(path, copy) || !QFile::copy(log.filePath(), copy + "-wal"))
        throw Failure(Tr::tr("This database is in use, and could not be copied to a temporary folder for reading."));
    return readFrom(uriOf(copy));
}

} // namespace tokenspot::antigravity

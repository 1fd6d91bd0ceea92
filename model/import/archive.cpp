#include "model/import/archive.h"

#include "model/base/failure.h"
#include "model/base/hash.h"
#include "model/import/snapshot/snapshot.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace tokenspot {
namespace {

bool needsArchiving(const Session& session, const QFileInfo& archived)
{
    if (!archived.exists())
        return true;
    const bool hasChanged = std::ranges::any_of(
        session.files, [&](const QString& file) { return QFileInfo(file).lastModified() >= archived.lastModified(); });
    try {
        // An agent may delete a session's side files before its main file.
        return hasChanged && snapshot::read(archived.filePath()).front().requests.size() <= session.requests.size();
    } catch (const Failure&) {
        return true;
    }
}

} // namespace

QString archiveFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tokenspot/archive";
}

std::vector<Notice> archiveSessions(const std::vector<SessionPtr>& sessions, const QString& folder,
                                    const std::stop_token& stop)
{
    QDir().mkpath(folder);
    for (const SessionPtr& session : sessions) {
        if (stop.stop_requested())
            break;
        if (session->isSnapshot || session->requests.empty() || session->files.value(0).startsWith(':'))
            continue;
        const QString identity = session->agent + '\n' + session->id + '\n' + session->requests.front().id;
        const QString path = folder + '/' + QString::number(hashOf(identity.toStdString()), 16) + ".tokenspot";
        try {
            if (needsArchiving(*session, QFileInfo(path)))
                snapshot::write(path, {session});
        } catch (const Failure& failure) {
            return {{failure.message(), path}};
        }
    }
    return {};
}

} // namespace tokenspot

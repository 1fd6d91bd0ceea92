#include "model/import/load.h"

#include "model/base/failure.h"
#include "model/base/tr.h"
#include "model/import/discovery.h"

#include <QDir>
#include <QtConcurrentMap>

#include <atomic>

namespace tokenspot {
namespace {

Loaded loadGroup(const FileGroup& group, const std::stop_token& stop)
{
    Loaded loaded;
    const std::unique_ptr<SessionReader> reader = group.importer->createReader();
    TextMeter meter;
    for (const QString& file : group.files) {
        try {
            reader->read(file, meter, stop);
        } catch (const Failure& failure) {
            loaded.notices.push_back({failure.message(), file});
        }
    }
    // Half a session would show wrong totals.
    if (stop.stop_requested())
        return {};
    for (Session& session : reader->sessions()) {
        if (session.machine.isEmpty())
            session.machine = group.machine;
        loaded.sessions.push_back(std::make_shared<const Session>(std::move(session)));
    }
    return loaded;
}

} // namespace

Loaded loadSessions(const std::vector<Source>& sources, const Progress& progress, const SessionSink& sink)
{
    const Discovery discovery = discover(sources, progress.stop);
    std::int64_t totalBytes = 0;
    for (const FileGroup& group : discovery.groups)
        totalBytes += group.bytes;

    std::atomic<std::int64_t> doneBytes = 0;
    const auto parts = QtConcurrent::blockingMapped<std::vector<Loaded>>(discovery.groups, [&](const FileGroup& group) {
        if (progress.stop.stop_requested())
            return Loaded();
        Loaded part = loadGroup(group, progress.stop);
        if (sink)
            std::ranges::for_each(part.sessions, sink);
        if (progress.report)
            progress.report(doneBytes += group.bytes, totalBytes);
        return part;
    });

    Loaded loaded{.notices = discovery.notices};
    for (const Loaded& part : parts) {
        loaded.sessions.insert(loaded.sessions.end(), part.sessions.begin(), part.sessions.end());
        loaded.notices.insert(loaded.notices.end(), part.notices.begin(), part.notices.end());
    }
    std::ranges::sort(loaded.sessions, [](const SessionPtr& a, const SessionPtr& b) {
        return std::tie(b->endedAt, a->files, a->id) < std::tie(a->endedAt, b->files, b->id);
    });
    return loaded;
}

Loaded loadSessions(const QString& path)
{
    return loadSessions(std::vector<Source>{{path}});
}

QString readPayloadText(const Session& session, const Payload& payload)
{
    const QString path = session.files.value(payload.locator.file);
    if (payload.hash == 0 || path.isEmpty())
        throw Failure(Tr::tr("The client did not record this text."));

    TextMeter meter(payload.hash);
    if (const Importer* importer = recognise(path).importer)
        importer->createReader()->readRecord(path, payload.locator, meter);
    if (!meter.found())
        throw Failure(Tr::tr("%1 has changed and no longer holds this text.").arg(QDir::toNativeSeparators(path)));
    return QString::fromStdString(*meter.found());
}

} // namespace tokenspot

#include "model/import/library.h"

#include "model/base/failure.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QSet>
#include <QtConcurrentMap>

#include <atomic>

namespace tokenspot {
namespace {

/// Whether every request of `session` is in `other` as well, as in a copy of it or an earlier state.
bool isContainedIn(const Session& session, const Session& other)
{
    QSet<std::pair<QString, Tokens>> known;
    for (const Request& request : other.requests)
        known.insert({request.id, request.context()});
    return std::ranges::all_of(session.requests,
                               [&](const Request& request) { return known.contains({request.id, request.context()}); });
}

/// Of several copies of one session the fullest stays, and a transcript rather than its snapshot.
void dropCopies(std::vector<SessionPtr>& sessions)
{
    const auto fullness = [](const Session& session) {
        Tokens output = 0;
        for (const Request& request : session.requests)
            output += request.charge.usage.output;
        return std::tuple(session.requests.size(), output, !session.isSnapshot);
    };
    std::map<std::pair<QString, QString>, std::vector<SessionPtr>> byId;
    for (const SessionPtr& session : sessions)
        byId[{session->agent, session->id}].push_back(session);

    sessions.clear();
    for (auto& [id, copies] : byId) {
        std::ranges::stable_sort(copies, std::greater(), [&](const SessionPtr& each) { return fullness(*each); });
        const std::size_t firstKept = sessions.size();
        for (const SessionPtr& copy : copies) {
            if (std::ranges::none_of(std::span(sessions).subspan(firstKept),
                                     [&](const SessionPtr& kept) { return isContainedIn(*copy, *kept); }))
                sessions.push_back(copy);
        }
    }
}

} // namespace

Loaded Library::update(const std::vector<Source>& sources, const Progress& progress, const SessionSink& sink)
{
    const bool keepsSources = std::ranges::all_of(
        m_sources, [&](const Source& source) { return std::ranges::find(sources, source) != sources.end(); });
    m_sources = sources;
    m_discovery =
        discover(sources, progress.stop, m_discovery.files, m_liveFor > 0 ? Watching::FoldersToo : Watching::Files);

    // A session whose file is deleted stays as it was last read; one whose source was closed goes.
    auto earlier = std::exchange(m_shelves, {});
    std::vector<const FileGroup*> changed;
    std::int64_t totalBytes = 0;
    for (const FileGroup& group : m_discovery.groups) {
        m_shelves.insert(earlier.extract({group.importer, group.key}));
        if (m_shelves[{group.importer, group.key}].group != group) {
            changed.push_back(&group);
            totalBytes += group.bytes;
        }
    }
    for (auto& [key, shelf] : earlier) {
        if (!keepsSources || shelf.loaded.sessions.empty())
            continue;
        if (!progress.stop.stop_requested() && !shelf.group.files.isEmpty())
            shelf.loaded.notices = {{Tr::tr("This transcript is gone. Its session is shown as it was last read."),
                                     std::exchange(shelf.group, {}).files.first()}};
        m_shelves[key] = std::move(shelf);
    }

    std::atomic<std::int64_t> doneBytes = 0;
    QtConcurrent::blockingMap(changed, [&](const FileGroup* group) {
        if (progress.stop.stop_requested())
            return;
        Shelf& shelf = m_shelves.at({group->importer, group->key});
        refresh(shelf, *group, progress.stop);
        if (sink)
            std::ranges::for_each(shelf.loaded.sessions, sink);
        if (progress.report)
            progress.report(doneBytes += group->bytes, totalBytes);
    });
    return collect();
}

bool Library::hasChanged() const
{
    return std::ranges::any_of(m_discovery.watched,
                               [](const auto& entry) { return stampOf(QFileInfo(entry.first)) != entry.second; });
}

void Library::refresh(Shelf& shelf, const FileGroup& group, const std::stop_token& stop) const
{
    if (!shelf.reader || !std::ranges::includes(group.files, shelf.group.files))
        shelf.reader = group.importer->createReader();
    Loaded loaded;
    TextMeter meter;
    for (const QString& file : group.files) {
        try {
            shelf.reader->read(file, meter, stop);
        } catch (const Failure& failure) {
            loaded.notices.push_back({failure.message(), file});
        } catch (const std::bad_alloc&) {
            shelf = {group, {}, {{}, {{Tr::tr("There is not enough memory to read this file."), file}}}};
            return;
        }
    }
    // Half a session would show wrong totals.
    if (stop.stop_requested()) {
        shelf.reader.reset();
        return;
    }
    for (Session& session : shelf.reader->sessions()) {
        if (session.machine.isEmpty() || !group.machine.isEmpty())
            session.machine = group.machine;
        loaded.sessions.push_back(std::make_shared<const Session>(std::move(session)));
    }
    const bool isLive = m_liveFor > 0 && QDateTime::currentMSecsSinceEpoch() - group.modifiedAt < m_liveFor;
    shelf = {group, isLive ? std::move(shelf.reader) : nullptr, std::move(loaded)};
}

Loaded Library::collect() const
{
    Loaded all{.notices = m_discovery.notices};
    for (const auto& [key, shelf] : m_shelves) {
        all.sessions.insert(all.sessions.end(), shelf.loaded.sessions.begin(), shelf.loaded.sessions.end());
        all.notices.insert(all.notices.end(), shelf.loaded.notices.begin(), shelf.loaded.notices.end());
    }
    dropCopies(all.sessions);
    std::ranges::sort(all.sessions, [](const SessionPtr& a, const SessionPtr& b) {
        return std::tie(b->endedAt, a->files, a->id) < std::tie(a->endedAt, b->files, b->id);
    });
    return all;
}

} // namespace tokenspot
